"""The table of a report's groups of cases."""

from collections import Counter

from judge.comparison.wording import cut
from judge.report.lines import Line, colour, points
from judge.report.model import GroupReport, Verdict
from judge.report.safe_text import one_line

_TITLES = ("Cases", "Passed", "Result", "Points")
_MAX_NAME = 36


def table(groups: list[GroupReport], room: int) -> list[Line]:
    """With more groups than `room`, those with the commonest result share a row."""
    for verdict, count in Counter(group.verdict for group in groups if group.hidden).most_common():
        if len(groups) > room and count > 1:
            groups = _folded(groups, verdict)
    rows = [_TITLES, *map(_cells, groups)] if groups else []
    styles = [("bold", "bold"), *(("", colour(group.verdict)) for group in groups)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        [
            (f" {name:<{widths[0]}}   {passed:>{widths[1]}}   ", style),
            (result.ljust(widths[2]), result_style),
            (f"   {earned:>{widths[3]}}", style),
        ]
        for (name, passed, result, earned), (style, result_style) in zip(rows, styles, strict=False)
    ]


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
