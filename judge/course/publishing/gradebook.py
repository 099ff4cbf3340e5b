"""The grades as CSV: our own table, and the ones that Canvas and Moodle import."""

import csv
import html
import io
from collections.abc import Iterable, Iterator

from judge.course.publishing.summary import Row, Summary
from judge.report.safe_text import one_line

UPLOADS = ("canvas", "moodle")
Cells = list[str | float | None]


def gradebooks(summary: Summary) -> dict[str, bytes]:
    """By file name."""
    books = {"grades.csv": encode(_grades(summary))}
    for site, table in zip(UPLOADS, (_canvas, _moodle), strict=True):
        if rows := [row for row in summary.rows if is_uploaded(row, site)]:
            books[f"{site}.csv"] = encode(table(summary, rows))
    return books


def is_uploaded(row: Row, site: str) -> bool:
    # Canvas's anonymous ids, which have letters in them, match nobody in its gradebook.
    return row.site == site and row.id.isdigit() and not row.is_group


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def _grades(summary: Summary) -> Iterator[Cells]:
    yield ["student", "id", "late", *summary.problems, "total", "out of", "notes"]
    for row in summary.rows:
        who = [row.student, row.id, "yes" if row.late else ""]
        yield [*who, *row.scores.values(), row.total, summary.points, " ".join(row.concerns)]


def _canvas(summary: Summary, rows: list[Row]) -> Iterator[Cells]:
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", summary.name]
    yield ["Points Possible", "", "", "", "", summary.points]
    for row in rows:
        yield [row.student, row.id, "", "", "", row.total]


def _moodle(summary: Summary, rows: list[Row]) -> Iterator[Cells]:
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


def encode(table: Iterable[Cells], is_start: bool = True) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, cells) for cells in table)
    # Without the mark at its start, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig" if is_start else "utf-8")


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return number(value)
    text = one_line(value)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and text != "-"
    return f"'{text}" if is_formula else text
