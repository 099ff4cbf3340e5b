"""Finds the student that each extension, override and mark is for."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from judge.course.assignment.deadline import Deadline
from judge.course.assignment.model import Assignment, Override, Personal
from judge.course.roster.directory import Directory
from judge.course.roster.members import Members
from judge.course.roster.moodle import read_date
from judge.course.roster.people import Person
from judge.errors import UsageError
from judge.problem.yaml_files.document import MAX_FAULTS
from judge.report.safe_text import one_line

_Value = TypeVar("_Value")


class Terms(Struct, frozen=True):
    """What holds for one student."""

    deadline: Deadline | None = None
    on_moodle: float | None = None
    """When they last handed in there, which only its worksheet says."""
    override: Override = Override()
    marks: dict[str, float] = {}


def terms_of(assignment: Assignment, members: Members) -> dict[str, Terms]:
    """By member's key. Raises UsageError for every name that isn't just one student's."""
    if not assignment.file:
        return dict.fromkeys(members, Terms())
    finder = _Finder(members, has_roster=bool(assignment.roster))
    extensions = finder.place(assignment.extensions)
    overrides = finder.place(assignment.overrides)
    marks = finder.place(assignment.marks)
    if finder.faults:
        raise UsageError("\n".join(map(one_line, finder.faults)))
    terms = {}
    for key, member in members.items():
        deadline, override = assignment.deadline, overrides.get(key, Override())
        submitted = None
        if deadline and member.person:
            deadline = _with_moodles(deadline, member.person)
            if member.person.submitted:
                submitted = _moment(member.person.submitted, deadline)
        if assignment.deadline and key in extensions:
            deadline = assignment.deadline.extended(extensions[key])
        terms[key] = Terms(deadline, submitted, override, marks.get(key, {}))
    return terms


def _with_moodles(deadline: Deadline, person: Person) -> Deadline:
    """An extension that was granted on the site holds here too."""
    latest = max((_moment(text, deadline) + 59 for text in person.deadlines), default=0)
    return deadline.extended(latest if latest > deadline.due else None)


def _moment(text: str, deadline: Deadline) -> float:
    if not (time := read_date(text)):
        raise UsageError(f"can't read the time {text!r} in the worksheet; download it again")
    return deadline.clock.moment(time)


class _Finder:
    def __init__(self, members: Members, has_roster: bool) -> None:
        self._members, self._directory = members, Directory(members)
        self._fix = "check the roster" if has_roster else "if they handed in nothing, add a roster"
        self.faults: list[str] = []

    def place(self, entries: Sequence[Personal[_Value]]) -> dict[str, _Value]:
        placed: dict[str, Personal[_Value]] = {}
        for entry in entries:
            if len(self.faults) >= MAX_FAULTS:
                break
            try:
                if not (key := self._directory.find(entry.name, entry.id)):
                    raise self._directory.unknown(entry.name, entry.id, otherwise=self._fix)
                if key in placed:
                    who = self._members[key].label
                    raise UsageError(f"{who} is at {placed[key].where} too; keep one")
                placed[key] = entry
            except UsageError as error:
                self.faults.append(f"{entry.where}: {error}")
        return {key: entry.value for key, entry in placed.items()}
