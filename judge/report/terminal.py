"""Shows a report with Rich."""

from rich.cells import cell_len
from rich.console import Console, Group, JustifyMethod, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from judge.report.console import MAX_WIDTH
from judge.report.layout import lay_out
from judge.report.lines import Line, colour, points
from judge.report.model import MAX_SCORE, Report
from judge.report.safe_text import one_line
from judge.report.table import TITLES, TableRow

_JUSTIFY: tuple[JustifyMethod, ...] = "left", "right", "left", "right"


def print_report(console: Console, report: Report, seconds: float | None = None) -> None:
    layout = lay_out(report, min(console.width, MAX_WIDTH), seconds)
    table: list[RenderableType] = [_table(layout.rows), _segments([[]])] if layout.rows else []
    whole = Group(_segments([[], *layout.above]), *table, _segments([layout.footer]))
    console.print(whole, crop=False)  # or a long line of the snippet would no longer run


def print_reports(console: Console, reports: list[Report], seconds: float) -> None:
    """Several end with a line for each, since the first have left the screen by then."""
    if len(reports) == 1:
        print_report(console, reports[0], seconds)
        return
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 3), pad_edge=False)
    for justify in _JUSTIFY[0], *_JUSTIFY[2:]:
        table.add_column(justify=justify, overflow="fold")
    for report in reports:
        print_report(console, report)
        verdict = Text(report.verdict.words, colour(report.verdict))
        score = "–" if report.score is None else points(report.score)
        table.add_row(Text(f" {one_line(report.problem)}"), verdict, Text(score))
    accepted = sum(report.accepted for report in reports)
    mean = sum(report.score or 0 for report in reports) / len(reports)
    facts = f"{len(reports)} problems · {accepted} accepted · mean {points(mean)}/{MAX_SCORE:g}"
    console.print(Text.assemble("\n ", (facts, "bold"), f" · {seconds:.2f} s"), table, sep="\n")


def _table(rows: list[TableRow]) -> Table:
    # Given widths and no padding, Rich has nothing to measure or wrap, which halves its time.
    table = Table(box=None, padding=0)
    for at, (title, justify) in enumerate(zip(TITLES, _JUSTIFY, strict=True)):
        gap = "   " if at else " "
        width = len(gap) + max(map(cell_len, [title, *(row.cells[at] for row in rows)]))
        table.add_column(gap + title, justify=justify, width=width, overflow="fold")
    for (name, passed, result, earned), style in rows:
        table.add_row(Text(f" {name}"), Text(passed), Text(f"   {result}", style), Text(earned))
    return table


def _segments(lines: list[Line]) -> Segments:
    pieces = (piece for line in lines for piece in (*line, ("\n", "")))
    return Segments(Segment(text, Style.parse(style)) for text, style in pieces)
