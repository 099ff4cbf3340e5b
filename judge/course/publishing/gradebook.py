"""The grades as CSV: our own table, and the ones that Canvas and Moodle import."""

import csv
import html
import io
from collections.abc import Iterable, Iterator

from judge.course.publishing.summary import Row, Summary
from judge.report.safe_text import one_line

_Cells = list[str | float | None]


def gradebooks(summary: Summary) -> dict[str, bytes]:
    """By file name."""
    books = {"grades.csv": _encode(_grades(summary))}
    for site, table in ("canvas", _canvas), ("moodle", _moodle):
        # Canvas's anonymous ids, which have letters in them, match nobody in its gradebook.
        if rows := [row for row in summary.rows if row.site == site and row.id.isdigit()]:
            books[f"{site}.csv"] = _encode(table(summary, rows))
    return books


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def _grades(summary: Summary) -> Iterator[_Cells]:
    yield ["student", "id", "late", *summary.problems, "total", "out of", "notes"]
    for row in summary.rows:
        who = [row.student, row.id, "yes" if row.late else ""]
        yield [*who, *row.scores.values(), row.total, summary.points, " ".join(row.concerns)]


def _canvas(summary: Summary, rows: list[Row]) -> Iterator[_Cells]:
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", summary.name]
    yield ["Points Possible", "", "", "", "", summary.points]
    for row in rows:
        yield [row.student, row.id, "", "", "", row.total]


def _moodle(summary: Summary, rows: list[Row]) -> Iterator[_Cells]:
    yield ["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"]
    advice = {(mistake.problem, mistake.name): mistake.message for mistake in summary.mistakes}
    for row in rows:
        sentences = []
        for slug, title in summary.problems.items():
            sentences.append(f"{title}: {row.verdicts[slug].words}.")
            if slug in row.mistakes:
                sentences.append(advice[slug, row.mistakes[slug]])
        comment = html.escape(" ".join(sentences), quote=False)  # Moodle shows it as HTML
        yield [f"Participant {row.id}", row.student, row.total, "-", comment]


def _encode(table: Iterable[_Cells]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, cells) for cells in table)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return number(value)
    text = one_line(value)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and text != "-"
    return f"'{text}" if is_formula else text
