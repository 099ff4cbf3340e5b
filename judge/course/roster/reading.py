"""Reads a roster: Canvas's gradebook, Moodle's worksheet, Blackboard's download or a plain list."""

import re
from pathlib import Path

from msgspec.structs import replace

from judge.course.roster.model import Column, Roster
from judge.course.roster.moodle import read_worksheet
from judge.course.roster.people import People, Person
from judge.course.roster.plain import header_of, people_in
from judge.course.roster.sheet import Line, Sheet, read_sheet
from judge.errors import UsageError

_CANVAS_COLUMN = re.compile(r"(?s)(.*) \(\d+\)")
_CANVAS_TEST_STUDENT = "Student, Test"
_BLACKBOARD_COLUMN = re.compile(r"(?s)(.*?) ?\[[^][\d]*(\d[\d.,]*)?[^][]*\] ?\|\d+")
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
    header = next((line for line in sheet.lines if "SIS Login ID" in _cells(line)), None)
    if not header or not {"ID", "Section"} <= set(_cells(header)):
        return None
    lines = sheet.below(header)
    if header[0] == "LastName":  # the import wants one column of names
        header = replace(header, cells=["Student", *header.cells[2:]])
        lines = [
            replace(line, cells=[", ".join(filter(None, line.cells[:2])), *line.cells[2:]])
            for line in lines
        ]
    headings = _cells(header)
    id, section = headings.index("ID"), headings.index("Section")
    possible = next((line for line in lines if line[0] == "Points Possible"), Line(0, []))
    people = [
        Person(line[0], line[id], _cells(line)[id + 1 : section], cells=line.cells)
        for line in lines
        if line[id] and line[0] != _CANVAS_TEST_STUDENT
    ]
    columns = [
        Column(found[1], place, possible[place])
        for place, heading in enumerate(headings)
        if place > section and (found := _CANVAS_COLUMN.fullmatch(heading))
    ]
    head = [header.cells, possible.cells]
    return Roster(sheet.path, "canvas", people, head, section + 1, columns, sheet.delimiter)


def _blackboard(sheet: Sheet) -> Roster | None:
    # Its headings may be translated, but a grade's column always ends in its number.
    header = next((line for line in sheet.lines if _blackboard_columns(line)), None)
    if not header:
        return None
    columns = _blackboard_columns(header)
    people = [
        Person(f"{line[1]} {line[0]}".strip(), line[2], [line[3]], cells=line.cells)
        for line in sheet.below(header)
    ]
    return Roster(sheet.path, "blackboard", people, [header.cells], columns[0].place, columns)


def _blackboard_columns(header: Line) -> list[Column]:
    headings, columns = _cells(header), []
    for place, heading in enumerate(headings):
        if "|" in heading and (found := _BLACKBOARD_COLUMN.fullmatch(heading[:1000])):
            column = Column(found[1], place, found[2] or "")
            if headings[place + 1 : place + 5] == _BLACKBOARD_FEEDBACK:
                companions = list(range(place + 1, place + 5))
                column = replace(column, companions=companions, comments=place + 3)
            columns.append(column)
    return columns


def _plain(sheet: Sheet) -> Roster:
    people = [person for _, person in people_in(sheet, header_of(sheet))]
    return Roster(sheet.path, "", [replace(each, name=each.name or each.id) for each in people])


def _cells(line: Line) -> list[str]:
    return [cell.strip() for cell in line.cells]
