"""Runs a submission on a suite's cases, in the order that keeps the hidden ones secret."""

from msgspec import Struct

from judge.sandbox.facts import Loading, Outcome, Program, Use
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner, until_stopped
from judge.suite.model import Case, Suite

MAX_TIME_OUTS = 3


class Run(Struct):
    loading: Loading
    forbidden: list[Use] | None
    """None if the source couldn't be searched."""
    outcomes: list[Outcome | None] = []
    """For each of the suite's cases, or None where it was skipped. Empty if none could run."""
    time_outs: int = 0


def run_cases(suite: Suite, program: Program, sandbox: Sandbox, reveal: bool = False) -> Run:
    with Runner(sandbox, program, suite.limits) as runner:
        forbidden = _forbidden_uses(suite, runner)
        run = Run(runner.load(suite.names), forbidden)
        if forbidden == [] and is_callable(suite, run.loading):
            # The examples' output is collected before any hidden input is sent.
            _run(runner, suite, suite.examples, run, keep_printed=True)
            _run(runner, suite, suite.cases[len(suite.examples) :], run, keep_printed=reveal)
    return run


def run_probes(suite: Suite, program: Program, sandbox: Sandbox) -> list[Outcome]:
    """In a new process, which has seen no hidden input. They end at the first that stops it."""
    calls = [probe.arguments for probe in suite.probes]
    with Runner(sandbox, program, suite.limits) as runner:
        return until_stopped(
            runner.run(suite.scenario, calls, preserve=suite.preserve, room=suite.room)
        )


def is_callable(suite: Suite, loading: Loading) -> bool:
    """Whether the function exists and can take the problem's arguments."""
    if loading.stopped or loading.missing:
        return False
    signature, count = loading.definitions[suite.function].signature, len(suite.parameters)
    return not signature or (
        signature.required <= count and (signature.variadic or len(signature.parameters) >= count)
    )


def _run(runner: Runner, suite: Suite, cases: list[Case], run: Run, keep_printed: bool) -> None:
    """A time-out skips the rest of its group, and the third skips everything."""
    done: list[Outcome | None] = []
    while len(done) < len(cases) and run.time_outs < MAX_TIME_OUTS:
        calls = [case.arguments for case in cases[len(done) :]]
        for outcome in runner.run(
            suite.scenario,
            calls,
            preserve=suite.preserve,
            room=suite.room,
            keep_printed=keep_printed,
        ):
            done.append(outcome)
            if outcome.stopped and outcome.stopped.cause == "time":
                run.time_outs += 1
                group = cases[len(done) - 1].group
                done += [None for case in cases[len(done) :] if case.group == group]
                break
    run.outcomes += done + [None] * (len(cases) - len(done))


def _forbidden_uses(suite: Suite, runner: Runner) -> list[Use] | None:
    outlines = runner.outline([suite.function]) if suite.forbid else {}
    if outlines is None:
        return None
    inside = tuple(f"{name}." for name in suite.forbid)
    uses = [use for outline in outlines.values() for use in outline.uses]
    return [use for use in uses if f"{use.name}.".startswith(inside)]
