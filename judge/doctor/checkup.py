"""Runs each trial in a real child, confined as a submission would be."""

from msgspec import Struct

from judge.doctor.targets import targets
from judge.doctor.trials import IMPORTS, LIMITS, TRIALS, Trial
from judge.sandbox.facts import Outcome, Program, Scenario
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.sandbox.runner import Runner


class Protection(Struct, frozen=True):
    promise: str
    holds: bool
    detail: str
    """What happened when a submission tried."""


class Checkup(Struct, frozen=True):
    safe: bool
    """Whether every protection holds."""
    isolation: list[str]
    protections: list[Protection]
    read_only_mounts: bool
    """A further guard against signals from one process to the next. `safe` doesn't need it."""


def check_sandbox(sandbox: Sandbox | None = None) -> Checkup:
    """Try each protection. Raises SandboxError if one is present but fails to apply."""
    with given_or_new(sandbox) as box, targets() as found:
        trials = [trial for trial in TRIALS if not trial.needs or trial.needs in found]
        protections = [_try(trial, found, box) for trial in trials]
        is_safe = all(protection.holds for protection in protections)
        return Checkup(is_safe, list(box.isolation), protections, box.has_read_only_mounts)


def _try(trial: Trial, found: dict[str, object], sandbox: Sandbox) -> Protection:
    constants = [f"{name} = {value!a}" for name, value in found.items()]
    source = "\n".join([IMPORTS, *constants, "def attempt():", f"    {trial.code}"])
    with Runner(sandbox, Program({"trial.py": source}), LIMITS) as runner:
        [outcome] = runner.run(Scenario(["attempt"]), [b""])
    ending, detail = _ending(outcome)
    return Protection(trial.promise, ending == trial.ends, detail)


def _ending(outcome: Outcome) -> tuple[str, str]:
    if outcome.stopped:
        return outcome.stopped.cause, outcome.stopped.reason
    if not outcome.raised:
        return "returned", "succeeded"
    if outcome.raised.refused and outcome.raised.builtin in ("PermissionError", "OSError"):
        return "refused", "was refused"
    return "raised", f"raised {outcome.raised.type_name}: {outcome.raised.message}"
