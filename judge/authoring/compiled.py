"""A compiled problem with a sandbox: where programs and made-up answers are tried on its cases."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from judge.feedback.calls import Feedback
from judge.grading.marking import Mark, mark_all
from judge.problem.source import ProblemSource
from judge.report.model import Verdict
from judge.sandbox.facts import Limits, Loading, Outcome, Program
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.suite.cases import CaseMaker
from judge.suite.compiler import compile_suite
from judge.suite.model import PUBLIC_SEED, Case, Suite
from judge.values import wire
from judge.values.model import Value
from judge.workers.sandboxes import SandboxPool

TIME_MARGIN = 4  # the reference may use one part in this many of the time limit

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class CompiledProblem(Struct, frozen=True):
    source: ProblemSource
    suite: Suite
    sandbox: Sandbox

    @classmethod
    def compile(
        cls, source: ProblemSource, sandbox: Sandbox, seed: str = PUBLIC_SEED
    ) -> "CompiledProblem":
        return cls(source, compile_suite(source, seed, sandbox), sandbox)

    @property
    def maker(self) -> CaseMaker:
        return CaseMaker(self.source, self.sandbox)

    def map(
        self,
        pool: SandboxPool,
        work: Callable[["CompiledProblem", _Item], _Result],
        items: Iterable[_Item],
    ) -> list[_Result]:
        """Do the work on each item, in whichever of the pool's sandboxes is free."""
        return pool.map(lambda free, item: work(replace(self, sandbox=free), item), items)

    def right_solutions(self) -> list[tuple[str, Program]]:
        """Each program of `also_correct`, with a name for it."""
        return [
            (entry if isinstance(entry, str) else f"also_correct entry {number}", program)
            for number, entry in enumerate(self.source.problem.also_correct, 1)
            for program in self.source.programs(entry)
        ]

    def marks(
        self,
        program: Program,
        cases: Sequence[Case],
        limits: Limits | None = None,
        *,
        until_failure: bool = False,
        calls: Sequence[bytes] = (),
    ) -> list[Mark]:
        """Marks in order, up to the first call that stops the process.

        With `calls` the program gets those arguments, but is still marked on the cases.
        """
        if not cases:
            return []
        suite = replace(self.suite, examples=list(cases), groups=[])
        calls, outcomes = calls or [case.arguments for case in cases], []
        # A checker needs the sandbox, so it has to wait until the program is done.
        hurry = until_failure and not suite.checker
        program = suite.supplies.added_to(program)
        with Runner(self.sandbox, program, limits or suite.limits) as runner:
            running = runner.run(
                suite.scenario, calls, preserve=suite.preserve, room=suite.room, keep_printed=False
            )
            for case, outcome in zip(cases, running, strict=True):
                outcomes.append(outcome)
                if outcome.stopped or (hurry and failures(self._mark([case], [outcome]))):
                    break
        return self._mark(cases, outcomes)

    def marks_for(self, cases: Sequence[Case], answers: Sequence[Value]) -> list[Mark]:
        """The marks of a program that returned these answers."""
        outcomes = [Outcome(returned=wire.encode(answer)) for answer in answers]
        return self._mark(cases, outcomes)

    def _mark(self, cases: Sequence[Case], outcomes: Sequence[Outcome]) -> list[Mark]:
        return mark_all(self.suite, cases, outcomes, self.sandbox)


def failures(marks: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.verdict is not Verdict.ACCEPTED]


def explain(compiled: CompiledProblem, program: Program, mark: Mark) -> str:
    """Why a call failed, in one line."""
    message = Feedback(compiled.suite, program, Loading()).message(mark) or mark.verdict.words
    return message.partition("\n")[0]
