"""Styled lines of text, which a terminal, a notebook and a file each show in their own way."""

import textwrap

from judge.report.model import Verdict
from judge.report.safe_text import visible
from judge.wording import cut

Line = list[tuple[str, str]]  # pieces of text, each with a Rich style

MARGIN = 17
_COLOURS = {Verdict.ACCEPTED: "green", Verdict.WRONG_FORMAT: "yellow", Verdict.NOT_RUN: "dim"}


def colour(verdict: Verdict) -> str:
    return _COLOURS.get(verdict, "red")


def points(value: float) -> str:
    return f"{round(value, 2):g}"


def labelled(
    label: str, style: str, paragraphs: list[str], width: int, *, wrap: bool = True
) -> list[Line]:
    """Paragraphs beside a label. Without `wrap`, what is too long is cut off."""
    room = max(width - MARGIN, 20)
    lines = [
        line for text in paragraphs for line in (_wrap(text, room) if wrap else [cut(text, room)])
    ]
    return [
        [(("" if number else f" {label}").ljust(MARGIN), style), (line, "")]
        for number, line in enumerate(lines)
    ]


def indented(text: str, width: int) -> list[Line]:
    return [[(f" {line}", "")] for line in _wrap(text, max(width - 1, 20))]


def _wrap(text: str, width: int) -> list[str]:
    return [
        part
        for line in visible(text).split("\n")
        for part in (
            [line] if len(line) <= width else textwrap.wrap(line, width, break_on_hyphens=False)
        )
    ]
