"""Reads a roster: Canvas's gradebook, Moodle's worksheet, Blackboard's download or a plain list."""

import re
import unicodedata
from pathlib import Path

from msgspec.structs import replace

from judge.course.roster.model import Column, Roster
from judge.course.roster.moodle import read_worksheet
from judge.course.roster.people import People, Person, letters
from judge.course.roster.plain import column_named, header_of, people_in
from judge.course.roster.sheet import Sheet, SheetRow, read_sheet
from judge.errors import UsageError

_CANVAS_COLUMN = re.compile(r"(?s)(.*) \(\d+\)")
_CANVAS_IDENTITY = [
    *("Student", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
]
_CANVAS_NAMES = ["LastName", "FirstName"]
_CANVAS_TEST_STUDENT = "Student, Test"
_BLACKBOARD_COLUMN = re.compile(r"(?s)(.*?) ?\[[^][\d]*(\d[\d.,]*)?[^][]*\] ?\|\d+")
_BLACKBOARD_IDENTITY = ["Last Name", "First Name", "Username", "Student ID"]
_BLACKBOARD_FEEDBACK = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"]


def read_roster(path: Path) -> Roster:
    """Raises UsageError."""
    sheet = read_sheet(path)
    roster = _canvas(sheet) or _blackboard(sheet) or read_worksheet(sheet) or _plain(sheet)
    if not roster.people:
        raise UsageError(f"{path} lists no students")
    people = People(roster.people)
    for person in roster.people:
        if len(people.with_id(person.id)) > 1:
            raise UsageError(f"{path} has the id {person.id} twice; keep one line for each student")
    return roster


def _canvas(sheet: Sheet) -> Roster | None:
    header = next((line for line in sheet.lines if "sisloginid" in map(letters, line.cells)), None)
    if not header:
        return None
    at = {name: column_named(sheet, header, name) for name in [*_CANVAS_IDENTITY, *_CANVAS_NAMES]}
    if at["ID"] is None or at["Section"] is None:
        return None
    # The import wants one column of names, and these first and in this order.
    identity = ["Student", "ID", *(name for name in _CANVAS_IDENTITY[2:] if at[name] is not None)]
    headings = [*identity, *(unicodedata.normalize("NFKC", cell).strip() for cell in header.cells)]

    def tidied(line: SheetRow) -> list[str]:
        name = line[at["Student"]] or ", ".join(filter(None, (line[at[n]] for n in _CANVAS_NAMES)))
        return [name, *(line.id_in(at[each]) for each in identity[1:]), *line.cells]

    lines = list(map(tidied, sheet.below(header)))
    possible = SheetRow(0, next((cells for cells in lines if cells[0] == "Points Possible"), []))
    people = [
        Person(cells[0], cells[1], cells[2 : len(identity) - 1], cells=cells)
        for cells in lines
        if cells[1] and cells[0] != _CANVAS_TEST_STUDENT
    ]
    columns = [
        Column(found[1], place, possible[place])
        for place, heading in enumerate(headings)
        if (found := _CANVAS_COLUMN.fullmatch(heading))
    ]
    head, places = [headings, possible.cells], list(range(len(identity)))
    return Roster(sheet.path, "canvas", people, head, places, columns, sheet.delimiter)


def _blackboard(sheet: Sheet) -> Roster | None:
    # Its headings may be translated, but a grade's column always ends in its number.
    header = next((line for line in sheet.lines if _blackboard_columns(line)), None)
    if not header:
        return None
    named = [column_named(sheet, header, name) for name in _BLACKBOARD_IDENTITY]
    places = [place for place in named if place is not None] if named[2] is not None else []
    last, first, user, number = named if places else range(4)
    people = [
        Person(f"{line[first]} {line[last]}".strip(), line[user], [line[number]], cells=line.cells)
        for line in sheet.below(header)
        if line[user]
    ]
    columns = _blackboard_columns(header)
    return Roster(sheet.path, "blackboard", people, [header.cells], places or [0, 1, 2], columns)


def _blackboard_columns(header: SheetRow) -> list[Column]:
    headings, columns = [cell.strip() for cell in header.cells], []
    for place, heading in enumerate(headings):
        if "|" in heading and (found := _BLACKBOARD_COLUMN.fullmatch(heading[:1000])):
            column = Column(found[1], place, found[2] or "")
            if headings[place + 1 : place + 5] == _BLACKBOARD_FEEDBACK:
                companions = list(range(place + 1, place + 5))
                column = replace(
                    column, companions=companions, comments=place + 3, comments_format=place + 4
                )
            columns.append(column)
    return columns


def _plain(sheet: Sheet) -> Roster:
    header = header_of(sheet)
    if "Last modified (grade)" in header.cells and sheet.below(header):
        raise sheet.fault(header, "this worksheet's columns were changed; download it again")
    people = [person for _, person in people_in(sheet, header)]
    return Roster(sheet.path, "", [replace(each, name=each.name or each.id) for each in people])
