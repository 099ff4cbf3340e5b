"""Grades the answers that have no result yet, and settles which result counts."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.course.counting import Candidate, Code, candidates, code_of, code_until, every_answer
from judge.course.store.database import Store
from judge.course.store.records import Grade, Record, Records, is_graded, stamp
from judge.course.store.suites import is_compiled_from
from judge.report.model import best
from judge.sandbox.launcher import Sandbox
from judge.suite.model import Suite
from judge.workers.pool import Pool
from judge.workers.result import Result
from judge.workers.worker import Answer, Task

RECHECKED_AT_ONCE = 250  # students, who share each new draw

Progress = Callable[[int, int], None]


class _Pending(Struct, frozen=True):
    """A grade that is out of date, with the answers that will decide it."""

    slug: str
    stamp: str
    candidates: list[Candidate]
    others: list[Candidate]


class _Student(Struct, frozen=True):
    key: str
    pending: list[_Pending]
    answers: dict[str, Answer]
    """Those without a final result. This and `results` are by the key that it will have."""
    results: dict[str, Result] = {}


class Settling:
    def __init__(
        self,
        store: Store,
        suites: Mapping[str, Suite],
        records: Records,
        may_have: Callable[[str], bool],
        progress: Progress,
        every_attempt: bool,
    ) -> None:
        """`may_have` says whether the workers might have a package by now."""
        self._store, self._suites, self._records = store, suites, records
        self._every_attempt = every_attempt
        self._may_have, self._progress = may_have, progress
        self._sealed = {slug: store.suites[slug].sealed for slug in self._suites}
        self._digests = {slug: storage.digest(data) for slug, data in self._sealed.items()}
        self._stale = {key: slugs for key in records if (slugs := self._stale_in(records[key]))}
        self._done, self._total = 0, sum(map(len, self._stale.values()))
        published = [int(number) for number, run in store.runs.all().items() if run.is_published]
        self._first_feedback = min(published, default=None)
        self._on_time: dict[str, set[Code]] = {}

    def grade(
        self, opening: AbstractContextManager[Pool], problems: Mapping[str, Path], sandbox: Sandbox
    ) -> int:
        """Returns how many grades took a run. The sandbox is for drawing new cases."""
        if not self._total:
            return 0
        graded, late = 0, []
        with opening as pool:
            self._progress(0, self._total)
            suites = {self._digests[slug]: data for slug, data in self._sealed.items()}
            for student, results in pool.grade(self._tasks(), suites):
                student.results.update(zip(student.answers, results, strict=True))
                graded += len({answer.suite for answer in student.answers.values()})
                if self._came_after_feedback(self._records[student.key]):
                    late.append(student)
                else:
                    self._settle(student)
                if len(late) == RECHECKED_AT_ONCE:
                    self._settle_late(late, pool, problems, sandbox)
                    late = []
            if late:
                self._settle_late(late, pool, problems, sandbox)
        return graded

    def _stale_in(self, record: Record) -> list[str]:
        return [
            slug
            for slug, suite in self._digests.items()
            if not is_graded(record, slug, suite)
            or any(map(self._may_have, record.grades[slug].missing_packages))
            or (self._needs_others(record) and not record.grades[slug].has_every_attempt)
        ]

    def _needs_others(self, record: Record) -> bool:
        return self._every_attempt and len(record.attempts) > 1

    def _tasks(self) -> Iterator[tuple[_Student, Task]]:
        for key, slugs in self._stale.items():
            record, student = self._records[key], _Student(key, [], {})
            works = self._store.works_of(record)
            for slug in slugs:
                names, suite = self._suites[slug].names, self._digests[slug]
                found = candidates(key, record, works, slug, names, suite)
                others = []
                if self._needs_others(record):
                    answers_of_all = every_answer(key, record, works, slug, names, suite)
                    others = [each for each in answers_of_all if each not in found]
                student.pending.append(_Pending(slug, stamp(record, suite), found, others))
                for each in found + others:
                    if each.submission and not self._is_final(each.graded.result):
                        student.answers[each.graded.result] = Answer(suite, each.submission)
            if answers := student.answers.values():
                yield (
                    student,
                    [Answer(a.suite, self._store.with_data(a.submission)) for a in answers],
                )
            else:
                self._settle(student)

    def _is_final(self, key: str) -> bool:
        result = self._store.results.get(key)
        if not result or result.score is None:
            return False
        return not (result.missing_package and self._may_have(result.missing_package))

    def _came_after_feedback(self, record: Record) -> bool:
        first = self._first_feedback
        return first is not None and any(attempt.run > first for attempt in record.attempts)

    def _settle_late(
        self, students: list[_Student], pool: Pool, problems: Mapping[str, Path], sandbox: Sandbox
    ) -> None:
        from judge.course.recheck import recheck  # most runs never need the compiler

        for slug, suite in self._suites.items():
            owners = {
                key: student
                for student in students
                for key, answer in student.answers.items()
                if answer.suite == self._digests[slug] and student.results[key].score
                if code_of(answer.submission) not in self._code_before_feedback(slug)
            }
            # Only a bundled problem outlives its files, and its reference is public anyway.
            if owners and is_compiled_from(self._store.suites[slug], problems[slug]):
                claimed = {
                    key: (self._store.with_data(each.answers[key].submission), each.results[key])
                    for key, each in owners.items()
                }
                for key, result in recheck(suite, problems[slug], claimed, pool, sandbox).items():
                    owners[key].results[key] = result
        for student in students:
            self._settle(student)

    def _code_before_feedback(self, slug: str) -> set[Code]:
        if slug not in self._on_time:
            run, names = self._first_feedback or 0, self._suites[slug].names
            self._on_time[slug] = set()
            for record in self._records.values():
                self._on_time[slug] |= code_until(run, record, self._store.works_of(record), names)
        return self._on_time[slug]

    def _settle(self, student: _Student) -> None:
        record = self._records[student.key]
        for key, result in student.results.items():
            self._store.results[key] = replace(result, submission=student.answers[key].submission)
        for pending in student.pending:
            record.grades[pending.slug] = self._decide(pending, student.results)
        self._store.records[student.key] = record
        self._store.commit()
        self._done += len(student.pending)
        self._progress(self._done, self._total)

    def _decide(self, pending: _Pending, new: dict[str, Result]) -> Grade:
        graded = [candidate.graded for candidate in pending.candidates]
        others = [candidate.graded for candidate in pending.others]
        results = [new.get(g.result) or self._store.results[g.result] for g in graded + others]
        counted = best(results[: len(graded)])
        # A judge-error isn't final: the next run tries again.
        is_final = all(each.score is not None for each in [counted, *results[len(graded) :]])
        winner = graded.pop(results.index(counted))
        missing = [result.missing_package for result in results if result.missing_package]
        decided_on = pending.stamp if is_final else ""
        return Grade(decided_on, winner, graded, missing, others, self._every_attempt)
