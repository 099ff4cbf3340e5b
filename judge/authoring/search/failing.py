"""Finds an input that a program fails, and that it would be fair to grade anyone on."""

from collections.abc import Sequence

from msgspec import Struct

from judge.authoring.compiled import CompiledProblem, failures
from judge.authoring.conditioning import ill_conditioned
from judge.authoring.search.exploring import DrawnCase, byte_size
from judge.grading.marking import Mark
from judge.problem.model import Group
from judge.report.model import Verdict
from judge.sandbox.facts import Program
from judge.suite.model import Case

VETTED_AT_ONCE = 8
PAST_A_LIMIT = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)


class FailingInput(Struct, frozen=True):
    mark: Mark
    group: Group


def smallest_failing(
    compiled: CompiledProblem, program: Program, samples: Sequence[DrawnCase]
) -> FailingInput | None:
    """The smallest among the samples."""
    return first_fair(compiled, suspects(compiled, program, samples)[0])


def suspects(
    compiled: CompiledProblem, program: Program, samples: Sequence[DrawnCase]
) -> tuple[list[FailingInput], int]:
    """The samples that a program fails, smallest first, and how many it was tried on."""
    groups = {sample.case.arguments: sample.group for sample in samples}
    cases = sorted((sample.case for sample in samples), key=lambda case: len(case.arguments))
    largest = max(map(byte_size, compiled.suite.scored))
    marks = compiled.marks(program, cases)
    return [
        FailingInput(mark, groups[mark.case.arguments])
        for mark in failures(marks)
        if not mark.jointly
        # The limits were set for the hidden groups' sizes, so beyond those they prove nothing.
        if mark.verdict not in PAST_A_LIMIT or byte_size(mark.case) <= largest
    ], len(marks)


def first_fair(compiled: CompiledProblem, found: Sequence[FailingInput]) -> FailingInput | None:
    """The first that every right solution passes, and that rounding noise doesn't sway."""
    for start in range(0, len(found), VETTED_AT_ONCE):
        some = {each.mark.case.arguments: each for each in found[start : start + VETTED_AT_ONCE]}
        if fair := _fair(compiled, [each.mark.case for each in some.values()]):
            return some[fair[0].arguments]
    return None


def _fair(compiled: CompiledProblem, cases: list[Case]) -> list[Case]:
    for _, program in compiled.right_solutions():
        marks = compiled.marks(program, cases)
        cases = [mark.case for mark in marks if mark.verdict is Verdict.ACCEPTED]
    shaky = ill_conditioned(compiled, cases)
    return [case for case in cases if case not in shaky]
