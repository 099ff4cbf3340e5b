"""Records a failing program's variables on the public cases that will tell most."""

from judge.comparison.form import MISSING
from judge.grading.marking import Mark
from judge.sandbox.facts import Outcome
from judge.sandbox.protocol import MAX_RECORDED_STEPS
from judge.sandbox.runner import Runner, until_stopped
from judge.suite.model import Case, Suite
from judge.values.model import Array
from judge.values.walk import leaves

MAX_CASES = 3
MAX_REPEATS = MAX_RECORDED_STEPS // 3  # the values that a further case's loops are expected to give
MAX_SECONDS = 0.1  # a call that takes longer would run past the recorder's limit on steps


def most_telling_first(failed: list[Mark]) -> list[Mark]:
    """Given smallest first. The first that comes out is the counterexample.

    A slip of type or a changed input fails every call, and must not hide a wrong value. And a
    shape such as (1, 1) says little, so a slip is shown on longer axes where it fails there too.
    """

    def rank(mark: Mark) -> tuple[int, bool]:
        if mark.wrong or mark.outcome.returned is None:
            return 0, False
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
    """The smallest failure, and then the others, from those on which a match is least by chance."""
    failed = most_telling_first([mark for mark in marks if mark.has_failed])
    if not failed or not _can_be_watched(failed[0]):
        return []
    smallest, *others = [mark for mark in failed if _can_be_watched(mark)]
    # Inputs of one group are alike, so a faulty line that suits one of them tends to suit all.
    others.sort(key=lambda mark: (_thin_axes(mark.case), mark.case.group == smallest.case.group))
    # Too much is equal by chance at a size of 2, so one of them has a longer axis.
    others[1:] = sorted(others[1:], key=lambda mark: max([0, *mark.case.sizes.values()]) < 3)
    return [smallest, *others]


def record(runner: Runner, suite: Suite, cases: list[Case]) -> dict[str, Outcome]:
    """By case: the first, and the next few that can be expected to stay within the limits.

    These are extra calls, so the process must get no scored case afterwards.
    """
    first, *others = cases
    watched = _watch(runner, suite, [first])
    recording = watched[first.name].variables()
    if not recording.is_complete:
        return watched
    # A cut recording is of no use, and nested loops grow with about the square of the input.
    repeats = len(recording.variables) - len({(e.line, e.name) for e in recording.variables})
    affordable = [c for c in others if repeats * (_size(c) / _size(first)) ** 2 <= MAX_REPEATS]
    return watched | _watch(runner, suite, affordable[: MAX_CASES - 1])


def _size(case: Case) -> int:
    return len(case.arguments) + len(case.result) + sum(map(len, case.stages.values()))


def _watch(runner: Runner, suite: Suite, cases: list[Case]) -> dict[str, Outcome]:
    calls = [case.arguments for case in cases]
    outcomes = runner.run(suite.scenario, calls, room=suite.room, keep_printed=False, watch=[])
    return dict(zip((case.name for case in cases), until_stopped(outcomes), strict=False))


def _can_be_watched(mark: Mark) -> bool:
    return bool(mark.case.stages) and may_stray(mark) and mark.outcome.seconds < MAX_SECONDS


def _thin_axes(case: Case) -> int:
    return sum(size < 2 for size in case.sizes.values())
