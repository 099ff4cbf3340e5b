"""Runs a submission on a suite's cases, in the order that keeps the hidden ones secret."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.marking import CheckerFailed, Mark, mark_all
from judge.grading.recording import Recorded, Study, record, worth_recording
from judge.problem.forbid import Ban
from judge.sandbox import SandboxError, scratch
from judge.sandbox.facts import Loading, Outcome, Place, Program, Use
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner, until_stopped
from judge.suite.model import Case, Suite

MAX_TIME_OUTS = 3
MAX_TRIES = 3

BeginStudy = Callable[[Suite, Program, list[Mark], Iterable[Recorded]], Callable[[], Study]]
IsNamed = Callable[[Suite, list[Mark]], bool]


class Run(Struct):
    loading: Loading
    forbidden: list[Use] | None
    """None if the source couldn't be searched."""
    outcomes: list[Outcome | None] = []
    """For each of the suite's cases, or None where it was skipped. Empty if none could run."""
    probes: list[Outcome] = []
    """Up to the first that stopped the process."""
    time_outs: int = 0
    watched: dict[str, Outcome] = {}
    """By name, a few public cases that a new process ran to record the variables."""
    marks: list[Mark] = []
    """Of the probes and examples, if they were marked in deciding on that."""
    study: Callable[[], Study] | None = None
    """Waits for what the recorded calls show."""


class Sitting:
    """One program on one suite. It ends with a `run`, or with a `fault` of the machine's."""

    def __init__(
        self,
        suite: Suite,
        program: Program,
        begin_study: BeginStudy | None = None,
        is_named: IsNamed | None = None,
    ) -> None:
        """Variables are recorded for `begin_study`. With `is_named`, which is asked about the
        probes, none are beside a named cause or a traceback."""
        self._begin_study, self._is_named = begin_study, is_named
        self._may_need_training = False
        self.suite = suite
        self.program = program
        self.run: Run | None = None
        self.retake: Sitting | None = None  # on the spare probes
        self.fault = ""
        self.is_over = False

    def sit(self, sandbox: Sandbox, *, hidden: bool, reveal: bool = False) -> None:
        """Run the public cases, and then perhaps the hidden ones, in one process.

        Only the first public run is kept. A later one only brings its process to the same state.
        """
        if self.fault or (self.run and not self.run.outcomes):
            return
        for _ in range(MAX_TRIES):
            try:
                self._sit_once(sandbox, hidden, reveal)
                if hidden and self.run and self._may_need_training:
                    self.run = self._hidden_trained_if_need_be(self.run, sandbox, reveal)
            except (SandboxError, OSError) as error:
                self.fault = str(error)
            else:
                self.fault, self.is_over = "", hidden
                return

    def _sit_once(self, sandbox: Sandbox, hidden: bool, reveal: bool) -> None:
        like = self.run.loading if self.run else None
        with Runner(sandbox, self.program, self.suite.limits, like) as runner:
            public = run_public(runner, self.suite)
            if not self.run:
                self._watch_failures(public, sandbox)
            if self.run or public.loading.training != "left out":
                self.run = self.run or public
                if hidden and self.run.outcomes:
                    self.run = run_hidden(runner, self.suite, self.run, reveal)
                return
        self.run = self._trained_if_need_be(public, sandbox)
        if hidden and self.run.outcomes:
            self._sit_once(sandbox, hidden, reveal)

    def _trained_if_need_be(self, untrained: Run, sandbox: Sandbox) -> Run:
        """A loop that calls the graded code is run only if a case fails without it."""
        suite = self.suite

        def loss(run: Run) -> float:
            cases = [*suite.examples, *suite.probes]
            return _loss(suite, cases, [*run.outcomes, *run.probes], sandbox)

        if untrained.forbidden or not (without := loss(untrained)):
            self._may_need_training = not untrained.forbidden
            return untrained
        with Runner(sandbox, self.program, suite.limits) as runner:
            runner.with_training = True
            trained = run_public(runner, suite)
        self._watch_failures(trained, sandbox)
        return trained if loss(trained) <= without else untrained

    def _hidden_trained_if_need_be(self, untrained: Run, sandbox: Sandbox, reveal: bool) -> Run:
        """The same for the hidden cases. Nothing but their outcomes is taken from this run."""
        suite, shown = self.suite, len(self.suite.examples)
        if not (without := _loss(suite, suite.cases, untrained.outcomes, sandbox)):
            return untrained
        with Runner(sandbox, self.program, suite.limits) as runner:
            runner.with_training = True
            trained = run_public(runner, suite)
            trained = run_hidden(runner, suite, trained, reveal) if trained.outcomes else trained
        if _loss(suite, suite.cases, trained.outcomes, sandbox) >= without:
            return untrained
        return replace(untrained, outcomes=untrained.outcomes[:shown] + trained.outcomes[shown:])

    def _watch_failures(self, run: Run, sandbox: Sandbox) -> None:
        """In a process of its own, as extra calls might leave a trace."""
        suite, outcomes = self.suite, [*run.probes, *run.outcomes]
        if not self._begin_study or not outcomes or any(not o or o.stopped for o in outcomes):
            return
        if suite.checker and not suite.stages:  # asking it would slow every right file, for little
            return
        with suppress(CheckerFailed):  # a right file needs no verdict on the probes
            run.marks = mark_all(suite, suite.probes + suite.examples, outcomes, sandbox)
        if not (chosen := worth_recording(run.marks)):
            return
        is_placed = chosen[0].outcome.raised and not chosen[0].wrong
        if self._is_named and (is_placed or self._is_named(suite, run.marks[: len(suite.probes)])):
            return
        recorded: SimpleQueue[Recorded | None] = SimpleQueue()
        try:
            run.study = self._begin_study(suite, self.program, run.marks, iter(recorded.get, None))
            with Runner(sandbox, self.program, suite.limits, run.loading) as runner:
                for mark, outcome in record(runner, suite, chosen):
                    run.watched[mark.case.name] = outcome
                    recorded.put((mark, outcome))
        finally:
            recorded.put(None)


def run_alone(
    suite: Suite, program: Program, like: Loading, case: Case, sandbox: Sandbox
) -> Outcome:
    """As the first call of a new process. That comes late, so only its verdict may be used."""
    with Runner(sandbox, program, suite.limits, like) as runner:
        return next(_calls(runner, suite, [case], keep_printed=False))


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


def _loss(
    suite: Suite, cases: list[Case], outcomes: Sequence[Outcome | None], sandbox: Sandbox
) -> float:
    """The credit that these outcomes fall short by."""
    marks, outputs = mark_all(suite, cases, outcomes, sandbox), list(suite.weights) or [""]
    earned = sum(mark.credit(suite, output) for mark in marks for output in outputs)
    return len(cases) * len(outputs) - earned


def run_public(runner: Runner, suite: Suite, loaded: Loading | None = None) -> Run:
    """`loaded` is for a runner that has loaded the program already."""
    forbidden = _forbidden_uses(suite, runner, [])
    run = Run(loaded or runner.load(suite.names), forbidden)
    failed = [each.place for each in run.loading.skipped if each.needed and each.binds]
    if suite.forbid and forbidden == [] and failed:  # an earlier definition may stand instead
        runner.close()
        run.forbidden = _forbidden_uses(suite, runner, failed)
    if run.forbidden == [] and is_callable(suite, run.loading):
        _run(runner, suite, suite.examples, run, keep_printed=True)
        if not run.time_outs:
            run.probes = until_stopped(_calls(runner, suite, suite.probes, keep_printed=True))
        public = filter(None, [*run.outcomes, *run.probes])  # these may import more modules
        late = {each.place: each for outcome in public for each in outcome.skipped}
        run.loading.skipped += late.values()
    _rule_out_full_disk(run)
    return run


def run_hidden(runner: Runner, suite: Suite, public: Run, reveal: bool) -> Run:
    run = replace(public, outcomes=list(public.outcomes))
    _run(runner, suite, suite.cases[len(suite.examples) :], run, keep_printed=reveal)
    _rule_out_full_disk(run)
    return run


def _run(runner: Runner, suite: Suite, cases: list[Case], run: Run, keep_printed: bool) -> None:
    """A time-out skips the rest of its group, and the third skips everything."""
    done: list[Outcome | None] = []
    while len(done) < len(cases) and run.time_outs < MAX_TIME_OUTS:
        for outcome in _calls(runner, suite, cases[len(done) :], keep_printed):
            done.append(outcome)
            if outcome.stopped and outcome.stopped.cause == "time":
                run.time_outs += 1
                group = cases[len(done) - 1].group
                done += [None for case in cases[len(done) :] if case.group == group]
                break
    run.outcomes += done + [None] * (len(cases) - len(done))


def _calls(
    runner: Runner, suite: Suite, cases: list[Case], keep_printed: bool
) -> Iterator[Outcome]:
    calls = [case.arguments for case in cases]
    return runner.run(
        suite.scenario, calls, preserve=suite.preserve, room=suite.room, keep_printed=keep_printed
    )


def _rule_out_full_disk(run: Run) -> None:
    """Anyone can raise an OSError, so the disk is looked at from here."""
    raised = [outcome.raised for outcome in run.outcomes if outcome and outcome.raised]
    if raised or run.loading.missing:
        raised += [skipped.raised for skipped in run.loading.skipped]
        is_about_files = any(each.builtin in ("OSError", "FileNotFoundError") for each in raised)
        if is_about_files and not scratch.has_room(folder := tempfile.gettempdir()):
            raise SandboxError(f"the disk that holds {folder} is full")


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
