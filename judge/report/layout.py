"""What a report says to a learner, as styled lines. It is the same on a terminal and in a file."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from judge.comparison.wording import cut, named_sizes
from judge.report.code import wrap_code
from judge.report.lines import Line, colour, indented, labelled, points
from judge.report.model import Evidence, Finding, Report, Verdict
from judge.report.safe_text import one_line, visible
from judge.report.table import table

HEIGHT = 40
MAX_PRINTED_LINES = 8
MIN_PRINTED_LINES = 3
MAX_SNIPPET_LINES = 24


def lay_out(report: Report, width: int = 80, seconds: float | None = None) -> list[Line]:
    """To stay on one screen, groups with the same result are folded, then printed text is cut.

    As a last resort, blank lines go.
    """
    for printed_lines in range(MAX_PRINTED_LINES, MIN_PRINTED_LINES - 1, -1):
        sections = filter(None, _sections(report, width, printed_lines))
        below = [line for lines in sections for line in (*lines, [])] + [_footer(report, seconds)]
        revealed = any(case.evidence for case in report.cases)
        rows = table(report.groups, len(report.groups) if revealed else HEIGHT - len(below) - 5)
        lines = [_heading(report, width), [], *rows, *[[]] * bool(rows), *below]
        if len(lines) < HEIGHT or revealed:
            return lines
    blank = [at for at, line in enumerate(lines) if not line]
    excess = len(lines) - HEIGHT + 1
    dropped = blank[:excess] if excess <= len(blank) else []
    return [line for at, line in enumerate(lines) if at not in dropped]


def plain_text(report: Report, width: int = 80) -> str:
    """The whole report without styles, and without the cost of importing Rich."""
    return "".join("".join(text for text, _ in line) + "\n" for line in lay_out(report, width))


def _heading(report: Report, width: int) -> Line:
    title = cut(f" {one_line(report.title)}", width)
    return [
        (title, "bold"),
        (cut(f" · {one_line(report.submission)}", max(width - len(title), 20)), ""),
    ]


def _footer(report: Report, seconds: float | None) -> Line:
    score = "no score" if report.score is None else f"{points(report.score)}/{report.max_score:g}"
    took = "" if seconds is None else f" · {seconds:.2f} s"
    verdict = f" {report.verdict.words.capitalize()}"
    return [(verdict, f"bold {colour(report.verdict)}"), (f" · {score}{took}", "")]


def _sections(report: Report, width: int, printed_lines: int) -> Iterator[list[Line]]:
    if report.diagnosis:
        yield labelled("Likely cause", "bold yellow", [report.diagnosis.message], width)
    yield _each_labelled("Clue", "bold yellow", report.explanations, width)
    yield _findings(report.findings, width)
    example, printed = report.counterexample, ("Printed", report.printed)
    # A slip of form that every case has needs no input to show it.
    if example and {case.verdict for case in report.cases} != {Verdict.WRONG_FORMAT}:
        is_probe = all(case.name != example.case for case in report.cases)
        title = "Smallest failing input" if is_probe else f"Failing input, from {example.case}"
        # A checker's objection may be the diagnosis itself.
        told = report.diagnosis and report.diagnosis.message
        untold = [line for line in example.differences if line != told]
        yield _evidence(title, replace(example, differences=untold), width)
        printed = (
            ("Printed", example.printed) if example.printed else ("Printed earlier", printed[1])
        )
    yield _printed(*printed, width, printed_lines)
    shown = set()
    for case in report.cases:
        if case.evidence and case.hidden and case.message and case.group not in shown:
            shown.add(case.group)
            lines = _evidence(f"Hidden case {case.name}", case.evidence, width)
            yield lines + ([] if case.evidence.differences else indented(case.message, width))
            yield _printed("Printed", case.evidence.printed, width, printed_lines)
    yield _each_labelled("Note", "bold", report.notes, width)


def _each_labelled(label: str, style: str, paragraphs: list[str], width: int) -> list[Line]:
    return [line for text in paragraphs for line in labelled(label, style, [text], width)]


def _findings(findings: list[Finding], width: int) -> list[Line]:
    lines: list[Line] = []
    previous = None
    for finding in findings:
        label = "" if finding.verdict is previous else finding.verdict.words.capitalize()
        lines += [[]] * bool(label and previous)
        previous = finding.verdict
        lines += labelled(label, f"bold {colour(finding.verdict)}", [finding.message], width)
        # A comprehension has a frame of its own, on the line of the one before.
        for _, (frame, *_) in groupby(finding.traceback, lambda frame: (frame.file, frame.line)):
            inside = f", in {frame.function}" if frame.function.isidentifier() else ""
            place = f"{frame.file}, line {frame.line}{inside}"
            lines.append([(cut(f"   {one_line(place)}", width), "dim")])
            lines.append([(cut(f"     {one_line(frame.source)}", width), "cyan")])
    return lines


def _evidence(title: str, evidence: Evidence, width: int) -> list[Line]:
    sizes = one_line(named_sizes(evidence.sizes))
    # The code starts at the margin, so that it can be pasted into Python as it is.
    code = [part for line in evidence.snippet.split("\n") for part in wrap_code(line, width)]
    if len(code) > MAX_SNIPPET_LINES:
        code = ["# The input is too long to show here. It is in the report from --json."]
    lines: list[Line] = [[(f" {one_line(title)}", "bold"), (f"   {sizes}" * bool(sizes), "")]]
    lines += [[(visible(line), "cyan")] for line in code]
    return lines + [[]] * bool(evidence.differences) + _differences(evidence.differences, width)


def _differences(differences: list[str], width: int) -> list[Line]:
    """Expected above actual, so that the digits line up."""
    parts = [one_line(text).partition(": expected ") for text in differences]
    margin = 3 + max((len(place) for place, found, _ in parts if found), default=0)
    lines: list[Line] = []
    for text, (place, _, values) in zip(differences, parts, strict=True):
        due, found, got = values.rpartition(", got ")
        if found and margin + 11 + max(len(due), len(got)) <= width:
            lines.append([(f" {place}".ljust(margin), ""), (" expected  ", "dim"), (due, "green")])
            lines.append([(" " * margin, ""), (" got       ", "dim"), (got, "red")])
        elif "values differ, first at" in text and margin + 1 + len(text) <= width:
            lines.append([(" " * (margin + 1), ""), (one_line(text), "dim")])
        else:
            lines += indented(text, width)
    return lines


def _printed(label: str, text: str, width: int, room: int) -> list[Line]:
    lines = visible(text).rstrip().split("\n") if text.strip() else []
    if len(lines) > room:
        lines[room - 1 :] = [f"... and {len(lines) - room + 1} more lines"]
    return labelled(label, "bold", lines, width, wrap=False)
