"""Shows a report with Rich."""

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from judge.report import layout
from judge.report.model import Report

MAX_WIDTH = 100


def new_console() -> Console:
    """A console that takes no text for markup."""
    return Console(markup=False, emoji=False, highlight=False)


def render(report: Report, width: int, seconds: float | None = None) -> RenderableType:
    lines = [*layout.body(report, min(width, MAX_WIDTH)), layout.footer(report, seconds)]
    table: list[RenderableType] = [_table(report), Text()] if report.groups else []
    return Group(Text(), _text([layout.heading(report), []]), *table, _text(lines))


def _text(lines: list[layout.Line]) -> Text:
    return Text("\n").join(Text.assemble(*line) for line in lines)


def _table(report: Report) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 2))
    for title in layout.COLUMNS:
        table.add_column(title, justify="right" if title in ("Passed", "Points") else "left")
    for group in report.groups:
        name, passed, result, points = layout.row(group)
        table.add_row(
            Text(name), Text(passed), Text(result, layout.colour(group.verdict)), Text(points)
        )
    return table
