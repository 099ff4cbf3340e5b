"""Shows a report in a notebook."""

from html import escape

from judge.report.layout import lay_out, plain_text
from judge.report.model import Report

# Mid tones, which read on a light theme and on a dark one.
_CSS = {
    "bold": "font-weight:bold",
    "dim": "opacity:0.7",
    "red": "color:#e5484d",
    "green": "color:#2a9d50",
    "yellow": "color:#b8860b",
    "cyan": "color:#1a8fb5",
}


def display_data(report: Report, seconds: float) -> dict[str, str]:
    """The report by MIME type."""
    lines = (
        "".join(_span(*piece) for piece in line) for line in lay_out(report, seconds=seconds).lines
    )
    html = '<pre style="line-height:1.3;white-space:pre">' + "\n".join(lines) + "</pre>"
    return {"text/plain": plain_text(report), "text/html": html}


def _span(text: str, style: str) -> str:
    css = ";".join(_CSS[word] for word in style.split())
    return f'<span style="{css}">{escape(text)}</span>' if css else escape(text)
