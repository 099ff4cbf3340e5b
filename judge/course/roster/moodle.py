"""Moodle's grading worksheet. Its headings are translated, so the cells tell the columns apart."""

import re
from collections import Counter
from datetime import datetime
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from judge.course.roster.model import Column, Roster
from judge.course.roster.people import Person
from judge.course.roster.sheet import Sheet, SheetRow, number_in

if TYPE_CHECKING:
    from dateparser.date import DateDataParser

_IDENTIFIER = re.compile(r"\D+(\d+)")
_DATE = re.compile(r"(?=.*\d{4})(?=.* ).*\d[:.]\d\d")
_LABEL = re.compile(".*(: |：)")  # such as "Extension granted until: "
_MAX_DATE = 80  # characters


def read_worksheet(sheet: Sheet) -> Roster | None:
    """None if this is something else."""
    start = next((at for at, line in enumerate(sheet.lines) if _is_participant(line)), 0)
    if not start:
        return None
    header, lines = sheet.lines[start - 1], list(filter(_is_participant, sheet.lines))
    places = range(len(header.cells))
    dates = [at for at in places if all(line[at] == "-" or _is_date(line[at]) for line in lines)]
    if len(dates) < 2:
        return None
    *earlier, submitted, changed = dates
    # `Maximum grade` comes just before `Grade can be changed`, or before a workflow's state.
    maximum = submitted - 2
    if number_in(lines[0][maximum]) is None and number_in(lines[0][maximum - 1]) is not None:
        maximum -= 1
    grade = maximum - 1
    about = [at for at in range(1, grade) if at not in dates]
    # Blind marking leaves out the names, so the status comes first, which most students share.
    has_names = len(about) > 1 and 2 * len({line[1] for line in lines}) >= len(lines)
    about = about[1:] if has_names else about
    uses = Counter(line[at] for line in lines for at in about)
    due = earlier[-2] if len(earlier) >= 3 else None  # between "allow from" and "cut-off"

    def person(line: SheetRow) -> Person:
        facts = [line[at] for at in about]
        return Person(
            name=line[1] if has_names else line[0],
            id=re.sub(r"^\D+", "", line[0]),
            aliases=[line[0], *(fact for fact in facts if " " not in fact and uses[fact] == 1)],
            groups=facts,
            cells=line.cells,
            submitted=line[submitted].removeprefix("-"),
            deadlines=list(filter(_is_date, [line[due], *map(_extension_in, facts)])),
        )

    comments = changed + 1 if header[changed + 1] else None
    column = Column(
        "", grade, lines[0][maximum], list(places[grade + 1 :]), comments, changed=changed
    )
    people = [person(line) for line in sheet.below(header) if _is_participant(line)]
    return Roster(sheet.path, "moodle", people, [header.cells], list(places[:grade]), [column])


@lru_cache(1000)
def read_date(text: str) -> datetime | None:
    """In any language. None without the month's name, since 01/02 may be either way round."""
    if not re.search(r"[^\W\d_]", re.sub(r"(?i)\b[ap]m\b", "", text)) and text[4:5] != "-":
        return None
    return _parser().get_date_data(text).date_obj


@cache
def _parser() -> "DateDataParser":
    from dateparser.date import DateDataParser  # which takes a tenth of a second

    return DateDataParser(settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]})


def _is_participant(line: SheetRow) -> bool:
    return len(line.cells) > 6 and bool(_IDENTIFIER.fullmatch(line[0]))


def _is_date(cell: str) -> bool:
    """A status or a comment may hold a date too, but after a label."""
    return len(cell) <= _MAX_DATE and bool(_DATE.match(cell)) and not _LABEL.match(cell)


def _extension_in(status: str) -> str:
    """The date that it may end in, which follows a colon or else starts with a digit."""
    if label := _LABEL.match(status):
        return status[label.end() :]
    return re.sub(r"^\D*", "", status.rpartition(" - ")[2]) if " - " in status else ""
