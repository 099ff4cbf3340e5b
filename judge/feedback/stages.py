"""Says how far a submission gets, by matching its variables to the problem's stages by value."""

import ast
import re
from collections import defaultdict
from contextlib import suppress
from itertools import dropwhile, groupby

from msgspec.structs import replace

from judge.comparison.contrast import in_full
from judge.comparison.form import MISSING
from judge.comparison.numbers import Tolerance, agree, outputs, same_items
from judge.grading.marking import Mark
from judge.grading.recording import may_stray
from judge.report.model import Caveat, StageReport
from judge.sandbox.facts import Outcome, Program, Variable
from judge.suite.model import Stage, Suite
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.printing import name_of
from judge.values.walk import Ragged, leaves, shape_of

# Rounding noise, relative to a stage's largest number. A problem's `atol` would be too coarse: a
# probability that is out by 1e-8 is just what makes a loss wrong.
_NOISE = {"float16": 1e-2, "float32": 1e-5}
_FLOAT64_NOISE = 1e-14

_Items = list[Value]
_Held = tuple[Variable, _Items]
_Origin = tuple[str, int, str, str]


class _Call:
    """One failing call that was watched."""

    def __init__(self, suite: Suite, mark: Mark, variables: list[Variable]) -> None:
        self.mark = mark
        self.has_left_early = bool(variables) and variables[-1].role == "left early"
        self.values = {name: wire.decode(data) for name, data in mark.case.stages.items()}
        self._due = {name: leaves(value) for name, value in self.values.items()}
        self._tolerances = {name: _tolerance(suite, value) for name, value in self.values.items()}
        self._inputs = [leaves(value) for value in suite.inputs(mark.case).values()]
        self._variables = variables
        self._series = _series(variables)
        self._held = _candidates(self._series)
        self._misarranged = _misarranged(suite, mark)

    def holders(self, stage: Stage) -> list[Variable]:
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        if stage.unordered:
            return [each for each, got in self._held if _same_in_any_order(due, got, tolerance)]
        return [each for each, got in self._held if _same_or_repeated(due, each, got, tolerance)]

    def holds_negative(self, stage: Stage) -> bool:
        """As right code does that takes `y - p` for the error, and adds its step."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        negative = [-item for item in due if type(item) is float]
        is_numeric = len(negative) == len(due)
        return is_numeric and any(same_items(negative, got, tolerance) for _, got in self._held)

    def holds_in_pieces(self, stage: Stage) -> bool:
        """As a loop does that takes the axes in another order, or gives a name one value twice.

        The second time is not recorded.
        """
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        unrepeated = [item for item, _ in groupby(due)]
        for passes in self._series.values():
            got = [item for _, items in passes for item in items]
            is_piecewise = bool(passes[0][1]) and len(passes[0][1]) < len(due)
            if is_piecewise and (
                same_items(unrepeated, got, tolerance) or _same_when_sorted(due, got, tolerance)
            ):
                return True
        return False

    def next_change(self, holder: Variable) -> Variable | None:
        """Where its name is next seen with another value."""
        later = self._variables[self._variables.index(holder) :]
        same_name = (e for e in later if (e.name, e.role) == (holder.name, "assigned"))
        return next((each for each in same_name if each.data != holder.data), None)

    def is_misshapen(self, stage: Stage, holder: Variable) -> bool:
        """Whether it has all of the stage's items at once, but would broadcast in another way."""
        got, due = holder.value(), self.values[stage.name]
        is_whole = not stage.unordered and len(leaves(got)) == len(self._due[stage.name])
        return is_whole and _broadcast_shape(got) != _broadcast_shape(due)

    def is_piece(self, stage: Stage, holder: Variable) -> bool:
        """Whether only a loop's passes together match. Each may overwrite the one before."""
        return len(leaves(holder.value())) < len(self._due[stage.name])

    def moves_on(self, stage: Stage, holder: Variable) -> bool:
        """Whether its line gave it the stage's whole value, and in the end another."""
        due, tolerance = self._due[stage.name], self._tolerances[stage.name]
        passes = self._series.get(_origin(holder), [])
        held = [same_items(due, items, tolerance) for _, items in passes]
        return any(held) and not held[-1]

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


def _broadcast_shape(value: Value) -> list[int] | None:
    """Leading axes of length 1 make no difference."""
    with suppress(Ragged):
        return list(dropwhile(lambda size: size == 1, shape_of(value)))
    return None


def _origin(variable: Variable) -> _Origin:
    return variable.file, variable.line, variable.name, variable.role


def _series(variables: list[Variable]) -> dict[_Origin, list[_Held]]:
    """The values that each line gave each name, in order."""
    valued = [each for each in variables if each.data]
    distinct = {each.data: each for each in valued}
    items = {data: leaves(each.value()) for data, each in distinct.items()}
    series = defaultdict(list)
    for each in valued:
        series[_origin(each)].append((each, items[each.data]))
    return series


def _candidates(series: dict[_Origin, list[_Held]]) -> list[_Held]:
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
    reports = _from_the_end(suite, program, calls, failed)
    spoilt: set[str] = set()
    for stage in suite.stages:
        state, is_spoilt = reports[stage.name].state, stage.name in spoilt
        if is_spoilt and state == "unmatched":
            reports[stage.name] = replace(reports[stage.name], state="downstream")
        if state == "unmatched" or (is_spoilt and state != "matched"):
            spoilt.update(stage.feeds)
    for name in _after_a_wrong_output(suite, calls[0].mark):
        if reports[name].state == "unmatched":
            reports[name] = replace(reports[name], state="downstream")
    return [reports[stage.name] for stage in suite.stages]


def _from_the_end(
    suite: Suite, program: Program, calls: list[_Call], failed: list[Mark]
) -> dict[str, StageReport]:
    """Each stage in the light of those that it feeds. What is in doubt stays unknown."""
    raised = [mark.outcome.raised for mark in failed if mark.outcome.raised]
    blamed = {(place.file, place.line) for each in raised for place in each.places}
    # Right numbers can fail by their shape or type alone, as row sums without keepdims do.
    erring = (mark.outcome.variables().variables for mark in failed if mark.outcome.raised)
    involved = {each.name for variables in erring for each in variables}
    # What a right value was computed from is right too, whether or not a variable holds it.
    right = _right_outputs(suite, [call.mark for call in calls])
    maybe_right: set[str] = set()
    reports = {}
    for stage in reversed(suite.stages):
        is_borne_out = not right.isdisjoint(stage.feeds)
        report, doubt = _match(stage, program, calls, is_borne_out)
        if report.variable or is_borne_out:
            right.add(stage.name)
        if doubt or not maybe_right.isdisjoint(stage.feeds):
            maybe_right.add(stage.name)
        is_suspect = (doubt or report.variable in involved) and not is_borne_out
        if report.state == "unmatched":
            if is_borne_out or stage.optional:
                report = replace(report, state="bypassed")
            elif stage.name in maybe_right or calls[0].has_left_early:
                report = _unknown(stage, calls[0])
        elif (report.file, report.line) in blamed or is_suspect:
            report = _unknown(stage, calls[0])
        reports[stage.name] = report
    return reports


def _after_a_wrong_output(suite: Suite, mark: Mark) -> set[str]:
    """The stages that lead only to later outputs, as a backward pass does after a wrong forward."""
    right = _right_outputs(suite, [mark])
    later = set(list(dropwhile(right.__contains__, suite.scenario.outputs))[1:])
    stages: set[str] = set()
    for stage in reversed(suite.stages):
        if stage.feeds and (later | stages).issuperset(stage.feeds):
            stages.add(stage.name)
    return stages


def _unknown(stage: Stage, shown: _Call) -> StageReport:
    expected = in_full(shown.values[stage.name]) if stage.name in shown.values else None
    return StageReport(stage.name, None, None, None, "unknown", stage.about, expected)


def _match(
    stage: Stage, program: Program, watched: list[_Call], is_borne_out: bool
) -> tuple[StageReport, bool]:
    """A report by the items alone, and whether there is a match that leaves room for doubt.

    That is one in another shape, in pieces, with the opposite sign, or one that could be chance.
    """
    found = {call: call.holders(stage) for call in watched if stage.name in call.values}
    calls = [call for call in found if found[call] or call.has_reached(stage)]
    unknown = _unknown(stage, watched[0])
    if watched[0] not in calls:
        return unknown, False
    evidence = {call: call.evidence(stage) for call in calls}
    # Calls may branch apart, so they need only agree on the name. The richest gives the line.
    names = set.intersection(*({each.name for each in found[call]} for call in calls))
    richest = max(calls, key=lambda call: len(set(evidence[call])))
    named = (each for each in found[richest] if each.name in names)
    real = (each for each in named if program.line(each.file, each.line) is not None)
    misshapen = {each: richest.is_misshapen(stage, each) for each in real}
    holder = min(misshapen, key=lambda e: (misshapen[e], e.role != "assigned"), default=None)
    if not holder:
        # Where only another input tells it from a variable, its value on this one would confuse.
        expected = None if found[watched[0]] else unknown.expected
        is_negated = all(call.holds_negative(stage) for call in calls)
        is_held = all(found[call] or call.holds_in_pieces(stage) for call in calls)
        return replace(unknown, state="unmatched", expected=expected), is_negated or is_held
    if not _rules_out_chance([item for items in evidence.values() for item in items]):
        return unknown, any(evidence.values())
    place = {"variable": holder.name[:80], "line": holder.line, "file": holder.file}
    caveat: Caveat | None = None
    if holder.role == "computed":
        caveat = "part of line"
    elif not is_borne_out and _is_named_once(program, holder):
        caveat = "unused"
    elif _is_changed_unseen(program, holder, richest.next_change(holder)):
        caveat = "changed"
    elif not is_borne_out and any(call.moves_on(stage, holder) for call in calls):
        caveat = "one pass"
    elif not is_borne_out and richest.is_piece(stage, holder):
        caveat = "in pieces"
    return replace(unknown, state="matched", caveat=caveat, **place), misshapen[holder]


def _is_named_once(program: Program, variable: Variable) -> bool:
    """Then nothing can read it."""
    code = "\n".join((program.helpers | program.parts).values())
    return re.findall(r"\w+", code).count(variable.name) == 1


def _is_changed_unseen(program: Program, holder: Variable, seen: Variable | None) -> bool:
    """Whether an array has new values on a later line of its function, which only reads it."""
    if not seen or not seen.name.isidentifier() or type(seen.value()) is not Array:
        return False
    between = [program.line(seen.file, at) or "" for at in range(holder.line, seen.line)[:500]]
    if seen.file != holder.file or not between or re.search(r"\bdef ", "\n".join(between)):
        return False
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        [statement] = ast.parse((program.line(seen.file, seen.line) or "").strip()).body
        if isinstance(statement, ast.Return | ast.Assign):
            nodes = list(ast.walk(statement))
            written = [n for n in nodes if isinstance(getattr(n, "ctx", None), ast.Store)]
            written += [n for n in nodes if isinstance(n, ast.keyword) and n.arg == "out"]
            names = (n.id for node in written for n in ast.walk(node) if isinstance(n, ast.Name))
            return seen.name not in names
    return False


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


def _same_when_sorted(due: _Items, got: _Items, tolerance: Tolerance) -> bool:
    if len(due) != len(got) or not all(type(item) is float for item in due + got):
        return False
    return same_items(sorted(due), sorted(got), tolerance)


def _same_in_any_order(due: _Items, got: _Items, tolerance: Tolerance) -> bool:
    """Zeros may stand among them, as np.bincount leaves them for the classes that don't occur."""
    allows = tolerance.allows_any
    if not all(other == 0 or any(allows(one, other) for one in due) for other in got):
        return False
    return all(any(allows(one, other) for other in got) for one in due)
