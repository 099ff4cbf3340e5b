"""Shows a report with Rich."""

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from judge.report.layout import lay_out
from judge.report.model import Report

MAX_WIDTH = 100


def new_console() -> Console:
    """A console that takes no text for markup."""
    return Console(markup=False, emoji=False, highlight=False)


def print_report(console: Console, report: Report, seconds: float | None = None) -> None:
    lines = [[], *lay_out(report, min(console.width, MAX_WIDTH), seconds)]
    pieces = [
        Segment(text, Style.parse(style)) for line in lines for text, style in (*line, ("\n", ""))
    ]
    # Uncropped, or a long line of the snippet would no longer run.
    console.print(Segments(pieces), crop=False)
