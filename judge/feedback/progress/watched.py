"""Finds a stage's value among the variables of one recorded call."""

from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from itertools import dropwhile

from judge.comparison.form import MISSING
from judge.comparison.numbers import Tolerance, agree, outputs, same_items
from judge.feedback.progress.items import (
    Index,
    Items,
    contains,
    rules_out_chance,
    same_in_any_order,
    same_when_sorted,
)
from judge.feedback.progress.totals import totals
from judge.grading.marking import Mark
from judge.sandbox.facts import Program, Variable
from judge.suite.model import RecordedStage, Suite
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.printing import name_of
from judge.values.walk import Ragged, leaves, shape_of

# Rounding noise, relative to a stage's largest number. A problem's `atol` would be too coarse: a
# probability that is out by 1e-8 is just what makes a loss wrong.
_NOISE = {"float16": 1e-2, "float32": 1e-5}
_FLOAT64_NOISE = 1e-14

_Held = tuple[Variable, Items]
Origin = tuple[str, int, str, str]


class WatchedCall:
    """One call, with the values that its variables had and those of the stages."""

    def __init__(
        self, suite: Suite, program: Program, mark: Mark, variables: list[Variable]
    ) -> None:
        self.mark = mark
        self.has_left_early = bool(variables) and variables[-1].role == "left early"
        self.values = {name: wire.decode(data) for name, data in mark.case.stages.items()}
        self._due = {name: leaves(value) for name, value in self.values.items()}
        self._tolerances = {name: _tolerance(suite, value) for name, value in self.values.items()}
        self.inputs = [leaves(value) for value in mark.case.passed]
        self.variables = variables
        self.series = _series(variables + totals(program, variables))
        self._items = {each: _joined(passes) for each, passes in self.series.items()}
        self._held = self._candidates()
        self._index = Index([items for _, items in self._held])
        self.right_outputs = _right_outputs(suite, mark)
        self._holders: dict[str, list[Variable]] = {}
        self._evidence: dict[str, Items] = {}
        self._misarranged = _misarranged(suite, mark) if mark.has_failed else []

    def holders(self, stage: RecordedStage) -> list[Variable]:
        if stage.name not in self._holders:
            due, tolerance = self._due[stage.name], self._tolerances[stage.name]
            if stage.unordered:
                found = [e for e, got in self._held if same_in_any_order(due, got, tolerance)]
            else:
                near = self._starting_like(due, tolerance)
                found = [e for e, got in near if _same_or_repeated(due, e, got, tolerance)]
            self._holders[stage.name] = found
        return self._holders[stage.name]

    def is_held_by(self, stage: RecordedStage, holder: Origin) -> bool:
        return stage.name in self.values and holder in map(origin, self.holders(stage))

    def is_within(self, stage: RecordedStage, holder: Origin) -> bool:
        """Whether it has all of the stage's items, if only among others or on a loop's passes."""
        due, got = self._due[stage.name], self.items_of(holder)
        if len(got) == len(due) and len(self.series.get(holder, ())) == 1:
            return self.is_held_by(stage, holder)
        return contains(got, due, self._tolerances[stage.name])

    def may_hold_within(self, stage: RecordedStage) -> set[Origin]:
        """Those that have its first item. To try them all would be slow."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        owners, index = self._by_item
        return {owners[at] for at in index.starting_like(due, tolerance)}

    @cached_property
    def _by_item(self) -> tuple[list[Origin], Index]:
        owners = [each for each, items in self._items.items() for _ in items]
        return owners, Index([[item] for items in self._items.values() for item in items])

    def is_missed_by(self, stage: RecordedStage, holder: Origin) -> bool:
        """Not where a loop gives it the stage's items, among others or in another order."""
        passes = len(self.series.get(holder, ()))
        if not passes or self.is_held_by(stage, holder):
            return False
        return (passes == 1 and not stage.unordered) or not self.is_within(stage, holder)

    def is_begun_by(self, stage: RecordedStage, holder: Origin) -> bool:
        """Whether it has the stage's first items, and no more."""
        due, got = self._due[stage.name], self.items_of(holder)
        tolerance = self._tolerances[stage.name]
        return 0 < len(got) < len(due) and same_items(due[: len(got)], got, tolerance)

    def may_begin(self, stage: RecordedStage) -> set[Origin]:
        """Those that start with its first item."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        return {origin(each) for each, _ in self._starting_like(due, tolerance)}

    def items_of(self, holder: Origin) -> Items:
        """Those of all its passes."""
        return self._items.get(holder, [])

    def only_ever(self, values: list[Items], tolerance: Tolerance) -> set[Origin]:
        """What never has any other value than these."""
        near = {origin(e) for due in values for e, _ in self._starting_like(due, tolerance)}

        def is_one(got: Items) -> bool:
            return any(same_items(due, got, tolerance) for due in values)

        return {each for each in near if all(is_one(got) for _, got in self.series[each])}

    def holds_negative(self, stage: RecordedStage) -> bool:
        """As right code does that takes `y - p` for the error, and adds its step."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        negative = [-item for item in due if type(item) is float]
        is_numeric = len(negative) == len(due)
        return is_numeric and bool(self._equal_to(negative, tolerance))

    def is_given(self, stage: RecordedStage) -> bool:
        """Whether all of its items are in one input."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        return any(contains(items, due, tolerance) for items in self.inputs)

    def is_a_wrong_output(self, stage: RecordedStage) -> bool:
        """Whether the stage is due as an output that it feeds, and another value came there."""
        due, expected = self._due.get(stage.name), self.mark.case.expected
        wrong = set(stage.feeds) - self.right_outputs.keys()
        named = outputs(expected, expected).items()
        return any(name_of(path) in wrong and leaves(each) == due for path, each in named)

    def likenesses(self, stage: RecordedStage, sizes: set[str]) -> list[tuple[Origin, str]]:
        """What holds the stage's numbers reordered, truncated or scaled by a size, and how."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        if not all(type(item) is float for item in due):
            return []
        scaled = {}
        for name in sorted(sizes & self.mark.case.sizes.keys()):
            size = self.mark.case.sizes[name]
            scaled[f"times {name}"] = [item * size for item in due]
            scaled[f"divided by {name}"] = [item / (size or 1) for item in due]
        whole = [float(int(item)) for item in due if abs(item) < 1e15]
        if any(whole) and whole != due:
            scaled["without its fractions"] = whole
        ways = {way: self._equal_to(items, tolerance) for way, items in scaled.items()}
        ways["in another order"] = [
            e for e, got in self._held if same_when_sorted(due, got, tolerance)
        ]
        return [(origin(each), way) for way in ways for each in ways[way]]

    def next_change(self, holder: Variable) -> Variable | None:
        """Where its name is next seen with another value."""
        later = self.variables[self.variables.index(holder) :] if holder.role == "assigned" else []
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

    def moves_on(self, stage: RecordedStage, holder: Origin) -> bool:
        """Whether its line gave it the stage's whole value, and in the end another."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        passes = self.series.get(holder, [])
        held = [same_items(due, items, tolerance) for _, items in passes]
        return any(held) and not held[-1]

    def has_reached(self, stage: RecordedStage) -> bool:
        """A call that raised is known to have passed only what feeds an output that it gave."""
        given = self.mark.value if type(self.mark.value) is dict else {}
        has_fed = any(given.get(name, MISSING) is not MISSING for name in stage.feeds)
        return self.mark.outcome.returned is not None or has_fed

    def evidence(self, stage: RecordedStage) -> Items:
        """The stage's items, unless an input or another stage could be taken for it here."""
        if stage.name not in self._evidence:
            due, tolerance = self._due[stage.name], self._tolerances[stage.name]
            others = [items for name, items in self._due.items() if name != stage.name]
            others += [*self.inputs, self._misarranged, [0] * len(due)]
            is_shared = any(same_items(due, items, tolerance) for items in others)
            self._evidence[stage.name] = [] if is_shared else due
        return self._evidence[stage.name]

    def _candidates(self) -> list[_Held]:
        """Each value, and then all those that a loop gave one name on one line, joined."""
        series = self.series
        joined = [(series[each][0][0], self._items[each]) for each in series if series[each][1:]]
        distinct = ({held[0].data: held for held in passes}.values() for passes in series.values())
        return [held for passes in distinct for held in passes] + joined

    def _starting_like(self, due: Items, tolerance: Tolerance) -> list[_Held]:
        return [self._held[at] for at in self._index.starting_like(due, tolerance)]

    def _equal_to(self, due: Items, tolerance: Tolerance) -> list[Variable]:
        near = self._starting_like(due, tolerance)
        return [each for each, got in near if same_items(due, got, tolerance)]


def is_sure(stage: RecordedStage, holder: Origin, calls: list[WatchedCall]) -> bool:
    """Whether it holds the stage's value on enough of these calls for that to be no chance."""
    own = (call for call in calls if call.is_held_by(stage, holder))
    return rules_out_chance([item for call in own for item in call.evidence(stage)])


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


def _joined(passes: list[_Held]) -> Items:
    return passes[0][1] if len(passes) == 1 else [item for _, items in passes for item in items]


def _tolerance(suite: Suite, due: Value) -> Tolerance:
    sizes = [abs(item) for item in leaves(due) if type(item) is float and abs(item) < 1e300]
    largest = max(sizes, default=0.0)
    noise = _NOISE.get(due.dtype if type(due) is Array else "", _FLOAT64_NOISE) * max(largest, 1)
    if suite.tolerance.rtol >= _NOISE["float32"]:  # single precision may be a right answer
        noise = max(noise, _NOISE["float32"] * largest)
    return Tolerance(suite.tolerance.rtol, noise)


def _same_or_repeated(due: Items, first: Variable, got: Items, tolerance: Tolerance) -> bool:
    """A loop repeats what its samples share. One array that does so may be a bad broadcast."""
    times = len(got) // (len(due) or 1)
    if not same_items(due * max(times, 1), got, tolerance):
        return False
    return len(leaves(first.value())) <= len(due)
