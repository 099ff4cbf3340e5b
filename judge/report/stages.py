"""Shows how far a submission gets through a problem's stages, and what its other lines gave.

It says what was seen, and never where to look: a matched line may be wrong, and a missing stage
may be no fault.
"""

from judge.report.lines import MARGIN, Line, labelled
from judge.report.model import LineReport, Report, StageReport
from judge.report.safe_text import one_line
from judge.wording import cut, listed

_LABEL = "How far it gets"
_MAX_NAME = 26
_MAX_EXPLAINED = 2
_ALL_MATCH = "A line that holds a match may still be at fault."
_OTHER_ROUTE = "Your own step may be right, but get a wrong input or be folded into another."
_SOME_LINES = "What some of your lines give for the input below:"
_CAVEATS = {
    "one pass": ", on one pass",
    "in pieces": ", in pieces",
    "unused": ", never used",
    "changed": ", changed later",
}
_CHANGED = (
    "{} holds other values by the time it is used, though nothing assigns to it. An array can "
    "change in place through another name: after b = a, both are one array."
)


def stage_lines(report: Report, width: int) -> list[Line]:
    """The matches, and the first stages without one. Later ones may only follow from those."""
    told = [stage for stage in report.stages if stage.state in ("matched", "unmatched")]
    unmatched = [stage for stage in told if stage.state == "unmatched"]
    if not told or not _is_unexplained(report):
        return []
    files = {stage.file for stage in told} - {None, report.submission}
    column = min(max(len(one_line(stage.name)) for stage in told), _MAX_NAME) + 3
    room = width - MARGIN - column
    rows = [
        cut(one_line(stage.name), _MAX_NAME).ljust(column) + _holder(stage, bool(files), room)
        for stage in told
    ]
    lines = labelled(_LABEL, "bold", rows, width, wrap=False)
    changed = [_CHANGED.format(stage.variable) for stage in told if stage.caveat == "changed"][:1]
    definitions = [each for stage in unmatched[:_MAX_EXPLAINED] for each in _about(stage, report)]
    comments = changed + definitions
    if not changed:
        comments.append(_OTHER_ROUTE if unmatched else _ALL_MATCH)
    return lines + labelled("", "", [" ".join(comments)], width)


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
    if stage.variable is None:
        return "none of your variables"
    place = _place(stage.file, stage.line, with_file)
    if stage.caveat == "part of line":
        return f"part of {place}: {one_line(stage.variable)}"
    end = f", {place}{_CAVEATS.get(stage.caveat or '', '')}"
    return cut(f"your {one_line(stage.variable)}", max(room - len(end), 12)) + end


def _about(stage: StageReport, report: Report) -> list[str]:
    value = stage.expected and f"for the input below, {stage.expected}"
    if stage.caveat == "another input":
        value = "it is missing on another input than the one below"
    words = "; ".join(filter(None, [stage.about.rstrip("."), value]))
    sentences = [f"{stage.name}: {words}."] if words else []
    if like := stage.likeness:
        place = _place(like.file, like.line, like.file != report.submission)
        sentences.append(f"Your {one_line(like.variable)}, {place}, is that {like.how}.")
    return sentences
