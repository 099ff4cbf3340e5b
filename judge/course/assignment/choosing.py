"""Chooses the attempt that counts, where the assignment or the roster has a say in it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timezone

from msgspec import Struct

from judge.course.assignment.deadline import Deadline, Lateness
from judge.course.assignment.terms import Terms
from judge.course.counting import latest
from judge.course.store.database import Store
from judge.course.store.records import Attempt, Grade, Graded, Record
from judge.report.model import Verdict, best
from judge.submission.assembling import is_answer


class _Option(Struct, frozen=True):
    graded: Graded
    attempt: Attempt
    score: float | None
    """After its penalty."""
    verdict: Verdict


def lateness_of(record: Record, terms: Terms) -> dict[str, Lateness]:
    """By attempt's key. A file's date is never used, since anyone can set it."""
    if not (deadline := terms.deadline):
        return {attempt.key: Lateness(attempt.late) for attempt in record.attempts}
    found = {attempt.key: _by_its_site(attempt, deadline) for attempt in record.attempts}
    if terms.on_moodle is not None:
        uploads = [each for each in record.attempts if each.site == "moodle"]
        last = deadline.lateness(terms.on_moodle)
        if not last.is_late:
            found |= {each.key: Lateness() for each in uploads}
        found |= {each.key: last for each in latest(uploads)}
    if (submitted := terms.override.submitted) is not None:
        # Nothing orders a site's attempt and an emailed one. The time is for the one without.
        newest = [each.key for each in latest(record.attempts)]
        untimed = [key for key in newest if found[key].is_unknown]
        found |= dict.fromkeys(untimed or newest, deadline.lateness(submitted))
    return found


def _by_its_site(attempt: Attempt, deadline: Deadline) -> Lateness:
    if attempt.time.clock == "site":
        return deadline.lateness(attempt.time.value)
    if attempt.time.clock == "site-local":
        reading = datetime.fromtimestamp(attempt.time.value, timezone.utc)
        return deadline.lateness(deadline.clock.moment(reading.replace(tzinfo=None)))
    return deadline.untimed(attempt.late if attempt.time.clock == "attachment" else None)


def choose(
    store: Store,
    records: Sequence[Record],
    slug: str,
    names: Sequence[str],
    lateness: Mapping[str, Lateness],
    counts: str,
) -> Grade:
    """`records` are all one student's, and are graded. `names` are those that it asks for."""
    if len(records) > 1:
        records = [each for each in records if _answers(store, each, slug, names)] or records
    grades = [record.grades[slug] for record in records]
    if len(grades) == 1 and not (grades[0].rivals or grades[0].others):
        return grades[0]

    def allowed(record: Record, answers: list[Graded]) -> list[_Option]:
        options = []
        for each in answers:
            result, late = store.results[each.result], lateness[each.attempt]
            score = late.left_of(result.score)
            if not late.is_past_limit:
                options.append(_Option(each, record.attempt(each.attempt), score, result.verdict))
        return options

    options = []
    for record, grade in zip(records, grades, strict=True):
        newest, older = (
            allowed(record, [grade.counted, *grade.rivals]),
            allowed(record, grade.others),
        )
        options += newest + older if counts == "best" else newest or _latest(older)
    if not options:
        return grades[0]
    if counts == "latest" and len(records) > 1:
        options = _latest(options)
    winner = best(options).graded
    rivals = [each.graded for each in options if each.graded != winner and counts == "latest"]
    everything = [
        each for grade in grades for each in (grade.counted, *grade.rivals, *grade.others)
    ]
    others = [each for each in everything if each != winner and each not in rivals]
    return Grade(grades[0].stamp, winner, rivals, others=others)


def _answers(store: Store, record: Record, slug: str, names: Sequence[str]) -> bool:
    works = store.works_of(record)
    return any(is_answer(works[each.work], names) for each in record.attempts if each.is_for(slug))


def _latest(options: list[_Option]) -> list[_Option]:
    newest = {attempt.key for attempt in latest([each.attempt for each in options])}
    return [each for each in options if each.attempt.key in newest]
