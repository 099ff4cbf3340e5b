"""Says how far a submission gets, by matching its variables to the problem's stages by value."""

from collections import defaultdict
from contextlib import suppress
from itertools import dropwhile

from msgspec.structs import replace

from judge.comparison.contrast import in_full
from judge.comparison.form import MISSING
from judge.comparison.numbers import Tolerance, agree, outputs, same_items
from judge.grading.marking import Mark
from judge.grading.recording import may_stray
from judge.report.model import StageReport
from judge.sandbox.facts import Outcome, Program, Variable
from judge.suite.model import Stage, Suite
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.printing import name_of
from judge.values.walk import leaves

# Rounding noise, relative to a stage's largest number. A problem's `atol` would be too coarse: a
# probability that is out by 1e-8 is just what makes a loss wrong.
_NOISE = {"float16": 1e-2, "float32": 1e-5}
_FLOAT64_NOISE = 1e-14

_Items = list[Value]


class _Call:
    """One failing call that was watched."""

    def __init__(self, suite: Suite, mark: Mark, variables: list[Variable]) -> None:
        self.mark = mark
        self.has_left_early = bool(variables) and variables[-1].role == "left early"
        self.values = {name: wire.decode(data) for name, data in mark.case.stages.items()}
        self._due = {name: leaves(value) for name, value in self.values.items()}
        self._tolerances = {name: _tolerance(suite, value) for name, value in self.values.items()}
        self._inputs = [leaves(value) for value in suite.inputs(mark.case).values()]
        self._held = _candidates(variables)
        self._misarranged = _misarranged(suite, mark)

    def holders(self, stage: Stage) -> list[Variable]:
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        if stage.unordered:
            return [each for each, got in self._held if _same_in_any_order(due, got, tolerance)]
        return [each for each, got in self._held if _same_or_repeated(due, each, got, tolerance)]

    def has_reached(self, stage: Stage) -> bool:
        """A call that raised is known to have passed only what feeds an output that it gave."""
        given = self.mark.value if type(self.mark.value) is dict else {}
        has_fed = any(given.get(name, MISSING) is not MISSING for name in stage.feeds)
        return self.mark.outcome.returned is not None or has_fed

    def evidence(self, stage: Stage) -> _Items:
        """The stage's items, unless an input or another stage could be taken for it here."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        others = [items for name, items in self._due.items() if name != stage.name]
        others += [*self._inputs, self._misarranged, [0] * len(due)]
        return [] if any(same_items(due, items, tolerance) for items in others) else due


def _misarranged(suite: Suite, mark: Mark) -> _Items:
    """The result's items, if only their nesting is wrong. Matching by items can't see that."""
    due = leaves(mark.case.expected)
    with suppress(wire.WireError):  # also where nothing was returned
        if same_items(due, leaves(mark.outcome.value()), suite.tolerance):
            return due
    return []


def _candidates(variables: list[Variable]) -> list[tuple[Variable, _Items]]:
    """Each value, and then all those that a loop gave one name on one line, joined."""
    valued = [each for each in variables if each.data]
    distinct = {each.data: each for each in valued}
    items = {data: leaves(each.value()) for data, each in distinct.items()}
    series = defaultdict(list)
    for each in valued:
        series[each.file, each.line, each.name, each.role].append(each)
    joined = [
        (passes[0], [item for each in passes for item in items[each.data]])
        for passes in series.values()
        if len(passes) > 1
    ]
    return [(each, items[each.data]) for each in valued] + joined


def _tolerance(suite: Suite, due: Value) -> Tolerance:
    noise = _NOISE.get(due.dtype if type(due) is Array else "", _FLOAT64_NOISE)
    if suite.tolerance.rtol >= _NOISE["float32"]:  # single precision may be a right answer
        noise = max(noise, _NOISE["float32"])
    sizes = [abs(item) for item in leaves(due) if type(item) is float and abs(item) < 1e300]
    return Tolerance(suite.tolerance.rtol, noise * max([1.0, *sizes]))


def match_stages(
    suite: Suite, program: Program, failed: list[Mark], watched: dict[str, Outcome]
) -> list[StageReport]:
    """Empty unless the call that is displayed, `failed[0]`, was recorded from start to end."""
    recordings = [(m, watched[m.case.name].variables()) for m in failed if m.case.name in watched]
    calls = [
        _Call(suite, mark, recording.variables)
        for mark, recording in recordings
        if recording.is_complete and may_stray(mark)
    ]
    if not calls or calls[0].mark is not failed[0]:
        return []
    reports = {stage.name: _match(stage, program, calls) for stage in suite.stages}
    if calls[0].has_left_early and not any(report.variable for report in reports.values()):
        return [replace(report, state="unknown") for report in reports.values()]
    # What a right value was computed from is right too, whether or not a variable holds it.
    right = _right_outputs(suite, [call.mark for call in calls])
    for stage in reversed(suite.stages):
        report = reports[stage.name]
        if report.variable or not right.isdisjoint(stage.feeds):
            right.add(stage.name)
        if stage.name in right and report.state == "unmatched":
            reports[stage.name] = replace(report, state="bypassed")
    for stage in suite.stages:
        if stage.optional and reports[stage.name].state == "unmatched":
            reports[stage.name] = replace(reports[stage.name], state="bypassed")
        if reports[stage.name].state in ("unmatched", "downstream"):
            for fed in stage.feeds:
                if fed != stage.name and fed in reports and reports[fed].state == "unmatched":
                    reports[fed] = replace(reports[fed], state="downstream")
    for name in _after_a_wrong_output(suite, calls[0].mark):
        if reports[name].state == "unmatched":
            reports[name] = replace(reports[name], state="downstream")
    return list(reports.values())


def _after_a_wrong_output(suite: Suite, mark: Mark) -> set[str]:
    """The stages that lead only to later outputs, as a backward pass does after a wrong forward."""
    right = _right_outputs(suite, [mark])
    later = set(list(dropwhile(right.__contains__, suite.scenario.outputs))[1:])
    stages: set[str] = set()
    for stage in reversed(suite.stages):
        if stage.feeds and (later | stages).issuperset(stage.feeds):
            stages.add(stage.name)
    return stages


def _match(stage: Stage, program: Program, watched: list[_Call]) -> StageReport:
    found = {call: call.holders(stage) for call in watched if stage.name in call.values}
    calls = [call for call in found if found[call] or call.has_reached(stage)]
    expected = in_full(watched[0].values[stage.name]) if stage.name in watched[0].values else None
    unknown = StageReport(stage.name, None, None, None, "unknown", stage.about, expected)
    if not calls or (watched[0] in found and watched[0] not in calls):
        return unknown
    evidence = [call.evidence(stage) for call in calls]
    holders = [found[call] for call in calls]
    # Calls may branch apart, so they need only agree on the name. The richest gives the line.
    names = set.intersection(*({each.name for each in held} for held in holders))
    richest = holders[max(range(len(calls)), key=lambda at: len(set(evidence[at])))]
    real = (e for e in richest if e.name in names and program.line(e.file, e.line) is not None)
    if not (holder := min(real, key=lambda each: each.role != "assigned", default=None)):
        # Where only another input tells it from a variable, its value on this one would confuse.
        return replace(unknown, state="unmatched", expected=None if holders[0] else expected)
    if not _rules_out_chance([item for items in evidence for item in items]):
        return unknown
    place = {"variable": holder.name[:80], "line": holder.line, "file": holder.file}
    return replace(unknown, state="matched", **place)


def _rules_out_chance(items: _Items) -> bool:
    """A few round numbers, or one of them repeated, can be any number of things."""
    is_unround = (type(item) is float and float(f"{item:.3g}") != round(item, 12) for item in items)
    return any(is_unround) or (len(items) > 2 and len(set(items)) > 1)


def _right_outputs(suite: Suite, marks: list[Mark]) -> set[str]:
    verdicts: dict[str, bool] = {}
    for mark in marks:
        expected = mark.case.expected
        returned = outputs(mark.value, expected)
        for path, due in outputs(expected, expected).items():
            got, name = returned[path], name_of(path)
            is_right = MISSING not in leaves(got) and agree(due, got, suite.tolerance)
            verdicts[name] = verdicts.get(name, True) and is_right
    return {name for name, is_right in verdicts.items() if is_right} - {"result"}


def _same_or_repeated(due: _Items, first: Variable, got: _Items, tolerance: Tolerance) -> bool:
    """A loop repeats what its samples share. One array that does so may be a bad broadcast."""
    times, rest = divmod(len(got), len(due) or 1)
    if rest or not same_items(due * max(times, 1), got, tolerance):
        return False
    return len(leaves(first.value())) <= len(due)


def _same_in_any_order(due: _Items, got: _Items, tolerance: Tolerance) -> bool:
    allows = tolerance.allows_any
    if not all(any(allows(one, other) for one in due) for other in got):
        return False
    return all(any(allows(one, other) for other in got) for one in due)
