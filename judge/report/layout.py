"""What a report says to a learner, as styled lines. It is the same on a terminal and in a file."""

import re
import textwrap
from collections.abc import Iterator

from judge.report.code import wrap_code
from judge.report.model import Evidence, Finding, GroupReport, Report, Verdict
from judge.report.safe_text import one_line, visible

Line = list[tuple[str, str]]  # pieces of text, each with a Rich style

COLUMNS = ("Cases", "Passed", "Result", "Points")
MAX_PRINTED_LINES = 12
MAX_SNIPPET_LINES = 24
_LABEL_WIDTH = 16
_COLOURS = {Verdict.ACCEPTED: "green", Verdict.WRONG_FORMAT: "yellow", Verdict.NOT_RUN: "dim"}


def colour(verdict: Verdict) -> str:
    return _COLOURS.get(verdict, "red")


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def heading(report: Report) -> Line:
    return [(f" {one_line(report.title)}", "bold"), (f" · {one_line(report.submission)}", "")]


def row(group: GroupReport) -> tuple[str, str, str, str]:
    earned = "–"
    if group.points is not None and group.max_points is not None:
        earned = f"{points(group.points)}/{points(group.max_points)}"
    return one_line(group.name), f"{group.passed}/{group.total}", group.verdict.words, earned


def footer(report: Report, seconds: float | None = None) -> Line:
    score = "no score" if report.score is None else f"{points(report.score)}/{report.max_score:g}"
    took = "" if seconds is None else f" · {seconds:.2f} s"
    verdict = f" {report.verdict.words.capitalize()}"
    return [(verdict, f"bold {colour(report.verdict)}"), (f" · {score}{took}", "")]


def body(report: Report, width: int) -> list[Line]:
    """All that stands between the table and the footer. Each section ends in a blank line."""
    return [line for lines in _sections(report, width) if lines for line in (*lines, [])]


def plain_text(report: Report, width: int = 80) -> str:
    """The whole report without styles, and without the cost of importing Rich."""
    rows = [COLUMNS, *map(row, report.groups)] if report.groups else []
    first = max((len(cells[0]) for cells in rows), default=0)
    table = [f"  {a:<{first}}   {b:>6}   {c:<14}   {d:>11}" for a, b, c, d in rows]
    top, *rest = (
        "".join(text for text, _ in line)
        for line in (heading(report), *body(report, width), footer(report))
    )
    return "\n".join([top, "", *table, *[""] * bool(table), *rest, ""])


def _sections(report: Report, width: int) -> Iterator[list[Line]]:
    causes = [report.diagnosis.message] if report.diagnosis else report.explanations
    label = "Likely cause" if report.diagnosis else "Pattern"
    yield _labelled(label, "bold yellow", causes, width)
    yield _findings(report.findings, width)
    example = report.counterexample
    # A slip of form is the same on every input, so showing one would add nothing.
    if example and report.verdict is not Verdict.WRONG_FORMAT:
        is_probe = all(case.name != example.case for case in report.cases)
        yield _evidence("Smallest failing input" if is_probe else example.case, example, width)
        yield _printed(
            example.printed or report.printed, width, "" if example.printed else " earlier"
        )
    else:
        yield _printed(report.printed, width, "")
    shown = set()
    for case in report.cases:
        if case.evidence and case.hidden and case.message and case.group not in shown:
            shown.add(case.group)
            lines = _evidence(f"Hidden case {case.name}", case.evidence, width)
            yield lines + ([] if case.evidence.differences else _indented([case.message], width))
            yield _printed(case.evidence.printed, width, "")
    yield _labelled("Note", "bold", report.notes, width)


def _labelled(label: str, style: str, paragraphs: list[str], width: int) -> list[Line]:
    lines = [line for text in paragraphs for line in _wrap(text, width - _LABEL_WIDTH - 1)]
    return [
        [(f" {'' if number else label:<{_LABEL_WIDTH}}", style), (line, "")]
        for number, line in enumerate(lines)
    ]


def _findings(findings: list[Finding], width: int) -> list[Line]:
    lines: list[Line] = []
    previous = None
    for finding in findings:
        label = "" if finding.verdict is previous else finding.verdict.words.capitalize()
        previous = finding.verdict
        lines += _labelled(label, f"bold {colour(finding.verdict)}", [finding.message], width)
        for frame in finding.traceback:
            inside = f", in {frame.function}" if frame.function.isidentifier() else ""
            place = f"{frame.file}, line {frame.line}{inside}"
            lines.append([(_cut(f"   {one_line(place)}", width), "dim")])
            lines.append([(_cut(f"     {one_line(frame.source)}", width), "cyan")])
    return lines


def _evidence(title: str, evidence: Evidence, width: int) -> list[Line]:
    sizes = ", ".join(f"{name}={size}" for name, size in evidence.sizes.items())
    # The code starts at the margin, so that it can be pasted into Python as it is.
    code = [part for line in evidence.snippet.split("\n") for part in wrap_code(line, width)]
    if len(code) > MAX_SNIPPET_LINES:
        code = ["# The input is too long to show here. It is in the report from --json."]
    lines: list[Line] = [[(f" {one_line(title)}", "bold"), (f"   {sizes}" * bool(sizes), "")]]
    lines += [[(visible(line), "cyan")] for line in code]
    return lines + _indented(evidence.differences, width)


def _indented(paragraphs: list[str], width: int) -> list[Line]:
    """A closing remark in brackets moves to the next line whole, if it doesn't fit."""
    fitted = [
        text if len(text) <= width - 3 else re.sub(r" (\([^()]*\))$", r"\n  \1", text)
        for text in paragraphs
    ]
    return [[(f"   {line}", "")] for text in fitted for line in _wrap(text, width - 3)]


def _printed(text: str, width: int, when: str) -> list[Line]:
    lines = visible(text).rstrip().split("\n") if text.strip() else []
    if (more := len(lines) - MAX_PRINTED_LINES) > 1:
        lines[MAX_PRINTED_LINES:] = [f"... and {more} more lines"]
    title: list[Line] = [[(f" Printed{when}", "bold")]] if lines else []
    return title + [[(_cut(f"   {line}", width), "dim")] for line in lines]


def _wrap(text: str, width: int) -> list[str]:
    width = max(width, 20)
    return [
        part
        for line in visible(text).split("\n")
        for part in (
            [line] if len(line) <= width else textwrap.wrap(line, width, break_on_hyphens=False)
        )
    ]


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."
