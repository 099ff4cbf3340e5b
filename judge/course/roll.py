"""Who is in the class in this run, with the work and the terms of each."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from judge.course.assignment.model import Assignment
from judge.course.assignment.terms import Terms, terms_of
from judge.course.intake import rule
from judge.course.intake.hand_in import Batch, Student
from judge.course.intake.names import Names
from judge.course.roster.directory import Directory
from judge.course.roster.members import Member, Members, members_of
from judge.course.roster.model import Roster
from judge.course.store.database import Store
from judge.course.store.enrolment import Enrolment
from judge.course.store.records import Records, find_student, shown
from judge.errors import UsageError
from judge.wording import listed


class Changes(Struct, frozen=True):
    """What one command does to the class."""

    batches: list[Batch]
    as_student: str | None
    has_pattern: bool
    drop: Sequence[str]
    restore: Sequence[str]
    served: Callable[[set[str]], list[Batch]]
    """Reads what `judge serve` has taken in, but for the sources that are known."""


class Roll(Struct, frozen=True):
    batches: list[Batch]
    enrolment: Enrolment
    members: Members
    terms: dict[str, Terms]
    """By member's key."""


def take_roll(store: Store, assignment: Assignment, names: Names, changes: Changes) -> Roll:
    """Commits nothing. Raises UsageError for a name that isn't just one student's."""
    enrolment, roster = Enrolment(store, names.defined), assignment.roster
    if changes.as_student is None:
        if not changes.has_pattern:
            _check_strangers(changes.batches, enrolment.records, roster, names)
        enrolment.add_all(changes.batches)
    else:
        _give(changes.as_student, changes.batches[0], enrolment, roster, names)
    served = changes.served(
        {a.source for each in enrolment.records.values() for a in each.attempts}
    )
    enrolment.add_all(served)

    def work_of(name: str, records: Records) -> list[str]:
        member = _on_roster(name, records, roster, names)
        return _work_of(member, name) if member else [find_student(records, name)]

    states = {key: False for name in changes.restore for key in work_of(name, enrolment.records)}
    states |= {key: True for name in changes.drop for key in work_of(name, enrolment.among(name))}
    enrolment.set_dropped(states)
    members = members_of(shown(enrolment.records), roster, names)
    return Roll(changes.batches + served, enrolment, members, terms_of(assignment, members))


def _check_strangers(
    batches: list[Batch], records: Records, roster: Roster | None, names: Names
) -> None:
    """Where the students are known, a few strangers in one zip may be a late student's drafts."""
    doubtful = [batch for batch in batches if rule.may_be_drafts(batch)]
    if doubtful and (records or roster):
        known = Directory(members_of(records, roster, names))
        for batch in doubtful:
            if not any(known.has(each.student.name) for each in batch.hand_ins):
                raise rule.strangers_or_drafts(batch)


def _give(
    name: str, batch: Batch, enrolment: Enrolment, roster: Roster | None, names: Names
) -> None:
    member = _on_roster(name, shown(enrolment.records), roster, names)
    if not member or not member.person:
        enrolment.add_as(name, batch)
    elif own := member.own:
        key = max(own, key=lambda key: bool(own[key].student.site))
        enrolment.give(batch, own[key].student, key)
    else:
        # Namesakes without ids differ only in what was typed, such as a login.
        person = member.person
        is_plain = person.id or person.name == member.label
        enrolment.give(batch, Student(person.name if is_plain else name, id=person.id))


def _on_roster(name: str, records: Records, roster: Roster | None, names: Names) -> Member | None:
    """The roster is asked first: a namesake may have no record, and a group's has a number too."""
    if not roster:
        return None
    members = members_of(records, roster, names)
    key = Directory(members).find(name)
    return members[key] if key else None


def _work_of(member: Member, name: str) -> list[str]:
    """The keys of their records, or of just the one that came under this name."""
    named = [key for key, record in member.parts.items() if record.student.name == name]
    if named and name != member.label:
        return named
    if member.own:
        return list(member.own)
    if groups := [repr(record.student.name) for record in member.parts.values()]:
        raise UsageError(
            f"{member.label}'s work is the whole group's. Name {listed(groups)}, "
            "or set their total under overrides"
        )
    raise UsageError(f"{member.label} has no work here; to lose the row, take them off the roster")
