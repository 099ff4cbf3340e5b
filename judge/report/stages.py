"""Shows how far a submission gets through a problem's stages."""

from judge.report.lines import MARGIN, Line, labelled
from judge.report.model import Report, StageReport
from judge.report.safe_text import one_line
from judge.wording import cut

_LABEL = "How far it gets"
_MAX_NAME = 26
_MAX_EXPLAINED = 2
_ALL_MATCH = (
    "These values match on the inputs tried. Look at the other steps, and at how these values "
    "are used."
)
_PARTS_MATCH = (
    "Only these values are known to match, and not all that their lines do. Look at those lines "
    "too, as well as the other steps."
)
_OTHER_ROUTE = "If your code has such a step, check it first. If not, the fault may come later."
_CAVEATS = {
    "one pass": ", on one pass",
    "in pieces": ", in pieces",
    "unused": ", never used",
    "changed": ", changed later",
}
_CHANGED = (
    "{} holds other values by the time it is used, though nothing assigns to it. Look for a change "
    "in place through another name: after b = a, both are one array."
)


def stage_lines(report: Report, width: int) -> list[Line]:
    """The matches, and the first stages without one. Later ones may only follow from those.

    They are only for wrong values. A named cause, a traceback or a wrong shape is surer than a
    match or the lack of one, so it stands alone.
    """
    told = [stage for stage in report.stages if stage.state in ("matched", "unmatched")]
    unmatched = [stage for stage in told if stage.state == "unmatched"]
    example = report.counterexample
    if not told or report.diagnosis or not (example and example.differences):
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
    if not unmatched and not changed:
        advice = _PARTS_MATCH if any(stage.caveat for stage in told) else _ALL_MATCH
        return lines + labelled("", "", [advice], width)
    definitions = list(filter(None, map(_definition, unmatched[:_MAX_EXPLAINED])))
    comments = changed + definitions if changed else [*definitions, _OTHER_ROUTE]
    return lines + labelled("", "", [" ".join(comments)], width)


def _holder(stage: StageReport, with_file: bool, room: int) -> str:
    if stage.variable is None:
        return "none of your variables"
    place = one_line(f"{stage.file}, line {stage.line}" if with_file else f"line {stage.line}")
    if stage.caveat == "part of line":
        return f"part of {place}: {one_line(stage.variable)}"
    end = f", {place}{_CAVEATS.get(stage.caveat or '', '')}"
    return cut(f"your {one_line(stage.variable)}", max(room - len(end), 12)) + end


def _definition(stage: StageReport) -> str:
    value = stage.expected and f"for the input below, {stage.expected}"
    words = "; ".join(filter(None, [stage.about.rstrip("."), value]))
    return words and f"{stage.name}: {words}."
