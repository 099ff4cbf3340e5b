"""What a dry run shows: who was found, and with which files."""

from collections.abc import Iterator, Sequence

from judge.course.publishing.history import when
from judge.course.publishing.summary import Found
from judge.course.roster.members import Members
from judge.course.store.database import Store
from judge.course.store.enrolment import Enrolment
from judge.problem.catalog import Entry
from judge.submission.work import claims


def preview(
    store: Store, enrolment: Enrolment, members: Members, problems: Sequence[Entry]
) -> Iterator[Found]:
    for member in members.values():
        record = member.record
        passed = {each for key in member.parts for each in enrolment.arrivals.get(key, ())}
        for number, attempt in enumerate(record.attempts, 1):
            if attempt.key in passed:
                files: dict[str, list[str]] = {path: [] for path in store.paths[attempt.key]}
                for path, source in store.works_of(record)[attempt.work].sources.items():
                    files[path] = [
                        each.slug for each in problems if claims(source.text, each.names)
                    ]
                who, place = (member.label, record.student.shown_id), (number, len(record.attempts))
                yield Found(*who, *place, when(attempt.time), files)
