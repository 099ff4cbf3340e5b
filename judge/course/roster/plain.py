"""A spreadsheet of people whose header has `student`, `id` or both."""

from collections.abc import Iterator

from judge.course.roster.people import Person, letters
from judge.course.roster.sheet import Sheet, SheetRow
from judge.errors import UsageError

_HEADINGS = {
    "student": ("student", "name", "studentname", "fullname"),
    "first name": ("firstname", "givenname"),
    "last name": ("lastname", "surname", "familyname"),
    "id": ("id", "studentid", "sid", "studentnumber", "idnumber"),
    "email": ("email", "emailaddress"),
    "login": ("login", "username"),
    "group": ("group", "team"),
}
_NAMING = {*_HEADINGS["student"], *_HEADINGS["last name"], *_HEADINGS["id"]}


def header_of(sheet: Sheet) -> SheetRow:
    """A title may stand above it. Raises UsageError."""
    for line in sheet.lines:
        if not _NAMING.isdisjoint(map(letters, line.cells)):
            return line
    raise UsageError(f"{sheet.path} has no column named student or id")


def column_named(sheet: Sheet, header: SheetRow, *headings: str) -> int | None:
    """The first of these that is there. Raises UsageError if it is there twice."""
    for heading in headings:
        match [at for at, cell in enumerate(header.cells) if letters(cell) == letters(heading)]:
            case [place]:
                return place
            case [place, *_]:
                raise sheet.fault(header, f"two columns are named {header[place]!r}; rename one")
    return None


def people_in(sheet: Sheet, header: SheetRow) -> Iterator[tuple[SheetRow, Person]]:
    at = {key: column_named(sheet, header, *headings) for key, headings in _HEADINGS.items()}
    for line in sheet.below(header):
        name = line[at["student"]] or f"{line[at['first name']]} {line[at['last name']]}".strip()
        id, aliases = line.id_in(at["id"]), [line[at["email"]], line[at["login"]]]
        if not name and not id:
            raise sheet.fault(line, "this line names nobody; give it a student or an id")
        yield line, Person(name, id, aliases, [line[at["group"]]])
