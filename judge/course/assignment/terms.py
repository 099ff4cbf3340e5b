"""Finds the student that each extension, override and mark is for."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import Struct

from judge.course.assignment.deadline import Deadline
from judge.course.assignment.model import Assignment, Override, Personal
from judge.course.roster.members import Members, as_person
from judge.course.roster.moodle import read_date
from judge.course.roster.people import People, Person
from judge.errors import UsageError
from judge.problem.document import MAX_FAULTS
from judge.report.safe_text import one_line
from judge.wording import nearest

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
    extensions = dict(finder.place(assignment.extensions))
    overrides = dict(finder.place(assignment.overrides))
    marks = dict(finder.place(assignment.marks))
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
        self._keys, self._has_roster = list(members), has_roster
        self._labels = [member.label for member in members.values()]
        self._people = People(list(map(as_person, members.values())))
        self.faults: list[str] = []

    def place(self, entries: Sequence[Personal[_Value]]) -> Iterator[tuple[str, _Value]]:
        seen: dict[int, str] = {}
        for entry in entries:
            if len(self.faults) >= MAX_FAULTS:
                return
            found = self._people.called(entry.name)
            if entry.id:
                with_id = self._people.with_id(entry.id) or self._people.with_any_id(entry.id)
                found = with_id & found if found else with_id
            if len(found) != 1:
                self.faults.append(f"{entry.where}: {self._fault(entry, found)}")
            elif (place := min(found)) in seen:
                who = self._labels[place]
                self.faults.append(f"{entry.where}: {who} is at {seen[place]} too; keep one")
            else:
                seen[place] = entry.where
                yield self._keys[place], entry.value

    def _fault(self, entry: Personal[_Value], found: set[int]) -> str:
        if found:
            labels = " or ".join(repr(self._labels[place]) for place in sorted(found)[:5])
            return f"{entry.name or entry.id!r} could be {labels}; use one of those"
        if entry.id:
            who = f"both the name {entry.name!r} and " if entry.name else ""
            return f"no student has {who}the id {entry.id}"
        if near := nearest(entry.name, self._labels):
            return f"there is no student {entry.name!r}; did you mean {near!r}?"
        fix = "check the roster" if self._has_roster else "if they handed in nothing, add a roster"
        return f"there is no student {entry.name!r}; {fix}"
