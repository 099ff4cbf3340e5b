"""Records a failing program's variables on the public cases that will tell most."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, zip_longest

from msgspec import Struct

from judge.comparison.form import MISSING
from judge.grading.marking import Mark
from judge.report.model import Diagnosis, LineReport, StageReport, Verdict
from judge.sandbox.facts import Outcome
from judge.sandbox.protocol import MAX_RECORDED_STEPS
from judge.sandbox.runner import Runner
from judge.suite.model import MAX_SHORT_COUNT, Case, Suite
from judge.values.model import Array
from judge.values.walk import leaves

MAX_CASES = 8
MIN_CASES = 3
ENOUGH_BYTES = 16 << 10  # of recordings, for a program to need no more cases than that
LARGE_BYTES = 64 << 10  # a case that is expected to give more comes last
MAX_REPEATS = MAX_RECORDED_STEPS // 3  # the values that a further case's loops are expected to give
MAX_SECONDS = 0.1  # a call that takes longer would run past the recorder's limit on steps


Recorded = tuple[Mark, Outcome]
"""A public call, and its repeat with the variables."""


class Study(Struct, frozen=True):
    """What the public cases show, for a report that displays this call."""

    shown: Mark | None
    diagnoses: list[Diagnosis]
    clues: list[str]
    stages: list[StageReport] = []
    other_lines: list[LineReport] = []


def public_failures(marks: list[Mark]) -> list[Mark]:
    """Those that can be shown by themselves, with the counterexample first."""
    passing = Verdict.ACCEPTED, Verdict.NOT_RUN
    return _most_telling_first([m for m in marks if m.verdict not in passing and not m.jointly])


def _most_telling_first(failed: list[Mark]) -> list[Mark]:
    """Given smallest first.

    A slip of type or a changed input fails every call, and must not hide a wrong value. And a
    shape such as (1, 1) says little, so a slip is shown on longer axes where it fails there too.
    An empty input would pass a common fault off as a rare one.
    """

    def rank(mark: Mark) -> tuple[int, ...]:
        if mark.wrong or mark.outcome.returned is None:
            is_unwritten = bool(mark.parts) and not mark.wrong  # that fails every call too
            return 0, is_unwritten, _is_empty(mark.case)
        if mark.is_convertible:
            return 3, False
        return 1 if MISSING in leaves(mark.value) else 2, _thin_axes(mark.case) > 0

    return sorted(failed, key=rank)


def may_stray(mark: Mark) -> bool:
    """Whether a stage may be at fault: not if only shapes are wrong, or a type too narrow."""
    casts = [slip.cast[0] for slip in mark.slips if slip.cast]
    if any(type(due) is Array and due.dtype == "float64" for due in casts):
        return False
    return mark.has_failed and (mark.wrong or MISSING in leaves(mark.value))


def worth_recording(marks: list[Mark]) -> list[Mark]:
    """The smallest failure, the passes and the other failures, each kind with the best first."""
    failed = [mark for mark in public_failures(marks) if mark.has_failed]
    if not failed or not _can_be_watched(failed[0]):
        return []
    smallest, *others = [mark for mark in failed if _can_be_watched(mark)]
    if not smallest.case.stages:  # there is nothing to compare
        return [smallest]
    passed = [mark for mark in marks if not mark.has_failed and _can_be_watched(mark)]
    others, passed = _varied(others, [smallest]), _varied(passed, [])
    # Too much is equal by chance at a size of 2, so one of them has a longer axis.
    longer = [mark for mark in others[1:] if max([0, *mark.case.sizes.values()]) > 2][:1]
    others[1:] = longer + [mark for mark in others[1:] if mark not in longer]
    return [smallest, *passed, *others]


def _varied(marks: list[Mark], taken: list[Mark]) -> list[Mark]:
    """One of each group first: a faulty line that suits one of its inputs tends to suit all."""
    seen = Counter(mark.case.group for mark in taken)

    def turn(mark: Mark) -> int:
        seen[mark.case.group] += 1
        return seen[mark.case.group]

    return sorted(sorted(marks, key=lambda mark: _ones(mark.case)), key=turn)


def record(runner: Runner, suite: Suite, marks: list[Mark]) -> Iterator[Recorded]:
    """The first, and the next few that can be expected to stay within the limits.

    These are extra calls, so the process must get no scored case afterwards.
    """
    first, *others = marks
    yield first, (outcome := _watch(runner, suite, first.case))
    if not (recording := outcome.variables()).is_complete:
        return
    # A cut recording is of no use, and nested loops grow with about the square of the input.
    repeats = len(recording.variables) - len({(e.line, e.name) for e in recording.variables})
    largest = _size(first.case) * (MAX_REPEATS / (repeats or 1)) ** 0.5
    short = [mark for mark in others if not _has_a_long_count(suite, mark.case)]
    affordable = [mark for mark in short if not repeats or _size(mark.case) <= largest]
    size = len(outcome.recorded)
    affordable.sort(key=lambda mark: size * _size(mark.case) / _size(first.case) > LARGE_BYTES)
    for count, mark in enumerate(_in_turn(affordable)[: MAX_CASES - 1], 1):
        if outcome.stopped or (count >= MIN_CASES and size > ENOUGH_BYTES):
            return
        yield mark, (outcome := _watch(runner, suite, mark.case))
        size += len(outcome.recorded)


def _in_turn(marks: list[Mark]) -> list[Mark]:
    """A pass shows which variable stands for which stage, and a failure where the two part."""
    passed, failed = ([m for m in marks if m.has_failed is kind] for kind in (False, True))
    return [*filter(None, chain.from_iterable(zip_longest(passed, failed)))]


def _size(case: Case) -> int:
    return len(case.arguments) + len(case.result) + sum(map(len, case.stages.values()))


def _has_a_long_count(suite: Suite, case: Case) -> bool:
    """If only by default. The size of the input doesn't show that."""
    given = suite.defaults | suite.inputs(case) if suite.counts else {}
    numbers = (str(given.get(name)) for name in suite.counts)
    return any(each.isdigit() and int(each) > MAX_SHORT_COUNT for each in numbers)


def _watch(runner: Runner, suite: Suite, case: Case) -> Outcome:
    calls = [case.arguments]
    return next(runner.run(suite.scenario, calls, room=suite.room, keep_printed=False, watch=[]))


def _can_be_watched(mark: Mark) -> bool:
    is_telling = may_stray(mark) if mark.has_failed else mark.outcome.returned is not None
    return is_telling and not mark.case.raises and mark.outcome.seconds < MAX_SECONDS


def _is_empty(case: Case) -> bool:
    """Whether an array, a list or a text is. An empty dict is mostly one of options."""
    return any(type(each) is not dict and leaves(each) in ([], [""]) for each in case.passed)


def _thin_axes(case: Case) -> int:
    return sum(size < 2 for size in case.sizes.values())


def _ones(case: Case) -> int:
    """A count of 1, such as of steps or heads, hides as much as an axis of that length."""
    return _thin_axes(case) + sum(type(each) is int and each == 1 for each in case.passed)
