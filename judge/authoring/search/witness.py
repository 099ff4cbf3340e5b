"""A witness is an input that a program fails, and that it would be fair to grade anyone on."""

from collections.abc import Sequence

from msgspec import Struct

from judge.authoring.bench import Bench, failures
from judge.authoring.conditioning import ill_conditioned
from judge.authoring.search.exploring import Sample, weight
from judge.grading.marking import Mark
from judge.problem.model import Group
from judge.report.model import Verdict
from judge.sandbox.facts import Program
from judge.suite.model import Case

VETTED_AT_ONCE = 8
PAST_A_LIMIT = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)


class Witness(Struct, frozen=True):
    mark: Mark
    group: Group


def find_witness(bench: Bench, program: Program, samples: Sequence[Sample]) -> Witness | None:
    """The smallest among the samples."""
    return first_fair(bench, suspects(bench, program, samples)[0])


def suspects(
    bench: Bench, program: Program, samples: Sequence[Sample]
) -> tuple[list[Witness], int]:
    """The samples that a program fails, smallest first, and how many it was tried on."""
    groups = {sample.case.arguments: sample.group for sample in samples}
    cases = sorted((sample.case for sample in samples), key=lambda case: len(case.arguments))
    largest = max(map(weight, bench.scored))
    marks = bench.marks(program, cases)
    return [
        Witness(mark, groups[mark.case.arguments])
        for mark in failures(marks)
        if not mark.jointly
        # The limits were set for the hidden groups' sizes, so beyond those they prove nothing.
        if mark.verdict not in PAST_A_LIMIT or weight(mark.case) <= largest
    ], len(marks)


def first_fair(bench: Bench, found: Sequence[Witness]) -> Witness | None:
    """The first that every right solution passes, and that rounding noise doesn't sway."""
    for start in range(0, len(found), VETTED_AT_ONCE):
        some = {each.mark.case.arguments: each for each in found[start : start + VETTED_AT_ONCE]}
        for case in _fair(bench, [each.mark.case for each in some.values()]):
            return some[case.arguments]
    return None


def _fair(bench: Bench, cases: list[Case]) -> list[Case]:
    for _, program in bench.right_solutions():
        marks = bench.marks(program, cases)
        cases = [mark.case for mark in marks if mark.verdict is Verdict.ACCEPTED]
    shaky = ill_conditioned(bench, cases)
    return [case for case in cases if case not in shaky]
