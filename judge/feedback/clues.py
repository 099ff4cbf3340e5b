"""Explains wrong values without help from the author, output by output."""

import re
from collections import defaultdict
from contextlib import suppress

from judge.comparison.form import MISSING
from judge.comparison.numbers import agree, outputs
from judge.feedback.code import CodeLine, graded_lines, names_in
from judge.feedback.relations import OutputPair, relation
from judge.grading.marking import Mark
from judge.report.model import Verdict
from judge.sandbox.facts import Loading, Outcome, Place, Program
from judge.suite.model import Suite
from judge.values.model import Array, Value, unwrap
from judge.values.printing import ValuePath, name_of
from judge.values.walk import is_finite, leaves
from judge.values.wire import WireError, decode
from judge.wording import another_input, listed

MAX_OUTPUTS = 8
_CONSTANT_MAKERS = {"np", "numpy", "torch", "math", "float", "int", "None", "True", "False"}
_NO_VARIABLES = r"""'[^']*'|"[^"]*"|\.\w+|\w+=|\b\d\w*"""  # strings, attributes, keywords, numbers
_REPEATED_LIST = r"= *\[\[(?!.*\*.*\bfor\b).*\] *\*"  # as in rows = [[0] * m] * n
UNREPEATABLE = (
    "The same input gave two different results. Look for random numbers, np.empty, or something "
    "that one call changes for the next."
)


def on_all(suite: Suite, program: Program, marks: list[Mark]) -> list[str]:
    """What holds on all of these calls, each of which may be shown."""
    # A checker's expected values are only one of many right answers.
    compared = [] if suite.checker else _compare_outputs(suite, marks)
    if suite.scenario.uses_torch and not any(mark.slips for mark in marks):
        from judge.feedback.pytorch import wrong_value_clues

        samples = _samples(suite, marks).items()
        wrong = {name_of(name) for name, calls in samples if not all(c.right for c in calls)}
        compared += wrong_value_clues(suite.scenario, graded_lines(program, suite.names), wrong)
    return compared


def on_one(suite: Suite, program: Program, marks: list[Mark], shown: Mark | None) -> list[str]:
    """What one call shows, which is if possible the one displayed."""
    return _shared_rows(suite, program, shown) + _non_finite(program, marks, shown)


def unrepeatable(suite: Suite, failed: list[Mark], watched: dict[str, Outcome]) -> list[str]:
    """A watched call is a second try at the same input."""
    for mark in [] if suite.checker else failed:
        first, again = mark.outcome.returned, watched.get(mark.case.name, mark.outcome).returned
        if first and again and first != again and _differ(first, again, suite):
            return [UNREPEATABLE]
    return []


def early_return(suite: Suite, program: Program, watched: Outcome | None) -> list[str]:
    """Where the counterexample takes a way out that is meant for a special case."""
    if not watched or watched.returned is None or suite.scenario.source:
        return []
    last = [each for each in watched.variables().variables[-1:] if each.role == "left early"]
    lines = [_line_at(program, Place(each.file, each.line)) for each in last]
    return [
        f"On the input below it returns early, at {line.quoted}"
        for line in lines
        if line and _returns_a_constant(line.text)
    ]


def _line_at(program: Program, place: Place) -> CodeLine | None:
    text = program.line(place.file, place.line)
    return None if text is None else CodeLine(place.file, place.line, text)


def _returns_a_constant(line: str) -> bool:
    """A branch that returns something computed may only pass on a fault from another line."""
    found = re.search(r"\breturn\b([^#]*)", line[:200])
    if not found or sum(map(found[1].count, "([{")) != sum(map(found[1].count, ")]}")):
        return False
    return _CONSTANT_MAKERS.issuperset(names_in(re.sub(_NO_VARIABLES, "", found[1])))


def _differ(one: bytes, other: bytes, suite: Suite) -> bool:
    with suppress(WireError):
        pairs = zip(leaves(decode(one)), leaves(decode(other)), strict=False)
        floats = [(a, b) for a, b in pairs if type(a) is float and type(b) is float]
        return not all(suite.tolerance.allows(a, b) for a, b in floats)
    return False


def changed_defaults(suite: Suite, loading: Loading) -> list[str]:
    """A default such as None isn't compared, since it may stand for the right one."""
    signature = loading.definitions[suite.names[0]].signature
    if suite.scenario.source or not signature:
        return []
    optional = zip(suite.parameters[signature.required :], signature.defaults, strict=False)
    return [
        f"The default of {name} is {own[:80]} in this file, but {due} in the problem."
        for name, own in optional
        if own and (due := suite.defaults.get(name)) and not _is_same_literal(own, due)
    ]


def _is_same_literal(one: str, other: str) -> bool:
    try:
        return float(one) == float(other)
    except ValueError:
        return one == other


def _compare_outputs(suite: Suite, marks: list[Mark]) -> list[str]:
    if () in suite.open_dicts:  # its keys name no outputs
        return []
    samples = _samples(suite, marks)
    wrong = [name for name, calls in samples.items() if not all(call.right for call in calls)]
    if not wrong or len(samples) > MAX_OUTPUTS:
        return []
    related = defaultdict(list)
    for name in wrong:
        if words := relation(suite, samples[name]):
            related[words].append(name_of(name) if name else "the result")
    lines = [_filled(sentence, names) for sentence, names in related.items()]
    # An output that some call never gave isn't known to be right.
    due = sum(not mark.case.raises and mark.verdict is not Verdict.NOT_RUN for mark in marks)
    misshapen = {slip.path[:1] for mark in marks for slip in mark.slips if not slip.convertible}
    known = (name for name in samples if name not in misshapen and len(samples[name]) == due)
    if right := [name_of(name) for name in known if name not in wrong]:
        named = sum(map(len, related.values())) == len(wrong)
        contrast = "" if named else _filled(", but {names} {verb} wrong", [*map(name_of, wrong)])
        lines.append(_filled("{names} {verb} right", right) + f"{contrast}.")
    return [f"On the small inputs tried, {line}" for line in lines]


def _samples(suite: Suite, marks: list[Mark]) -> dict[ValuePath, list[OutputPair]]:
    samples = defaultdict(list)
    for mark in marks:
        if (mark.outcome.returned is None and mark.value is MISSING) or mark.case.raises:
            continue
        expected = mark.case.expected
        returned = outputs(mark.value, expected)
        for name, due in outputs(expected, expected).items():
            got = returned[name]
            is_whole = got is not MISSING and (mark.is_convertible or MISSING not in leaves(got))
            right = is_whole and (not mark.wrong or agree(due, got, suite.tolerance))
            if got is MISSING:  # a wrong shape may still hold the right numbers
                got = _misshapen(mark, name)
            if got is not MISSING:
                samples[name].append(OutputPair(mark.case, due, got, right))
    return samples


def _misshapen(mark: Mark, name: ValuePath) -> Value:
    with suppress(LookupError, TypeError, WireError):
        got = unwrap(outputs(unwrap(mark.outcome.value()), mark.case.expected)[name])
        if type(got) is Array:
            return got
    return MISSING


def _shared_rows(suite: Suite, program: Program, shown: Mark | None) -> list[str]:
    """The values and the code must both show it."""
    for name, [pair] in _samples(suite, [shown] if shown and shown.wrong else []).items():
        if _has_equal_rows(pair.actual) and not _has_equal_rows(pair.expected):
            return [
                f"All rows of {name_of(name) if name else 'the result'} are equal. A list of lists "
                f"that is made with * holds one list several times, as at {line.quoted}"
                for line in graded_lines(program, suite.names)
                if re.search(_REPEATED_LIST, line.text[:200])
            ][:1]
    return []


def _has_equal_rows(value: Value) -> bool:
    rows = value.tolist() if type(value) is Array else value
    is_nested = type(rows) is list and len(rows) > 1 and type(rows[0]) is list
    return is_nested and rows.count(rows[0]) == len(rows)


def _non_finite(program: Program, marks: list[Mark], shown: Mark | None) -> list[str]:
    for mark in sorted(marks, key=lambda mark: mark is not shown):
        if mark.wrong and not is_finite(mark.value) and is_finite(mark.case.expected):
            opening = "The" if mark is shown else f"{another_input(mark.case.sizes)}, the"
            line = f"{opening} result holds NaN or inf."
            warned = mark.outcome.warned
            if warned and (place := _line_at(program, warned.place)):
                line += (
                    f' NumPy\'s first warning was "{warned.message[:200]}". Check both the line '
                )
                line += f"and the values that reach it, at {place.quoted}"
            return [line]
    return []


def _filled(sentence: str, names: list[str]) -> str:
    return sentence.format(names=listed(names), verb="are" if len(names) > 1 else "is")
