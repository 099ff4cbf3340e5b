"""The table of a report's groups of cases."""

from collections import Counter
from typing import NamedTuple
from unicodedata import east_asian_width

from judge.report.lines import Line, colour, points
from judge.report.model import GroupReport, Verdict
from judge.report.safe_text import one_line
from judge.wording import cut

TITLES = ("Cases", "Passed", "Result", "Points")
_MAX_NAME = 36
_MAX_ALIKE = 3


class TableRow(NamedTuple):
    cells: tuple[str, str, str, str]
    colour: str


def rows_of(groups: list[GroupReport]) -> list[TableRow]:
    return [TableRow(_cells(group), colour(group.verdict)) for group in groups]


def folded(groups: list[GroupReport], room: int) -> list[GroupReport]:
    """Many groups with the same result share a row. With too little `room`, a few do too."""
    for verdict, count in Counter(group.verdict for group in groups if group.hidden).most_common():
        if count > _MAX_ALIKE or (len(groups) > room and count > 1):
            groups = _folded(groups, verdict)
    return groups


def as_lines(rows: list[TableRow]) -> list[Line]:
    """For files and notebooks. A terminal gets a `rich.Table`."""
    table = [TableRow(TITLES, "bold"), *rows]
    widths = [max(map(_width, column)) for column in zip(*(r.cells for r in table), strict=True)]
    lines = []
    for row in table:
        name, passed, result, earned = row.cells
        gap = " " * (widths[0] - _width(name))
        style = "bold" if row is table[0] else ""
        start, end = f" {name}{gap}   {passed:>{widths[1]}}   ", f"   {earned:>{widths[3]}}"
        lines.append([(start, style), (result.ljust(widths[2]), row.colour), (end, style)])
    return lines


def _width(text: str) -> int:
    """In columns: a Chinese, Japanese or Korean character takes two."""
    wide = 0 if text.isascii() else sum(east_asian_width(each) in "WF" for each in text)
    return len(text) + wide


def _folded(groups: list[GroupReport], verdict: Verdict) -> list[GroupReport]:
    alike = [group for group in groups if group.hidden and group.verdict is verdict]
    row = GroupReport(
        name=f"{cut(alike[0].name, _MAX_NAME - 11)} + {len(alike) - 1} more",
        hidden=True,
        passed=sum(group.passed for group in alike),
        total=sum(group.total for group in alike),
        verdict=verdict,
        points=sum(group.points or 0 for group in alike),
        max_points=sum(group.max_points or 0 for group in alike),
    )
    return [row if group is alike[0] else group for group in groups if group not in alike[1:]]


def _cells(group: GroupReport) -> tuple[str, str, str, str]:
    earned = "–"
    if group.points is not None and group.max_points is not None:
        earned = f"{points(group.points)}/{points(group.max_points)}"
    name = cut(one_line(group.name), _MAX_NAME)
    return name, f"{group.passed}/{group.total}", group.verdict.words, earned
