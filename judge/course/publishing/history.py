"""What became of each of a student's attempts and files."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timezone

from msgspec import Struct

from judge.course.intake.hand_in import Time
from judge.course.store.database import Store
from judge.course.store.records import Attempt, Record
from judge.submission.work import Work, claims
from judge.suite.model import Suite
from judge.wording import listed
from judge.workers.result import Result

GRADED, EARLIER, NO_ANSWER = "graded", "an earlier attempt", "not an answer"
PASSED_OVER, NOBODYS = "a copy, or past the tenth answer", "nobody's"


class AttemptView(Struct, frozen=True):
    key: str
    number: int
    source: str
    when: str
    late: bool
    partners: list[str]
    counts_for: list[str]
    files: dict[str, str]
    """What became of each, by path."""
    code: dict[str, str]
    """All that the results which count don't show."""
    rivals: list[tuple[str, str, float | None]] = []
    """The path, problem and score of each answer that was graded but doesn't count."""


def history(
    store: Store, record: Record, suites: Mapping[str, Suite], counted: Mapping[str, Result]
) -> list[AttemptView]:
    names = [name for suite in suites.values() for name in suite.names]
    grades = {slug: record.grades[slug] for slug in counted}
    runs = [(grades[slug].counted.attempt, result) for slug, result in counted.items()]
    shown = {
        t
        for _, r in runs
        for t in (r.submission.program.parts | r.submission.program.helpers).items()
    }
    rest = [
        (slug, each.attempt, store.results[each.result])
        for slug, grade in grades.items()
        for each in grade.rivals + grade.others
    ]
    runs += [(attempt, result) for _, attempt, result in rest]
    graded = {(attempt, r.submission.name) for attempt, r in runs if not r.submission.error}
    programs = [result.submission.program for _, result in runs]
    modules = {text for program in programs for text in program.helpers.values()}
    data = {item for program in programs for item in program.data.items()}
    works = store.works_of(record)

    def fate(attempt: Attempt, work: Work, path: str) -> str:
        text = work.sources[path].text if path in work.sources else None
        if (attempt.key, path) in graded or text in modules or (path, work.data.get(path)) in data:
            return GRADED
        if any(map(attempt.is_before, record.attempts)):
            return EARLIER
        return PASSED_OVER if text and claims(text, names) else NO_ANSWER

    views = []
    for number, attempt in enumerate(record.attempts, 1):
        work = works[attempt.work]
        parts = [part for source in work.sources.values() for part in source.parts.items()]
        views.append(
            AttemptView(
                key=attempt.key,
                number=number,
                source=attempt.source,
                when=when(attempt.time),
                late=attempt.late,
                partners=attempt.partners,
                counts_for=[
                    s for s, grade in grades.items() if grade.counted.attempt == attempt.key
                ],
                files={path: fate(attempt, work, path) for path in store.paths[attempt.key]},
                code=dict(part for part in parts if part not in shown),
                rivals=[(r.submission.name, s, r.score) for s, at, r in rest if at == attempt.key],
            )
        )
    return views


def doubts(record: Record, slug: str) -> Iterator[str]:
    """What a person might decide otherwise about the attempt that counts."""
    grade = record.grades[slug]
    attempt, number = record.attempt(grade.counted.attempt), record.number(grade.counted.attempt)
    yield from attempt.notes
    rivals = [record.attempt(each.attempt) for each in grade.rivals if each.attempt != attempt.key]
    if earlier := [record.number(each.key) for each in rivals if each.is_before(attempt)]:
        yield f"Attempt {number} has no answer, but mends a file for that of attempt {earlier[0]}."
    elif tied := {record.number(each.key) for each in rivals if not attempt.is_before(each)}:
        numbers = listed([str(each) for each in sorted({number, *tied})])
        yield f"Nothing shows which of attempts {numbers} is the later. The best counts: {number}."
    is_passed_over = any(attempt.is_before(record.attempt(each.attempt)) for each in grade.others)
    if any(map(attempt.is_before, record.attempts)) and not is_passed_over:
        yield f"A later attempt has no answer, so attempt {number} counts."


def when(time: Time) -> str:
    if time.clock == "attachment":
        return f"Canvas attachment {time.value:.0f}"
    # File systems allow dates that no calendar does.
    if time.clock in ("", "upgrade") or not 0 <= time.value < 1e11:
        return "undated"
    moment = datetime.fromtimestamp(time.value, None if time.clock == "file" else timezone.utc)
    text = f"{moment:%Y-%m-%d %H:%M:%S}"
    return {"file": f"files dated {text}", "site": f"{text} UTC"}.get(time.clock, text)
