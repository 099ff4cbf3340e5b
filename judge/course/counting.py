"""Which of a student's attempts count for a problem, and so which answers need grading."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.course.store.records import Attempt, Graded, Record, former_result
from judge.submission.assembling import MAX_ANSWERS, assemble, completed, is_answer
from judge.submission.model import Submission, unusable
from judge.submission.work import Work

Code = tuple[str | bytes, ...]
_NOTHING = unusable("no code", "Nothing was submitted for this problem.")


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
    if not (attempts := [each for each in record.attempts if each.is_for(slug)]):
        return [_candidate(key, suite, record.attempts[0], _NOTHING)]
    record = replace(record, attempts=attempts)
    if len(attempts) > 1:
        answering = [each for each in attempts if is_answer(works[each.work], names)]
        attempts = answering or [each for each in attempts if works[each.work].sources] or attempts
    found: dict[object, Candidate] = {}

    def add(attempt: Attempt, submissions: list[Submission]) -> None:
        for submission in submissions:
            found.setdefault(code_of(submission), _candidate(key, suite, attempt, submission))

    for attempt in reversed(latest(attempts)):
        answers = answers_in(attempt, record, works, names)
        if attempt.settled.get(slug) == suite:
            found[attempt.key] = Candidate(Graded(attempt.key, former_result(attempt, slug)), None)
        else:
            add(attempt, answers)
        # A later attempt may mend a module or a data file, and leave the answer as it was.
        if later := [each for each in record.attempts if attempt.is_before(each)]:
            work = works[attempt.work]
            for each in later:
                work = completed(works[each.work], work, names)
            mended = (
                assemble(work, names, _before(attempt, record, works))
                if is_answer(work, names)
                else []
            )
            add(later[-1], [new for new in mended if code_of(new) not in map(code_of, answers)])
    return list(found.values())[:MAX_ANSWERS]


def every_answer(
    key: str, record: Record, works: Mapping[str, Work], slug: str, names: Sequence[str], suite: str
) -> list[Candidate]:
    """Those of all attempts, the latest first."""
    return [
        _candidate(key, suite, attempt, submission)
        for attempt in reversed(record.attempts)
        if attempt.is_for(slug) and is_answer(works[attempt.work], names)
        for submission in answers_in(attempt, record, works, names)
    ]


def _candidate(key: str, suite: str, attempt: Attempt, submission: Submission) -> Candidate:
    digest = storage.digest(msgspec.msgpack.encode((key, suite, submission)))
    return Candidate(Graded(attempt.key, digest), submission)


def code_of(submission: Submission) -> Code:
    program = submission.program
    return *program.parts.values(), *program.helpers.values(), *program.data.values()


def code_until(
    run: int, record: Record, works: Mapping[str, Work], names: Sequence[str]
) -> set[Code]:
    """Every answer that the student had handed in by this run."""
    then = replace(record, attempts=[each for each in record.attempts if each.run <= run])
    answers = (answers_in(attempt, then, works, names) for attempt in then.attempts)
    return {code_of(answer) for found in answers for answer in found}


def latest(attempts: list[Attempt]) -> list[Attempt]:
    return [each for each in attempts if not any(map(each.is_before, attempts))]


def answers_in(
    attempt: Attempt, record: Record, works: Mapping[str, Work], names: Sequence[str]
) -> list[Submission]:
    return assemble(works[attempt.work], names, _before(attempt, record, works))


def _before(attempt: Attempt, record: Record, works: Mapping[str, Work]) -> list[Work]:
    others = [each for each in reversed(record.attempts) if each is not attempt]
    others = [each for each in others if each.is_for(attempt.problem or each.problem)]
    return [works[each.work] for each in others if not attempt.is_before(each)]
