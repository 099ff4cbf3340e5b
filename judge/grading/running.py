"""Runs a submission on a suite's cases, in the order that keeps the hidden ones secret."""

from msgspec import Struct

from judge.problem.forbid import Ban
from judge.sandbox.facts import Loading, Outcome, Place, Program, Use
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
        forbidden = _forbidden_uses(suite, runner, [])
        run = Run(runner.load(suite.names), forbidden)
        failed = [each.place for each in run.loading.skipped if each.needed and each.binds]
        if suite.forbid and forbidden == [] and failed:  # an earlier definition may stand instead
            runner.close()
            run.forbidden = _forbidden_uses(suite, runner, failed)
        if run.forbidden == [] and is_callable(suite, run.loading):
            # The examples' output is collected before any hidden input is sent.
            _run(runner, suite, suite.examples, run, keep_printed=True)
            _run(runner, suite, suite.cases[len(suite.examples) :], run, keep_printed=reveal)
    return run


def run_probes(suite: Suite, program: Program, sandbox: Sandbox, like: Loading) -> list[Outcome]:
    """In a new process, which has seen no hidden input. They end at the first that stops it."""
    calls = [probe.arguments for probe in suite.probes]
    with Runner(sandbox, program, suite.limits, like) as runner:
        return until_stopped(
            runner.run(suite.scenario, calls, preserve=suite.preserve, room=suite.room)
        )


def is_callable(suite: Suite, loading: Loading) -> bool:
    """Whether there is anything to earn. A function must be able to take the arguments."""
    if loading.stopped or loading.missing == suite.names or (loading.missing and not suite.weights):
        return False
    signature, count = loading.definitions[suite.names[0]].signature, len(suite.parameters)
    if suite.scenario.source or not signature:
        return True
    return signature.required <= count and (
        signature.variadic or len(signature.parameters) >= count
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


def _forbidden_uses(suite: Suite, runner: Runner, without: list[Place]) -> list[Use] | None:
    bans = {ban: _graded_in(suite, ban.scope) for ban in map(Ban.of, suite.forbid)}
    starts = dict.fromkeys(name for names in bans.values() for name in names)
    if (outlines := runner.outline(list(starts), without) if bans else {}) is None:
        return None
    return [
        Use(f"{use.name} in {ban.scope}" if ban.scope else use.name, use.place)
        for name, outline in outlines.items()
        for use in outline.uses
        for ban, names in bans.items()
        if name in names and ban.covers(use.name)
    ]


def _graded_in(suite: Suite, scope: str) -> list[str]:
    """Functions and methods. A class's other methods are the student's own affair."""
    graded = []
    for name in [scope] if scope else suite.names:
        methods = [key for key in suite.declarations if key.startswith(f"{name}.")]
        graded += [f"{name}.__init__", *methods] if methods else [name]
    return graded
