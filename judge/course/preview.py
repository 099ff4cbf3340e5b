"""What a dry run shows: who was found, and with which files."""

from collections.abc import Iterator, Mapping, Sequence

from judge.course.publishing.history import when
from judge.course.publishing.summary import Found
from judge.course.store.database import Store
from judge.course.store.enrolment import Enrolment
from judge.course.store.records import labels, shown
from judge.submission.work import claims


def preview(
    store: Store, enrolment: Enrolment, problems: Mapping[str, Sequence[str]]
) -> Iterator[Found]:
    """`problems` are the names to define, by slug."""
    for key, label in labels(shown(enrolment.records)).items():
        record = enrolment.records[key]
        for number, attempt in enumerate(record.attempts, 1):
            if attempt.key in enrolment.arrivals.get(key, ()):
                files: dict[str, list[str]] = {path: [] for path in store.paths[attempt.key]}
                for path, source in store.works_of(record)[attempt.work].sources.items():
                    files[path] = [s for s, names in problems.items() if claims(source.text, names)]
                place = number, len(record.attempts)
                yield Found(label, record.student.shown_id, *place, when(attempt.time), files)
