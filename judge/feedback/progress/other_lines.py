"""Lists what the lines of a failing program gave, apart from those that are accounted for.

A stage without a match can't say which line is wrong, since right code may go round it. So no
line is picked: the learner gets the values of all that are left.
"""

import re
from types import NoneType

from judge.comparison.numbers import outputs
from judge.feedback.code import is_in_a_constructor, names_in
from judge.feedback.progress.items import Items
from judge.feedback.progress.watched import Origin, WatchedCall, origin
from judge.report.model import LineReport, StageReport
from judge.sandbox.facts import Program, Variable
from judge.suite.model import Suite
from judge.values.model import Opaque
from judge.values.printing import compact, name_of
from judge.values.walk import leaves
from judge.wording import cut

MAX_LINES = 20
MAX_VALUES = 4
MAX_VALUE = 200  # characters

_Place = tuple[str, int]

# These lines mostly hold counters, tests and the values of other lines.
_STEERING = r"\s*(for|while|if|elif|assert|with|print)\b"
_LITERAL = r"""\s*[\w.]+ *= *('[^']*'|"[^"]*") *$"""
_UNSET = r".*\.empty(_like)?\("
_SIZES = r"[\w\s,]*= *(len\(\w+\)|\w+\.(shape|size)\S*) *$"


def other_lines(
    suite: Suite, program: Program, calls: list[WatchedCall], stages: list[StageReport]
) -> list[LineReport]:
    """With the values of the first call. The others show up a line that only suits that one."""
    if not calls:
        return []
    places = {(file, line) for call in calls for file, line, _, _ in call.series}
    texts = {place: program.line(*place) or "" for place in places}
    left = {each for call in calls for each in _unaccounted(suite, call, stages, texts)}
    reports: dict[_Place, LineReport] = {}
    for product in _products(suite, calls[0]):
        file, line, name, _ = product
        if product in left and _is_telling(calls[0], product, texts[file, line]):
            values = values_of(calls[0], product)
            reports.setdefault((file, line), LineReport(file, line, name[:80], values))
        if len(reports) == MAX_LINES:
            break
    # A scenario mostly replaces the first weights, and only the first lines may fit the screen.
    return sorted(reports.values(), key=lambda e: is_in_a_constructor(program, e.file, e.line))


def values_of(call: WatchedCall, product: Origin) -> list[str]:
    passes = call.series[product]
    values = [cut(compact(each.value()), MAX_VALUE) for each, _ in passes[:MAX_VALUES]]
    return [*values, "..."] if passes[MAX_VALUES:] else values


def _products(suite: Suite, call: WatchedCall) -> list[Origin]:
    """What each line assigns, or else the last thing that it computes, in the order of time.

    A line may compute several outputs, and then a wrong one counts.
    """
    assigning = {each[:2] for each in call.series if each[3] == "assigned"}
    wrong = call.only_ever(_wrong_outputs(call), suite.tolerance)
    computed = (each for each in call.series if each[:2] not in assigning)
    last = {each[:2]: each for each in sorted(computed, key=wrong.__contains__)}
    return [each for each in call.series if each[3] == "assigned" or last.get(each[:2]) == each]


def _is_telling(call: WatchedCall, product: Origin, text: str) -> bool:
    """Not what the line plainly says, an object, an entry that it doesn't spell, or first zeros."""
    name, passes = product[2], call.series[product]
    if any(re.match(pattern, text[:200]) for pattern in (_STEERING, _SIZES, _LITERAL, _UNSET)):
        return False
    if product[3] == "computed" and set(map(type, call.items_of(product))) == {NoneType}:
        return False
    if not set(names_in(text)).issuperset(names_in(name)[:2]):
        return False
    if not text or any(type(item) is Opaque for _, items in passes for item in items):
        return False
    first, *later = (each for each in call.series if each[2] == name)
    return any(call.items_of(product)) or product != first or not later


def _unaccounted(
    suite: Suite, call: WatchedCall, stages: list[StageReport], texts: dict[_Place, str]
) -> set[Origin]:
    """What is no input, matched stage or right output, and feeds neither of the last two."""
    sure = {s.name for s in stages if s.variable and s.caveat in (None, "part of line")}
    matched = [stage for stage in suite.stages if stage.name in sure & call.values.keys()]
    right = {origin(holder) for stage in matched for holder in call.holders(stage)}
    right |= call.only_ever([*call.right_outputs.values()], suite.tolerance)
    right -= call.only_ever(_wrong_outputs(call), suite.tolerance)  # as when a last step is lacking
    feeding: set[str] = set()
    left: set[Origin] = set()
    for each in (each for each in reversed(call.variables) if each.data):
        is_feeding = each.role == "assigned" and feeding.issuperset(names_in(each.name))
        if origin(each) in right or is_feeding:
            feeding.update(_read_for(each, texts))
        else:
            left.add(origin(each))
    return left - call.only_ever(call.inputs, suite.tolerance)


def _wrong_outputs(call: WatchedCall) -> list[Items]:
    returned = outputs(call.mark.value, call.mark.case.expected).items()
    return [leaves(value) for path, value in returned if name_of(path) not in call.right_outputs]


def _read_for(variable: Variable, texts: dict[_Place, str]) -> list[str]:
    is_whole_line = variable.role == "assigned"
    return names_in(texts[variable.file, variable.line] if is_whole_line else variable.name)
