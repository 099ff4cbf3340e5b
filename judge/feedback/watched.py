"""Finds a stage's value among the variables of one recorded call."""

from collections import defaultdict
from contextlib import suppress
from itertools import dropwhile

from judge.comparison.form import MISSING
from judge.comparison.numbers import Tolerance, agree, outputs, same_items
from judge.grading.marking import Mark
from judge.sandbox.facts import Outcome, Variable
from judge.suite.model import RecordedStage, Suite
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.printing import name_of
from judge.values.walk import Ragged, leaves, shape_of

# Rounding noise, relative to a stage's largest number. A problem's `atol` would be too coarse: a
# probability that is out by 1e-8 is just what makes a loss wrong.
_NOISE = {"float16": 1e-2, "float32": 1e-5}
_FLOAT64_NOISE = 1e-14

Items = list[Value]
_Held = tuple[Variable, Items]
Origin = tuple[str, int, str, str]


class WatchedCall:
    """One call, with the values that its variables had and those of the stages."""

    def __init__(self, suite: Suite, mark: Mark, variables: list[Variable]) -> None:
        self.mark = mark
        self.has_left_early = bool(variables) and variables[-1].role == "left early"
        self.values = {name: wire.decode(data) for name, data in mark.case.stages.items()}
        self._due = {name: leaves(value) for name, value in self.values.items()}
        self._tolerances = {name: _tolerance(suite, value) for name, value in self.values.items()}
        self._inputs = [leaves(value) for value in suite.inputs(mark.case).values()]
        self.variables = variables
        self.series = _series(variables)
        self._held = _candidates(self.series)
        self.right_outputs = _right_outputs(suite, mark)
        self._holders: dict[str, list[Variable]] = {}
        self._misarranged = _misarranged(suite, mark) if mark.has_failed else []

    def holders(self, stage: RecordedStage) -> list[Variable]:
        if stage.name not in self._holders:
            due, tolerance = self._due[stage.name], self._tolerances[stage.name]
            if stage.unordered:
                found = [e for e, got in self._held if _same_in_any_order(due, got, tolerance)]
            else:
                sized = (held for held in self._held if not len(held[1]) % (len(due) or 1))
                found = [e for e, got in sized if _same_or_repeated(due, e, got, tolerance)]
            self._holders[stage.name] = found
        return self._holders[stage.name]

    def is_held_by(self, stage: RecordedStage, holder: Origin) -> bool:
        return stage.name in self.values and holder in map(origin, self.holders(stage))

    def is_within(self, stage: RecordedStage, holder: Origin) -> bool:
        """Whether it has all of the stage's items, if only among others or on a loop's passes."""
        due, got = self._due[stage.name], self.items_of(holder)
        if len(got) == len(due) and len(self.series.get(holder, ())) == 1:
            return self.is_held_by(stage, holder)
        return _contains(got, due, self._tolerances[stage.name])

    def is_missed_by(self, stage: RecordedStage, holder: Origin) -> bool:
        """Not where a loop gives it the stage's items, among others or in another order."""
        passes = len(self.series.get(holder, ()))
        if not passes or self.is_held_by(stage, holder):
            return False
        return passes == 1 or not self.is_within(stage, holder)

    def is_begun_by(self, stage: RecordedStage, holder: Origin) -> bool:
        """Whether it has the stage's first items, and no more."""
        due, got = self._due[stage.name], self.items_of(holder)
        is_start = same_items(due[: len(got)], got, self._tolerances[stage.name])
        return is_start and 0 < len(got) < len(due)

    def items_of(self, holder: Origin) -> Items:
        """Those of all its passes."""
        return [item for _, items in self.series.get(holder, ()) for item in items]

    def holds_negative(self, stage: RecordedStage) -> bool:
        """As right code does that takes `y - p` for the error, and adds its step."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        negative = [-item for item in due if type(item) is float]
        is_numeric = len(negative) == len(due)
        return is_numeric and any(same_items(negative, got, tolerance) for _, got in self._held)

    def is_given(self, stage: RecordedStage) -> bool:
        """Whether all of its items are in one input."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        return any(_contains(items, due, tolerance) for items in self._inputs)

    def likenesses(self, stage: RecordedStage, sizes: set[str]) -> list[tuple[Origin, str]]:
        """What holds the stage's numbers in another order, or scaled by one of `sizes`, and how."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        if not all(type(item) is float for item in due):
            return []
        scaled = {}
        for name in sorted(sizes & self.mark.case.sizes.keys()):
            size = self.mark.case.sizes[name]
            scaled[f"times {name}"] = [item * size for item in due]
            scaled[f"divided by {name}"] = [item / (size or 1) for item in due]
        found = []
        for each, got in (held for held in self._held if len(held[1]) == len(due)):
            ways = [way for way, items in scaled.items() if same_items(items, got, tolerance)]
            if _same_when_sorted(due, got, tolerance):
                ways.append("in another order")
            found += [(origin(each), way) for way in ways]
        return found

    def next_change(self, holder: Variable) -> Variable | None:
        """Where its name is next seen with another value."""
        later = self.variables[self.variables.index(holder) :]
        same_name = (e for e in later if (e.name, e.role) == (holder.name, "assigned"))
        return next((each for each in same_name if each.data != holder.data), None)

    def is_misshapen(self, stage: RecordedStage, holder: Variable) -> bool:
        """Whether it has all of the stage's items at once, but would broadcast in another way."""
        got, due = holder.value(), self.values[stage.name]
        is_whole = not stage.unordered and len(leaves(got)) == len(self._due[stage.name])
        return is_whole and _broadcast_shape(got) != _broadcast_shape(due)

    def is_piece(self, stage: RecordedStage, holder: Variable) -> bool:
        """Whether only a loop's passes together match. Each may overwrite the one before."""
        return len(leaves(holder.value())) < len(self._due[stage.name])

    def moves_on(self, stage: RecordedStage, holder: Variable) -> bool:
        """Whether its line gave it the stage's whole value, and in the end another."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        passes = self.series.get(origin(holder), [])
        held = [same_items(due, items, tolerance) for _, items in passes]
        return any(held) and not held[-1]

    def has_reached(self, stage: RecordedStage) -> bool:
        """A call that raised is known to have passed only what feeds an output that it gave."""
        given = self.mark.value if type(self.mark.value) is dict else {}
        has_fed = any(given.get(name, MISSING) is not MISSING for name in stage.feeds)
        return self.mark.outcome.returned is not None or has_fed

    def evidence(self, stage: RecordedStage) -> Items:
        """The stage's items, unless an input or another stage could be taken for it here."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        others = [items for name, items in self._due.items() if name != stage.name]
        others += [*self._inputs, self._misarranged, [0] * len(due)]
        return [] if any(same_items(due, items, tolerance) for items in others) else due


def watched_calls(
    suite: Suite, marks: list[Mark], watched: dict[str, Outcome]
) -> list[WatchedCall]:
    """Those of `marks` that were recorded from start to end."""
    recordings = [(m, watched[m.case.name].variables()) for m in marks if m.case.name in watched]
    return [
        WatchedCall(suite, mark, recording.variables)
        for mark, recording in recordings
        if recording.is_complete
    ]


def is_sure(stage: RecordedStage, holder: Origin, calls: list[WatchedCall]) -> bool:
    """Whether it holds the stage's value on enough of these calls for that to be no chance."""
    own = (call for call in calls if call.is_held_by(stage, holder))
    return rules_out_chance([item for call in own for item in call.evidence(stage)])


def rules_out_chance(items: Items) -> bool:
    """A few round numbers, or one of them repeated, can be any number of things."""
    is_unround = (type(item) is float and float(f"{item:.3g}") != round(item, 12) for item in items)
    return any(is_unround) or (len(items) > 2 and len(set(items)) > 1)


def _right_outputs(suite: Suite, mark: Mark) -> dict[str, Items]:
    """By name. A result that is one whole has none."""
    expected = mark.case.expected
    returned = outputs(mark.value, expected)
    return {
        name_of(path): leaves(due)
        for path, due in outputs(expected, expected).items()
        if path
        and MISSING not in leaves(returned[path])
        and agree(due, returned[path], suite.tolerance)
    }


def _misarranged(suite: Suite, mark: Mark) -> Items:
    """The result's items, if only their nesting is wrong. Matching by items can't see that."""
    due = leaves(mark.case.expected)
    with suppress(wire.WireError):  # also where nothing was returned
        if same_items(due, leaves(mark.outcome.value()), suite.tolerance):
            return due
    return []


def _broadcast_shape(value: Value) -> list[int] | None:
    """Leading axes of length 1 make no difference."""
    with suppress(Ragged):
        return list(dropwhile(lambda size: size == 1, shape_of(value)))
    return None


def origin(variable: Variable) -> Origin:
    return variable.file, variable.line, variable.name, variable.role


def _series(variables: list[Variable]) -> dict[Origin, list[_Held]]:
    """The values that each line gave each name, in order."""
    valued = [each for each in variables if each.data]
    distinct = {each.data: each for each in valued}
    items = {data: leaves(each.value()) for data, each in distinct.items()}
    series = defaultdict(list)
    for each in valued:
        series[origin(each)].append((each, items[each.data]))
    return series


def _candidates(series: dict[Origin, list[_Held]]) -> list[_Held]:
    """Each value, and then all those that a loop gave one name on one line, joined."""
    joined = [
        (passes[0][0], [item for _, items in passes for item in items])
        for passes in series.values()
        if len(passes) > 1
    ]
    distinct = ({held[0].data: held for held in passes}.values() for passes in series.values())
    return [held for passes in distinct for held in passes] + joined


def _tolerance(suite: Suite, due: Value) -> Tolerance:
    noise = _NOISE.get(due.dtype if type(due) is Array else "", _FLOAT64_NOISE)
    if suite.tolerance.rtol >= _NOISE["float32"]:  # single precision may be a right answer
        noise = max(noise, _NOISE["float32"])
    sizes = [abs(item) for item in leaves(due) if type(item) is float and abs(item) < 1e300]
    return Tolerance(suite.tolerance.rtol, noise * max([1.0, *sizes]))


def _same_or_repeated(due: Items, first: Variable, got: Items, tolerance: Tolerance) -> bool:
    """A loop repeats what its samples share. One array that does so may be a bad broadcast."""
    times = len(got) // (len(due) or 1)
    if not same_items(due * max(times, 1), got, tolerance):
        return False
    return len(leaves(first.value())) <= len(due)


def _contains(got: Items, due: Items, tolerance: Tolerance) -> bool:
    left = list(got) if len(got) >= len(due) else []
    for item in due:
        at = next((at for at, each in enumerate(left) if tolerance.allows_any(item, each)), None)
        if at is None:
            return False
        del left[at]
    return True


def _same_when_sorted(due: Items, got: Items, tolerance: Tolerance) -> bool:
    if len(due) != len(got) or not all(type(item) is float for item in due + got):
        return False
    return same_items(sorted(due), sorted(got), tolerance)


def _same_in_any_order(due: Items, got: Items, tolerance: Tolerance) -> bool:
    """Zeros may stand among them, as np.bincount leaves them for the classes that don't occur."""
    allows = tolerance.allows_any
    if not all(other == 0 or any(allows(one, other) for one in due) for other in got):
        return False
    return all(any(allows(one, other) for other in got) for one in due)
