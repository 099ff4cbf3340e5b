"""Which of a student's attempts count for a problem, and so which answers need grading."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from judge import storage
from judge.course.store.records import Attempt, Graded, Record, former_result
from judge.submission.assembling import MAX_ANSWERS, assemble, is_answer
from judge.submission.model import Submission
from judge.submission.work import Work


class Candidate(Struct, frozen=True):
    graded: Graded
    submission: Submission | None
    """None where a result of format 1 stands."""


def candidates(
    key: str, record: Record, works: Mapping[str, Work], slug: str, names: Sequence[str], suite: str
) -> list[Candidate]:
    """The answers of the latest attempt that has any, or of several that nothing orders.

    `works` are by digest, and `suite` is a digest too.
    """
    attempts = record.attempts
    if len(attempts) > 1:
        answering = [each for each in attempts if is_answer(works[each.work], names)]
        attempts = answering or [each for each in attempts if works[each.work].sources] or attempts
    found: dict[object, Candidate] = {}
    for attempt in reversed(latest(attempts)):
        if attempt.settled.get(slug) == suite:
            found[attempt.key] = Candidate(Graded(attempt.key, former_result(attempt, slug)), None)
            continue
        for submission in answers_in(attempt, record, works, names):
            digest = storage.digest(msgspec.msgpack.encode((key, suite, submission)))
            program = submission.program
            code = *program.parts.values(), *program.helpers.values(), *program.data.values()
            found.setdefault(code, Candidate(Graded(attempt.key, digest), submission))
    return list(found.values())[:MAX_ANSWERS]


def latest(attempts: list[Attempt]) -> list[Attempt]:
    return [each for each in attempts if not any(map(each.is_before, attempts))]


def answers_in(
    attempt: Attempt, record: Record, works: Mapping[str, Work], names: Sequence[str]
) -> list[Submission]:
    before = [
        each for each in record.attempts if each is not attempt and not attempt.is_before(each)
    ]
    return assemble(works[attempt.work], names, [works[each.work] for each in reversed(before)])
