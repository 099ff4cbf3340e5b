"""The file of grades that the course site imports. A student without a grade is left out of it."""

import csv
import html
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timezone

from msgspec import Struct

from judge.course.assignment.model import Assignment
from judge.course.publishing.gradebook import Cells, encode
from judge.course.publishing.summary import Row, Summary
from judge.course.roster.members import Member, is_anonymous
from judge.course.roster.model import Column, Roster
from judge.course.roster.people import letters
from judge.course.roster.sheet import number_in
from judge.problem.yaml_files.document import choices
from judge.wording import number, some

_OURS = "Autograder:"  # what follows this in a comment is replaced by the next upload
_NOT_GRADED_ON_CANVAS = ("EX", "N/A")  # excused, and not assigned
_ROSTERS = {
    "canvas": "Canvas's gradebook export",
    "moodle": "Moodle's grading worksheet",
    "blackboard": "Blackboard's download of the Grade Center",
}

_Rows = list[tuple[Row, Member]]


class Upload(Struct):
    files: dict[str, bytes] = {}
    notes: list[str] = []


def upload_for(assignment: Assignment, summary: Summary, members: list[Member]) -> Upload:
    """`members` are in the order of the summary's rows."""
    everyone = list(zip(summary.rows, members, strict=True))
    roster, sites = assignment.roster, {row.site for row in summary.rows}
    upload = Upload()
    if roster and roster.site:
        upload = _filled_in(roster, assignment, summary, everyone)
    elif "canvas" in sites and assignment.has_scale:
        upload = _new_for_canvas(summary, everyone)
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


def _new_for_canvas(summary: Summary, everyone: _Rows) -> Upload:
    table: list[Cells] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", summary.name],
        ["Points Possible", "", "", "", "", summary.points],
    ]
    by_id, unknown, unequal = defaultdict(list), [], []
    for row, member in everyone:
        students = [record.student for record in member.parts.values()]
        # Anonymous ids match nobody in the gradebook.
        if ids := [s.id for s in students if s.site == "canvas" and not is_anonymous(s)]:
            by_id[ids[0]].append(row)
        elif row.total is not None:
            unknown.append(row.student)
    # A group has one member's id, and Canvas gives that member's grade to the others.
    for id, rows in by_id.items():
        if len({row.total for row in rows}) > 1:
            unequal += [row.student for row in rows]
        elif rows[0].total is not None:
            table.append([rows[0].student, id, "", "", "", rows[0].total])
    upload = Upload({"canvas.csv": encode(table)} if table[2:] else {})
    if unknown:
        upload.notes.append(
            f"Not in canvas.csv, for want of a Canvas id: {some(unknown)}. Give the gradebook's "
            "export as the roster, or pass a file again with --as."
        )
    if unequal:
        upload.notes.append(
            f"Not in canvas.csv, since they share one Canvas id and their grades differ: "
            f"{some(unequal)}. Enter these in Canvas."
        )
    return upload


def _filled_in(roster: Roster, assignment: Assignment, summary: Summary, everyone: _Rows) -> Upload:
    name, columns = f"{roster.site}.csv", _columns_named(summary.name, roster)
    if len(columns) != 1:
        has, fix = "no assignment", choices(summary.name, [c.title for c in roster.columns][:20])
        if columns:
            headings = " or ".join(repr(roster.head[0][each.place]) for each in columns)
            has, fix = "several assignments", f"name it {headings}."
        why = f"{roster.path.name} has {has} named {summary.name!r}"
        return Upload(notes=[f"There is no {name}, since {why}; {fix}"])
    [column] = columns
    if not (maximum := number_in(column.maximum)):
        why = f"{roster.path.name} doesn't grade this assignment in points"
        return Upload(notes=[f"There is no {name}, since {why}."])

    upload, lines, left_alone = Upload(), [], []
    for row, member in everyone:
        if member.person and row.total is not None:
            cells = [*member.person.cells, *[""] * len(roster.head[0])]
            if roster.site == "canvas" and cells[column.place].strip() in _NOT_GRADED_ON_CANVAS:
                left_alone.append(row.student)
                continue
            grade = row.total * maximum / summary.points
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
    upload.files[name] = encode(table, keep_lines=True, delimiter=roster.delimiter, quoting=quoting)
    if assignment.has_scale and maximum != summary.points:
        scales = f"from {number(summary.points)} points to the site's {number(maximum)}"
        upload.notes.append(f"The grades in {name} are scaled {scales}.")
    return upload


def _columns_named(name: str, roster: Roster) -> list[Column]:
    """By its title or its whole heading. `hw 3` will do for `HW3`, but not `HW 1.1` for `HW 11`."""
    if roster.site == "moodle":
        return roster.columns

    def plain(title: str) -> tuple[str, list[str]]:
        return letters(title), re.findall(r"\d+", title)

    exact = [each for each in roster.columns if name in (each.title, roster.head[0][each.place])]
    return exact or [each for each in roster.columns if plain(each.title) == plain(name)]


def _line(cells: list[str], column: Column, grade: float, comment: str) -> list[str]:
    cells[column.place] = number(grade).replace(".", "," if "," in column.maximum else ".")
    if column.comments is not None:  # which the sites show as HTML
        theirs = cells[column.comments].partition(_OURS)[0].strip()
        # As an entity, it starts no formula, and needs no apostrophe that the student would see.
        theirs = re.sub(r"^[-+=@]", lambda sign: f"&#{ord(sign[0])};", theirs)
        cells[column.comments] = f"{theirs} {_OURS} {html.escape(comment, quote=False)}".strip()
    if column.comments_format is not None:
        cells[column.comments_format] = cells[column.comments_format].strip() or "SMART_TEXT"
    if column.changed is not None:  # Moodle skips a line that is older than its own grade
        cells[column.changed] = f"{datetime.now(timezone.utc):%Y-%m-%d %H:%M:%S} UTC"
    return cells


def _comment(row: Row, summary: Summary) -> Iterator[str]:
    for slug, verdict in row.verdicts.items():
        yield f"{summary.problems[slug]}: {verdict.words}."
        mistake = slug, row.mistakes.get(slug)
        yield from (m.message for m in summary.mistakes if (m.problem, m.name) == mistake)
    yield from row.steps
