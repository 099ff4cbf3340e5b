"""Grades the answers that have no result yet, and settles which result counts."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.course.counting import Candidate, candidates
from judge.course.store.assignment import Assignment
from judge.course.store.database import Store
from judge.course.store.records import Grade, Records, is_graded, stamp
from judge.report.model import best
from judge.workers.pool import Pool
from judge.workers.result import Result
from judge.workers.worker import Answer, Task

Progress = Callable[[int, int], None]


class _Pending(Struct, frozen=True):
    """A grade that is out of date, with the answers that will decide it."""

    slug: str
    stamp: str
    candidates: list[Candidate]


def grade_stale(
    store: Store,
    assignment: Assignment,
    records: Records,
    opening: AbstractContextManager[Pool],
    progress: Progress,
) -> int:
    """Returns how many grades took a run."""
    sealed = {slug: store.suites[slug].sealed for slug in assignment.suites}
    digests = {slug: storage.digest(data) for slug, data in sealed.items()}
    stale = {
        key: slugs
        for key, record in records.items()
        if (slugs := [slug for slug in digests if not is_graded(record, slug, digests[slug])])
    }
    done, graded, total = 0, 0, sum(map(len, stale.values()))

    def settle(key: str, pending: list[_Pending], new: dict[str, Result]) -> None:
        nonlocal done
        for result_key, result in new.items():
            store.results[result_key] = result
        for each in pending:
            records[key].grades[each.slug] = _decide(store, each, new)
        store.records[key] = records[key]
        store.commit()
        progress(done := done + len(pending), total)

    def tasks() -> Iterator[tuple[tuple[str, list[_Pending], dict[str, Answer]], Task]]:
        for key, slugs in stale.items():
            record, pending = records[key], []
            works = store.works_of(record)
            for slug in slugs:
                names, suite = assignment.suites[slug].names, digests[slug]
                found = candidates(key, record, works, slug, names, suite)
                pending.append(_Pending(slug, stamp(record, suite), found))
            if answers := _to_grade(store, pending, digests):
                task = [Answer(a.suite, store.with_data(a.submission)) for a in answers.values()]
                yield (key, pending, answers), task
            else:
                settle(key, pending, {})

    if not total:
        return 0
    with opening as pool:
        progress(done, total)
        suites = {digests[slug]: sealed[slug] for slug in sealed}
        for (key, pending, answers), results in pool.grade(tasks(), suites):
            pairs = zip(answers.items(), results, strict=True)
            settle(key, pending, {k: replace(r, submission=a.submission) for (k, a), r in pairs})
            graded += len({answer.suite for answer in answers.values()})
    return graded


def _to_grade(store: Store, pending: list[_Pending], suites: dict[str, str]) -> dict[str, Answer]:
    """One student's answers that have no final result, by the key that the result will have."""
    answers = {}
    for each in pending:
        for candidate in each.candidates:
            kept = store.results.get(candidate.graded.result)
            if candidate.submission and (not kept or kept.score is None):
                answers[candidate.graded.result] = Answer(suites[each.slug], candidate.submission)
    return answers


def _decide(store: Store, pending: _Pending, new: dict[str, Result]) -> Grade:
    graded = [candidate.graded for candidate in pending.candidates]
    results = [new.get(each.result) or store.results[each.result] for each in graded]
    counted = best(results)
    winner = graded.pop(results.index(counted))
    # A judge-error isn't final: the next run tries again.
    return Grade("" if counted.score is None else pending.stamp, winner, graded)
