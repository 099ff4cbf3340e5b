"""What a report says to a learner, as styled lines. It is the same on a terminal and in a file."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from judge.comparison.contrast import Contrast
from judge.report.code import wrap_code
from judge.report.lines import Line, colour, indented, labelled, points
from judge.report.model import Evidence, Finding, Report
from judge.report.safe_text import one_line, visible
from judge.report.stages import stage_lines, value_lines
from judge.report.table import TableRow, as_lines, folded, rows_of
from judge.wording import cut, named_sizes

HEIGHT = 40
MAX_LISTED = 8  # lines of printed text, and of the program's values
MIN_LISTED = 3
MAX_SNIPPET_LINES = 36
_BY_RESULTS = "(This goes by your results on a few inputs, not by your code.)"
_AROUND_ROWS = 6  # the heading, the table's titles, the footer and three blank lines


class Screen(Struct, frozen=True):
    """The cause comes first, and the table last, beside the score that it adds up to."""

    above: list[Line]
    rows: list[TableRow]
    footer: Line

    @property
    def lines(self) -> list[Line]:
        """With the table as plain text."""
        table = [*as_lines(self.rows), []] if self.rows else []
        return [*self.above, *table, self.footer]


def lay_out(report: Report, width: int = 80, seconds: float | None = None) -> Screen:
    """To stay on one screen, more groups are folded, and printed text and values are cut.

    Then the lines' values go, the stages if a traceback places the fault too, and what only another
    input shows.
    As a last resort, blank lines go, from the end, where colours and titles part the sections.
    """
    heading, footer = [_heading(report, width), []], _footer(report, seconds)
    if report.accepted or any(case.evidence for case in report.cases):
        body = _body(report, width, MAX_LISTED)
        return Screen(heading + body, rows_of(report.groups), footer)
    is_placed = any(finding.traceback for finding in report.findings)
    short = replace(report, other_lines=[])
    shorter = replace(short, stages=[]) if is_placed else short
    shortest = replace(shorter, findings=[each for each in report.findings if not each.input])
    tries = [(each, MIN_LISTED) for each in (report, short, shorter, shortest)]
    for shown, listed in (report, MAX_LISTED), *tries:
        body = _body(shown, width, listed)
        room = HEIGHT - len(body) - _AROUND_ROWS
        rows = rows_of(folded(report.groups, room))
        if len(rows) <= room:
            return Screen(heading + body, rows, footer)
    blank, excess = [at for at, line in enumerate(body) if not line], len(rows) - room
    if excess >= len(blank):  # it scrolls in any case, so the values may stay
        body = _body(replace(shortest, other_lines=report.other_lines), width, MIN_LISTED)
        return Screen(heading + body, rows, footer)
    kept = [line for at, line in enumerate(body) if at not in blank[-excess:]]
    return Screen(heading + kept, rows, footer)


def plain_text(report: Report, width: int = 80) -> str:
    """The whole report without styles, and without the cost of importing Rich."""
    return _unstyled(lay_out(report, width).lines)


def causes_text(report: Report, width: int = 80) -> str:
    """What went wrong, without the table, the verdict or the score."""
    return _unstyled([_heading(report, width), [], *_body(report, width, MAX_LISTED)])


def _unstyled(lines: list[Line]) -> str:
    return "".join("".join(text for text, _ in line) + "\n" for line in lines)


def _body(report: Report, width: int, listed: int) -> list[Line]:
    sections = filter(None, _sections(report, width, listed))
    return [line for lines in sections for line in (*lines, [])]


def _heading(report: Report, width: int) -> Line:
    title = cut(f" {one_line(report.title)}", width)
    return [
        (title, "bold"),
        (cut(f" · {one_line(report.submission)}", max(width - len(title), 20)), ""),
    ]


def _footer(report: Report, seconds: float | None) -> Line:
    score = "no score" if report.score is None else f"{points(report.score)}/{report.max_score:g}"
    if report.score and sum(group.points or 0 for group in report.groups) > report.score + 0.01:
        score += ", the most with a failed example"
    took = "" if seconds is None else f" · {seconds:.2f} s"
    verdict = f" {report.verdict.words.capitalize()}"
    return [(verdict, f"bold {colour(report.verdict)}"), (f" · {score}{took}", "")]


def _sections(report: Report, width: int, listed: int) -> Iterator[list[Line]]:
    if report.outputs and not report.accepted:
        shares = [f"{o.name}\xa0{points(o.points)}/{points(o.max_points)}" for o in report.outputs]
        lines = labelled("By output", "bold", [", ".join(shares)], width)
        yield [[(text.replace("\xa0", " "), style) for text, style in line] for line in lines]
    causes = [each.message for each in (report.diagnosis, report.second_diagnosis) if each]
    basis = labelled("", "", [_BY_RESULTS], width) if causes else []
    yield _each_labelled("Likely cause", "bold yellow", causes, width) + basis
    yield _each_labelled("Clue", "bold yellow", report.explanations, width)
    yield _findings(report.findings, width)
    yield stage_lines(report, width)
    yield value_lines(report, width, listed)
    example, printed = report.counterexample, ("Printed", report.printed)
    if example:
        is_probe = all(case.name != example.case for case in report.cases)
        title = "Smallest failing input" if is_probe else f"Failing input, from {example.case}"
        # A checker's objection may be the diagnosis itself.
        told = report.diagnosis and report.diagnosis.message
        untold = [line for line in example.differences if line != told]
        yield _evidence(title, replace(example, differences=untold), width)
        printed = (
            ("Printed", example.printed) if example.printed else ("Printed earlier", printed[1])
        )
    yield _printed(*printed, width, listed)
    shown = set()
    for case in report.cases:
        if case.evidence and case.hidden and case.message and case.group not in shown:
            shown.add(case.group)
            lines = _evidence(f"Hidden case {case.name}", case.evidence, width)
            yield lines + ([] if case.evidence.differences else indented(case.message, width))
            yield _printed("Printed", case.evidence.printed, width, listed)
    yield _each_labelled("Note", "bold", report.notes, width)


def _each_labelled(label: str, style: str, paragraphs: list[str], width: int) -> list[Line]:
    return [line for text in paragraphs for line in labelled(label, style, [text], width)]


def _findings(findings: list[Finding], width: int) -> list[Line]:
    lines: list[Line] = []
    previous = None
    for finding in findings:
        heading = "No result" if finding.is_absent else finding.verdict.words.capitalize()
        label = "" if heading == previous else heading
        if label and previous:
            lines.append([])
        previous = heading
        lines += labelled(label, f"bold {colour(finding.verdict)}", [finding.message], width)
        # A comprehension has a frame of its own, on the line of the one before.
        for _, (frame, *_) in groupby(finding.traceback, lambda frame: (frame.file, frame.line)):
            inside = f", in {frame.function}" if frame.function.isidentifier() else ""
            place = f"{frame.file}, line {frame.line}{inside}"
            lines.append([(cut(f"   {one_line(place)}", width), "dim")])
            lines.append([(cut(f"     {one_line(frame.source)}", width), "cyan")])
        lines += _shapes(finding.shapes, width)
        if finding.input:
            lines += [[("   That input:", "dim")], *_code(finding.input, width)]
    return lines


def _shapes(shapes: list[str], width: int) -> list[Line]:
    """As many to a line as fit."""
    rows: list[str] = []
    for shape in map(one_line, shapes):
        if rows and len(rows[-1]) + 3 + len(shape) <= width:
            rows[-1] += f"   {shape}"
        else:
            rows.append(cut(f"     {shape}", width))
    return [[(row, "dim")] for row in rows]


def _code(source: str, width: int) -> list[Line]:
    """It starts at the margin, so that it can be pasted into Python as it is."""
    code = [part for line in source.split("\n") for part in wrap_code(line, width)]
    if len(code) > MAX_SNIPPET_LINES:
        code = ["# The input is too long to show here. It is in the report from --json."]
    return [[(visible(line), "cyan")] for line in code]


def _evidence(title: str, evidence: Evidence, width: int) -> list[Line]:
    lines = _titled_sizes(f" {one_line(title)}", evidence, width) + _code(evidence.snippet, width)
    if evidence.contrasts:
        lines += [[], *_contrasts(evidence.contrasts, width)]
    elif evidence.differences:
        lines += [[], *indented("\n".join(evidence.differences), width)]
    return lines


def _titled_sizes(title: str, evidence: Evidence, width: int) -> list[Line]:
    integers = {name: value for name, value in evidence.input.items() if type(value) is int}
    sizes = one_line(named_sizes(evidence.sizes | integers))
    margin = len(title) + 3
    if not (rows := textwrap.wrap(sizes, max(width - margin, 20))):
        return [[(title, "bold")]]
    below: list[Line] = [[(" " * margin + row, "")] for row in rows[1:]]
    return [[(title, "bold"), (f"   {rows[0]}", "")], *below]


def _contrasts(contrasts: list[Contrast], width: int) -> list[Line]:
    """Expected above actual, so that the digits line up."""
    margin = 3 + max(len(one_line(contrast.place)) for contrast in contrasts)
    lines: list[Line] = []
    for contrast in contrasts:
        place, due, got = map(one_line, (contrast.place, contrast.expected, contrast.actual))
        if margin + 11 + max(len(due), len(got)) > width:
            lines += indented("\n".join(contrast.lines), width)
            continue
        lines.append([(f" {place}".ljust(margin), ""), (" expected  ", "dim"), (due, "green")])
        lines.append([(" " * margin, ""), (" got       ", "dim"), (got, "red")])
        if contrast.count:
            lines.append([(cut(" " * (margin + 1) + one_line(contrast.count), width), "dim")])
    return lines


def _printed(label: str, text: str, width: int, room: int) -> list[Line]:
    lines = visible(text).rstrip().split("\n") if text.strip() else []
    if len(lines) > room:
        lines[room - 1 :] = [f"... and {len(lines) - room + 1} more lines"]
    return labelled(label, "bold", lines, width, wrap=False)
