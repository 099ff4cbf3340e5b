"""Gives the stored work to the people on the roster. The store itself isn't changed by it."""

import re
from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from judge.course.intake.hand_in import Student
from judge.course.intake.names import Names
from judge.course.roster.model import Roster
from judge.course.roster.people import People, Person
from judge.course.store.records import Attempt, Record, Records, labels


class Member(Struct):
    """Whom one row of the outputs is about."""

    record: Record
    """With the attempts of all of `parts`."""
    parts: Records
    """The stored records that are theirs."""
    person: Person | None = None
    """None without a roster, or for work that matches nobody on it."""
    shared: set[str] = set()
    """The keys of those of `parts` that are a group's."""
    label: str = ""

    @property
    def own(self) -> Records:
        return {key: record for key, record in self.parts.items() if key not in self.shared}


Members = dict[str, Member]


def members_of(records: Records, roster: Roster | None, names: Names) -> Members:
    """In alphabetical order, by a key that lasts from run to run."""
    found = {key: Member(record, {key: record}) for key, record in records.items()}
    if roster:
        people = People(roster.people)
        theirs: dict[int, Records] = defaultdict(dict)
        shared: dict[int, set[str]] = defaultdict(set)
        owners = _owners(records, roster, people, names)
        # Moodle takes all work from groups or none, and its worksheet names markers as well.
        on_moodle = [bool(owners[key]) for key in records if records[key].student.site == "moodle"]
        has_groups = 2 * sum(on_moodle) <= len(on_moodle)
        for key, own in owners.items():
            record = records[key]
            group = people.in_group(record.student.name) if has_groups and not own else set()
            for place in group:
                shared[place].add(key)
            for place in own | group:
                found.pop(key, None)
                others = [roster.people[each].name for each in sorted(group - {place})]
                theirs[place][key] = (
                    _as_one_of(record, roster.people[place], others) if others else record
                )
        for place, person in enumerate(roster.people):
            key = f"roster {person.id or person.name}"
            key = f"{key} {place}" if key in found else key
            found[key] = _member(person, theirs[place], shared[place])
    ordered = labels({key: member.record for key, member in found.items()})
    return {key: replace(found[key], label=label) for key, label in ordered.items()}


def as_person(member: Member) -> Person:
    """With every name and id that an instructor might know them by."""
    student = member.record.student
    students = [student, *(record.student for record in member.own.values())]
    aliases = [text for each in students for text in (each.name, each.shown_id, each.email)]
    aliases += [member.label, *(member.person.aliases if member.person else [])]
    groups = member.person.groups if member.person else []
    return Person(student.name, student.shown_id, aliases, groups)


def is_anonymous(student: Student) -> bool:
    """Canvas then gives ids that are in no gradebook."""
    return student.site == "canvas" and student.name == "anon"


def _owners(records: Records, roster: Roster, people: People, names: Names) -> dict[str, set[int]]:
    """Two Canvas accounts are two people, so a name that fits both settles neither."""
    owners = {key: _owner(each.student, roster, people, names) for key, each in records.items()}
    ids = {key: each.student.id for key, each in records.items() if each.student.site == "canvas"}
    accounts = defaultdict(set)
    for key, id in ids.items():
        accounts[frozenset(owners[key])].add(id)
    return owners | {
        key: owners[key] & people.with_any_id(id)
        for key, id in ids.items()
        if len(accounts[frozenset(owners[key])]) > 1
    }


def _owner(student: Student, roster: Roster, people: People, names: Names) -> set[int]:
    """One person, or nobody."""
    if student.site == "moodle":
        # A group's folder has a number too, which may be some participant's. So the name decides.
        found = people.called(student.name) or people.called(f"{student.name} {student.id}")
        if roster.site == "moodle" or len(found) > 1:
            found = found & people.with_id(student.id)
    elif is_anonymous(student):
        found = set()
    elif student.site and student.site == roster.site:
        found = people.with_id(student.shown_id)
    elif people.in_group(student.name):  # Canvas gives a group the id of one member
        found = people.called(student.name)
    else:
        found = _by_name(student, people, names)
    return found if len(found) == 1 else set()


def _by_name(student: Student, people: People, names: Names) -> set[int]:
    words = [word for word in re.split(r"[\W_]+", student.name) if names.personal_part(word)]
    name, ids = " ".join(words), (student.shown_id, student.email)
    found = people.known_as(student.name, *ids) or people.known_as(name, *ids)
    if found and not any(ids) and not people.with_name(name):
        return found | people.with_word(name)  # `sam.py` may be any Sam's, whoever has that login
    if len(found) > 1 and not student.site:  # one namesake's id is the other's student number
        return found & people.with_id(student.id)
    return found


def _as_one_of(group: Record, member: Person, partners: list[str]) -> Record:
    attempts = [replace(each, name=member.name, partners=partners) for each in group.attempts]
    return replace(group, attempts=attempts)


def _member(person: Person, parts: Records, shared: set[str]) -> Member:
    ids = [person.id, *(each.student.shown_id for key, each in parts.items() if key not in shared)]
    attempts = [each for record in parts.values() for each in record.attempts]
    student = Student(person.name, id=next(filter(None, ids), ""))
    return Member(Record(student, sorted(attempts, key=Attempt.age)), parts, person, shared)
