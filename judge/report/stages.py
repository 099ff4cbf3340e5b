"""Shows how far a submission gets through a problem's stages, and what its other lines gave.

It says what was seen, and never where to look: a matched line may be wrong, and a missing stage
may be no fault.
"""

from itertools import takewhile

from judge.report.lines import MARGIN, Line, labelled
from judge.report.model import Counterpart, LineReport, Report, StageReport
from judge.report.safe_text import one_line
from judge.wording import cut, listed

_LABEL = "How far it gets"
_MAX_NAME = 26
_MAX_EXPLAINED = 2
_MAX_OPEN = 3
_MAX_VALUES = 100  # characters
_MATCHES = "This goes by a few small inputs, so a line that holds a match may still be at fault."
_UNMATCHED = (
    "This goes by a few inputs, and right code needn't store a step. If yours looks right, check "
    "what comes before and after it."
)
_ON_PURPOSE = "If that is on purpose, look at what you do with it next."
_OPEN = "Not found, though right code may skip it: {}, for the input below."
_ONLY_FLOATS = "An array of ints can't hold them."
_SOME_LINES = "What some of your lines give for the input below:"
_CAVEATS = {
    "one pass": ", on one pass",
    "in pieces": ", in pieces",
    "unused": ", never used",
    "changed": ", changed later",
}
_PARTINGS = {
    "differs": "differs from ",
    "stops short": "is unfinished in ",
    "differs elsewhere": "can differ from ",
}
_CHANGED = (
    "{} holds other values by the time it is used, though nothing assigns to it. An array can "
    "change in place, as when it has a second name, or is where a function writes its result."
)


def stage_lines(report: Report, width: int) -> list[Line]:
    """The matches, and the first stages without one. Later ones may only follow from those."""
    told = [stage for stage in report.stages if stage.state in ("matched", "unmatched")]
    unmatched = [stage for stage in told if stage.state == "unmatched"]
    if not _is_unexplained(report):
        return []
    if not told:
        return labelled("Steps", "bold", _open_steps(report.stages), width)
    files = {stage.file for stage in told} - {None, report.submission}
    column = min(max(len(one_line(stage.name)) for stage in told), _MAX_NAME) + 3
    room = width - MARGIN - column
    rows = [
        cut(one_line(stage.name), _MAX_NAME).ljust(column) + _holder(stage, bool(files), room)
        for stage in told
    ]
    lines = labelled(_LABEL, "bold", rows, width, wrap=False)
    changed = [_CHANGED.format(stage.variable) for stage in told if stage.caveat == "changed"][:1]
    comments = changed + [" ".join(_about(stage, report)) for stage in unmatched[:_MAX_EXPLAINED]]
    comments += _open_steps(report.stages)
    comments.append("" if changed else _UNMATCHED if unmatched else _MATCHES)
    return lines + labelled("", "", [*filter(None, comments)], width)


def value_lines(report: Report, width: int, room: int) -> list[Line]:
    """The first lines' values. The rest are named, as to leave one out would seem to clear it."""
    if not report.other_lines or not _is_unexplained(report):
        return []
    with_file = any(each.file != report.submission for each in report.other_lines)
    places = [_place(each.file, each.line, with_file) for each in report.other_lines]
    shown = room - 1 if len(places) > room else len(places)
    column = max(map(len, places[:shown])) + 3
    rows = [
        place.ljust(column) + _values(each, width - MARGIN - column)
        for place, each in zip(places[:shown], report.other_lines, strict=False)
    ]
    lines = labelled("Your values", "bold", [_SOME_LINES, *rows], width, wrap=False)
    more = [f"Those of {listed(places[shown:])} are in the JSON report."] if places[shown:] else []
    return lines + labelled("", "", more, width)


def _is_unexplained(report: Report) -> bool:
    """Whether values are wrong. A named cause, a traceback or a wrong shape stands alone."""
    example = report.counterexample
    return bool(not report.diagnosis and example and example.differences)


def _values(line: LineReport, room: int) -> str:
    values = one_line(", then ".join(line.values))
    return f"{cut(one_line(line.variable), max(room - len(values) - 3, room // 3, 12))} = {values}"


def _place(file: str | None, line: int | None, with_file: bool) -> str:
    return one_line(f"{file}, line {line}" if with_file else f"line {line}")


def _holder(stage: StageReport, with_file: bool, room: int) -> str:
    if own := stage.counterpart:
        place = _place(own.file, own.line, with_file)
        start = _PARTINGS[own.how]
        if own.is_expression:
            return f"{start}part of {place}"
        return start + _your(own.variable, f", {place}", room - len(start))
    if stage.variable is None:
        return "not found on every input" if stage.caveat else "none of your variables"
    place = _place(stage.file, stage.line, with_file)
    if stage.caveat == "part of line":
        return f"part of {place}: {one_line(stage.variable)}"
    return _your(stage.variable, f", {place}{_CAVEATS.get(stage.caveat or '', '')}", room)


def _your(variable: str, end: str, room: int) -> str:
    return cut(f"your {one_line(variable)}", max(room - len(end), 12)) + end


def _about(stage: StageReport, report: Report) -> list[str]:
    """A match on the input shown may be chance, so it is never said to be right there."""
    own, like = stage.counterpart, stage.likeness
    value = None if stage.caveat else stage.expected and f"for the input below, {stage.expected}"
    words = "; ".join(filter(None, [stage.about.rstrip("."), value]))
    sentences = [f"{stage.name}: {words}."] if words else []
    if like and (not own or (own.line, own.variable) == (like.line, like.variable)):
        place = _place(like.file, like.line, like.file != report.submission)
        your = "On some inputs, your" if stage.caveat else "Your"
        sentences += [
            f"{your} {one_line(like.variable)}, {place}, is that {like.how}.",
            _ONLY_FLOATS if like.how == "without its fractions" else _ON_PURPOSE,
        ]
    elif own:
        sentences.append(f"Your {one_line(own.variable)} {_where_it_parts(stage, own)}.")
    return sentences


def _open_steps(stages: list[StageReport]) -> list[str]:
    """Those that right code may skip, up to the first that it can't. Any may hold the fault."""
    earlier = takewhile(lambda stage: stage.state not in ("unmatched", "downstream"), stages)
    steps = [f"{one_line(s.name)} = {s.expected}" for s in earlier if s.is_open and s.expected]
    return [_OPEN.format(listed(steps[:_MAX_OPEN]))] if steps else []


def _where_it_parts(stage: StageReport, own: Counterpart) -> str:
    if own.how == "differs elsewhere":
        return "differs from that on another input than the one below"
    if own.how == "stops short":
        return "has only the start of that"
    values = one_line(", then ".join(own.values))
    here = f"here it is {values}" if stage.expected and len(values) <= _MAX_VALUES else "not here"
    return f"is that on other inputs, but {here}"
