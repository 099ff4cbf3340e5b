"""Runs an author's code in the sandbox, where any failure is a fault of the problem."""

from collections.abc import Sequence

from judge.errors import Invalid
from judge.sandbox.facts import Limits, Outcome, Program, Raised, Scenario
from judge.sandbox.launcher import Sandbox
from judge.sandbox.protocol import SCENARIO_FILE
from judge.sandbox.runner import Runner, until_stopped


def load(runner: Runner, program: Program, names: list[str]) -> None:
    """Unlike a submission, an author's file must load without any error."""
    runner.switch(program)
    loading = runner.load(names)
    file = next(iter(program.parts))
    if loading.skipped:
        raise Invalid(f"{file} {describe_raised(loading.skipped[0].raised)}")
    if loading.stopped:
        raise Invalid(f"{file} {loading.stopped.reason} while loading")
    if loading.missing:
        raise Invalid(f"{file} doesn't define {loading.missing[0]}")


def call(
    sandbox: Sandbox,
    program: Program,
    scenario: Scenario,
    calls: Sequence[bytes],
    limits: Limits,
    preserve: Sequence[int] = (),
) -> list[Outcome]:
    """The outcome of each call, in a process of its own, up to the first that stops it."""
    with Runner(sandbox, program, limits) as runner:
        load(runner, program, scenario.defines)
        return until_stopped(runner.run(scenario, calls, preserve=preserve, keep_printed=False))


def describe_failure(outcome: Outcome) -> str:
    """What went wrong, to follow a subject."""
    if outcome.raised:
        return describe_raised(outcome.raised)
    return outcome.stopped.reason if outcome.stopped else ""


def describe_raised(raised: Raised) -> str:
    own = [place for place in raised.places if place.file != SCENARIO_FILE]
    line = f" at line {own[-1].line}" if own else ""
    return f"raised {raised.type_name}{line}: {raised.message}"
