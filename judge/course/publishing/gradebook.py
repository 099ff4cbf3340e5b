"""Our own table of grades, and the CSV that every table is written in."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from judge.course.publishing.summary import Summary
from judge.report.safe_text import one_line, visible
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


def encode(
    table: Iterable[Cells], is_start: bool = True, keep_lines: bool = False, **dialect: Any
) -> bytes:
    text = io.StringIO()
    rows = ([_cell(value, keep_lines) for value in cells] for cells in table)
    csv.writer(text, **dialect).writerows(rows)
    # Without the mark at its start, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig" if is_start else "utf-8")


def _cell(value: str | float | None, keep_lines: bool) -> str:
    if not isinstance(value, str):
        return number(value)
    text = visible(value.replace("\r\n", "\n")) if keep_lines else one_line(value)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and text != "-"
    return f"'{text}" if is_formula else text
