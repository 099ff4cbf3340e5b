"""Our own table of grades, and the CSV that every table is written in."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from judge.course.publishing.summary import Summary
from judge.report.safe_text import one_line
from judge.wording import number

Cells = Sequence[str | float | None]


def grades_table(summary: Summary) -> Iterator[Cells]:
    points = [f"{part} points" for part in summary.worth]
    first = ["student", "id", "late", *summary.problems, "total", "out of", "notes"]
    yield [*first, "missing", *points, "penalty", "how"]
    for row in summary.rows:
        yield [
            *(row.student, row.id, "yes" if row.late else ""),
            *map(row.scores.get, summary.problems),
            *(row.total, summary.points, " ".join(row.concerns), "yes" if row.is_missing else ""),
            *(*row.points.values(), row.penalty, " ".join(row.steps)),
        ]


def encode(table: Iterable[Cells], is_start: bool = True, **dialect: Any) -> bytes:
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(map(_cell, cells) for cells in table)
    # Without the mark at its start, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig" if is_start else "utf-8")


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return number(value)
    text = one_line(value)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and text != "-"
    return f"'{text}" if is_formula else text
