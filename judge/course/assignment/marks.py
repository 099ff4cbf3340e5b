"""Reads the marks that a person gave."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from judge.course.assignment.model import Personal
from judge.course.roster.plain import column_named, header_of, people_in
from judge.course.roster.sheet import number_in, read_sheet
from judge.wording import number


def read_marks(path: Path, parts: Mapping[str, float]) -> Iterator[Personal[dict[str, float]]]:
    """`parts` are the most points for each. An empty cell is no mark. Raises UsageError."""
    sheet = read_sheet(path)
    header = header_of(sheet)
    columns = {part: column_named(sheet, header, part) for part in parts}
    for part, column in columns.items():
        if column is None:
            raise sheet.fault(header, f"there is no column {part!r}; add one for each manual part")
    for line, person in people_in(sheet, header):
        marks = {}
        for part in (part for part in parts if line[columns[part]]):
            cell = line[columns[part]]
            if (mark := number_in(cell)) is None or mark > parts[part]:
                due = f"a number from 0 to {number(parts[part])}"
                raise sheet.fault(line, f"{part} is {cell[:40]!r}; write {due}, or leave it empty")
            marks[part] = mark
        if marks:
            yield Personal(person.name, person.id, f"{path}:{line.number}", marks)
