"""The file of grades that the course site imports. A student without a grade is left out of it."""

import csv
import html
from collections.abc import Iterator
from datetime import datetime, timezone

from msgspec import Struct

from judge.course.assignment.model import Assignment
from judge.course.publishing.gradebook import Cells, encode
from judge.course.publishing.summary import Row, Summary
from judge.course.roster.members import Member
from judge.course.roster.model import Column, Roster
from judge.course.roster.people import letters
from judge.course.roster.sheet import number_in
from judge.problem.document import choices
from judge.wording import number, some

_OURS = "Autograder:"  # what follows this in a comment is replaced by the next upload
_NOT_GRADED_ON_CANVAS = ("EX", "N/A")  # excused, and not assigned
_ROSTERS = {
    "canvas": "Canvas's gradebook export",
    "moodle": "Moodle's grading worksheet",
    "blackboard": "Blackboard's download of the Grade Center",
}

_Graded = list[tuple[Row, Member]]


class Upload(Struct):
    files: dict[str, bytes] = {}
    notes: list[str] = []


def upload_for(assignment: Assignment, summary: Summary, members: list[Member]) -> Upload:
    """`members` are in the order of the summary's rows."""
    graded = [pair for pair in zip(summary.rows, members, strict=True) if pair[0].total is not None]
    roster, sites = assignment.roster, {row.site for row in summary.rows}
    upload = Upload()
    if roster and roster.site:
        upload = _filled_in(roster, assignment, summary, graded)
    elif "canvas" in sites and assignment.has_scale:
        upload = _new_for_canvas(summary, graded)
    else:
        # Only the site's own file has its language, its scale and the members of each group.
        upload.notes = [
            f"To get {site}.csv for uploading, give {source} as the roster."
            for site, source in _ROSTERS.items()
            if site in sites
        ]
    if "canvas.csv" in upload.files and any(row.penalty for row in summary.rows):
        upload.notes.append(
            "canvas.csv has the late penalties taken off. If the course's late policy is on, "
            "Canvas takes its own off as well, so use only one of them."
        )
    return upload


def _new_for_canvas(summary: Summary, graded: _Graded) -> Upload:
    table: list[Cells] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", summary.name],
        ["Points Possible", "", "", "", "", summary.points],
    ]
    unknown = []
    for row, member in graded:
        students = [record.student for record in member.parts.values()]
        # Anonymous ids match nobody in the gradebook.
        if ids := [s.id for s in students if s.site == "canvas" and s.name != "anon"]:
            # A group has one member's id, and Canvas gives that member's grade to the others.
            if not member.is_group or all(cells[1] != ids[0] for cells in table):
                table.append([row.student, ids[0], "", "", "", row.total])
        else:
            unknown.append(row.student)
    upload = Upload({"canvas.csv": encode(table)} if table[2:] else {})
    if unknown:
        upload.notes.append(
            f"Not in canvas.csv, for want of a Canvas id: {some(unknown)}. Give the gradebook's "
            "export as the roster, or pass a file again with --as."
        )
    return upload


def _filled_in(roster: Roster, assignment: Assignment, summary: Summary, graded: _Graded) -> Upload:
    name, columns = f"{roster.site}.csv", roster.columns
    if roster.site != "moodle":
        exact = [each for each in columns if each.title == summary.name]
        columns = exact or [
            each for each in columns if letters(each.title) == letters(summary.name)
        ]
    if len(columns) != 1:
        has = "several assignments" if columns else "no assignment"
        fix = choices(summary.name, [each.title for each in roster.columns][:20])
        note = f"There is no {name}, since {roster.path.name} has {has} named {summary.name!r}"
        return Upload(notes=[f"{note}." if columns else f"{note}; {fix}"])
    [column] = columns
    if not (maximum := number_in(column.maximum)):
        why = f"{roster.path.name} doesn't grade this assignment in points"
        return Upload(notes=[f"There is no {name}, since {why}."])

    upload, lines, left_alone = Upload(), [], []
    for row, member in graded:
        if member.person:
            cells = [*member.person.cells, *[""] * len(roster.head[0])]
            if roster.site == "canvas" and cells[column.place].strip() in _NOT_GRADED_ON_CANVAS:
                left_alone.append(row.student)
                continue
            grade = (row.total or 0) * maximum / summary.points
            if roster.site == "moodle" and round(grade, 2) > maximum:
                upload.notes.append(f"Moodle takes no more than the maximum for {row.student}.")
                grade = maximum
            lines.append(_line(cells, column, grade, " ".join(_comment(row, summary))))
    if left_alone:
        upload.notes.append(f"Excused or not assigned, so not in {name}: {some(left_alone)}.")
    if not lines:
        return upload
    # Other assignments' columns are left out, since an old export would undo newer grades.
    places = [*roster.identity, column.place, *column.companions]
    table = [[line[at] if at < len(line) else "" for at in places] for line in roster.head + lines]
    quoting = csv.QUOTE_ALL if roster.site == "blackboard" else csv.QUOTE_MINIMAL
    upload.files[name] = encode(table, delimiter=roster.delimiter, quoting=quoting)
    if assignment.has_scale and maximum != summary.points:
        scales = f"from {number(summary.points)} points to the site's {number(maximum)}"
        upload.notes.append(f"The grades in {name} are scaled {scales}.")
    return upload


def _line(cells: list[str], column: Column, grade: float, comment: str) -> list[str]:
    cells[column.place] = number(grade).replace(".", "," if "," in column.maximum else ".")
    if column.comments is not None:  # which the sites show as HTML
        theirs = cells[column.comments].partition(_OURS)[0].strip()
        cells[column.comments] = f"{theirs} {_OURS} {html.escape(comment, quote=False)}".strip()
    if column.changed is not None:  # Moodle skips a line that is older than its own grade
        cells[column.changed] = f"{datetime.now(timezone.utc):%Y-%m-%d %H:%M:%S} UTC"
    return cells


def _comment(row: Row, summary: Summary) -> Iterator[str]:
    for slug, verdict in row.verdicts.items():
        yield f"{summary.problems[slug]}: {verdict.words}."
        mistake = slug, row.mistakes.get(slug)
        yield from (m.message for m in summary.mistakes if (m.problem, m.name) == mistake)
    yield from row.steps
