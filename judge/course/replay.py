"""Runs one student's stored code on the stored cases again, with nothing hidden."""

import os
from pathlib import Path

from msgspec.structs import replace

from judge import storage
from judge.course.counting import answers_in
from judge.course.intake.names import Names
from judge.course.publishing.history import when
from judge.course.roster.directory import Directory
from judge.course.roster.members import members_of
from judge.course.store.database import Store, open_store
from judge.course.store.records import Record, find_student, is_graded, labels, shown
from judge.course.store.suites import open_suite
from judge.errors import UsageError
from judge.grader import grade_best
from judge.report.model import Report
from judge.sandbox.launcher import Sandbox
from judge.wording import counted, number
from judge.workers.worker import require_confinement


def replay(
    student: str,
    out: str | os.PathLike[str],
    problem: str | None = None,
    *,
    attempt: int | None = None,
    confine: bool = True,
) -> list[Report]:
    """A report for each problem, with every case in full. It changes no grade.

    `student` is a name or an id from grades.csv, and `attempt` a number from files.csv; the
    default is the one that counts. Raises UsageError.
    """
    with open_store(Path(out), create=False) as store, Sandbox(warm=True, confine=confine) as box:
        if confine:
            require_confinement(box)
        box.hide(out, storage.cache_folder())
        published = store.rows.all()
        records = published or shown(store.records.all())
        directory = Directory(members_of(records, None, Names({})))
        key = directory.find(student) or find_student(records, student)
        record, slugs = records[key], store.settings["assignment"].problems
        if not record.attempts:
            raise UsageError(f"{student} has handed in nothing")
        if problem and problem not in slugs:
            raise UsageError(f"{out} has no results for {problem}, only for {', '.join(slugs)}")
        if attempt is not None and not 1 <= attempt <= len(record.attempts):
            has = counted(len(record.attempts), "attempt")
            raise UsageError(f"there is no attempt {attempt}: {student} has {has}")
        reports = []
        for slug in [problem] if problem else slugs:
            suite = storage.digest(store.suites[slug].sealed)
            if slug not in record.grades or not (published or is_graded(record, slug, suite)):
                raise UsageError(f"{student} has no grade for {slug} yet; run `judge grade` again")
            if not record.left_out(slug):
                report = _run(store, record, slug, attempt, box)
                reports.append(replace(report, student=labels(records)[key]))
    if not reports:
        raise UsageError(f"{student} has handed in nothing for {problem or 'these problems'}")
    return reports


def _run(store: Store, record: Record, slug: str, wanted: int | None, box: Sandbox) -> Report:
    suite, graded = open_suite(store.suites[slug]), record.grades[slug].counted
    result, counts = store.results[graded.result], record.number(graded.attempt)
    place = wanted or counts
    attempt = record.attempts[place - 1]
    answers = [result.submission]
    if place != counts:
        answers = answers_in(attempt, record, store.works_of(record), suite.names)
    [report] = grade_best([(suite, [*map(store.with_data, answers)])], box, reveal=True)
    notes = list(report.notes)
    if len(record.attempts) > 1:
        notes.append(f"This is attempt {place} of {len(record.attempts)} ({when(attempt.time)}).")
    recorded = f"{result.verdict.words}, {number(result.score)}/{report.max_score:g}"
    if place != counts:
        notes.append(f"The recorded grade is that of attempt {counts}: {recorded}.")
    elif result.first_score is not None and report.score == result.first_score:
        notes.append(f"The recorded grade is lower, as it didn't hold up on new cases: {recorded}.")
    else:
        same = (report.verdict, report.score) == (result.verdict, result.score)
        verb = "matches" if same else "DIFFERS from"
        notes.append(f"This replay {verb} the recorded grade: {recorded}.")
    return replace(report, notes=notes)
