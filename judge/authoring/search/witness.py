"""A witness is an input that a program fails, and that it would be fair to grade anyone on."""

from collections.abc import Sequence

from msgspec import Struct

from judge.authoring.bench import Bench, failures
from judge.authoring.search.exploring import Sample
from judge.authoring.soundness.reference import ill_conditioned
from judge.grading.marking import Mark
from judge.problem.model import Group
from judge.report.model import Verdict
from judge.sandbox.facts import Program
from judge.suite.model import Case

VETTED_AT_ONCE = 8


class Witness(Struct, frozen=True):
    mark: Mark
    group: Group


def find_witness(bench: Bench, program: Program, samples: Sequence[Sample]) -> Witness | None:
    """The smallest among the samples."""
    groups = {sample.case.arguments: sample.group for sample in samples}
    cases = sorted((sample.case for sample in samples), key=lambda case: len(case.arguments))
    largest = max(map(_weight, bench.scored))
    failed = [
        mark
        for mark in failures(bench.marks(program, cases))
        # The limits were set for the hidden groups' sizes, so beyond those they prove nothing.
        if mark.verdict not in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
        or _weight(mark.case) <= largest
    ]
    for start in range(0, len(failed), VETTED_AT_ONCE):
        marks = {mark.case.arguments: mark for mark in failed[start : start + VETTED_AT_ONCE]}
        for case in _fair(bench, [mark.case for mark in marks.values()]):
            return Witness(marks[case.arguments], groups[case.arguments])
    return None


def _fair(bench: Bench, cases: list[Case]) -> list[Case]:
    for _, program in bench.right_solutions():
        marks = bench.marks(program, cases)
        cases = [mark.case for mark in marks if mark.verdict is Verdict.ACCEPTED]
    shaky = ill_conditioned(bench, cases)
    return [case for case in cases if case not in shaky]


def _weight(case: Case) -> int:
    return len(case.arguments) + len(case.result)
