"""What a dry run shows: who was found, and with which files."""

from collections.abc import Iterator, Sequence

from judge.course.assignment.model import Assignment
from judge.course.publishing.history import when
from judge.course.publishing.remarks import how_read, notes_on_roster, notes_on_run
from judge.course.publishing.summary import Found, Summary
from judge.course.roll import Roll
from judge.course.store.database import Store
from judge.problem.entry import Entry
from judge.submission.work import claims


def preview(store: Store, assignment: Assignment, roll: Roll) -> Summary:
    return Summary(
        name="",
        points=0,
        problems={entry.slug: entry.title for entry in assignment.entries},
        layout=how_read(roll),
        found=list(_found(store, roll, assignment.entries)),
        notes=[
            *notes_on_roster(assignment.roster, roll.members),
            *assignment.notes,
            *notes_on_run(roll),
        ],
    )


def _found(store: Store, roll: Roll, problems: Sequence[Entry]) -> Iterator[Found]:
    arrivals = roll.enrolment.arrivals
    for member in roll.members.values():
        record = member.record
        passed = {each for key in member.parts for each in arrivals.get(key, ())}
        for number, attempt in enumerate(record.attempts, 1):
            if attempt.key in passed:
                files: dict[str, list[str]] = {path: [] for path in store.paths[attempt.key]}
                for path, source in store.works_of(record)[attempt.work].sources.items():
                    files[path] = [
                        each.slug for each in problems if claims(source.text, each.names)
                    ]
                who, place = (member.label, record.student.shown_id), (number, len(record.attempts))
                yield Found(*who, *place, when(attempt.time), files)
