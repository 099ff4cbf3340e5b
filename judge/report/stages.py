"""Shows how far a submission gets through a problem's stages."""

from judge.report.lines import Line, labelled
from judge.report.model import Report, StageReport
from judge.report.safe_text import one_line
from judge.wording import cut, listed

_LABEL = "How far it gets"
_MAX_NAME = 26
_CAVEAT = "A step that you merge with another may be right: give it a variable and check again."


def stage_lines(report: Report, width: int) -> list[Line]:
    """The matches, and the first stage without one. Later ones may only follow from that."""
    told = [stage for stage in report.stages if stage.state in ("matched", "unmatched")]
    unmatched = [stage for stage in told if stage.state == "unmatched"]
    has_raised = any(finding.traceback for finding in report.findings)
    # Without any match, the stages add nothing to a cause or a traceback.
    if not told or (told == unmatched and (report.diagnosis or has_raised)):
        return []
    files = {stage.file for stage in told} - {None, report.submission}
    column = min(max(len(one_line(stage.name)) for stage in told), _MAX_NAME) + 3
    rows = [
        cut(one_line(stage.name), _MAX_NAME).ljust(column) + _holder(stage, bool(files))
        for stage in told
        if stage not in unmatched[1:]
    ]
    lines = labelled(_LABEL, "bold", rows, width, wrap=False)
    if report.diagnosis or has_raised:
        return lines
    return lines + labelled("", "", [_comment(unmatched)], width)


def _holder(stage: StageReport, with_file: bool) -> str:
    if stage.variable is None:
        return "none of your variables"
    file = f"{stage.file}, " if with_file else ""
    return one_line(f"your {stage.variable}, {file}line {stage.line}")


def _comment(unmatched: list[StageReport]) -> str:
    if not unmatched:
        return "Those values are right, so look at what is done with them."
    first, *later = unmatched
    sentences = [
        first.about and f"{first.name}: {first.about.rstrip('.')}.",
        first.expected and f"For the input below, that is {first.expected}.",
        later and f"No match for {listed([each.name for each in later])} either.",
        _CAVEAT,
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)
