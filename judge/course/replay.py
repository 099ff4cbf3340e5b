"""Runs one student's stored code on the stored cases again, with nothing hidden."""

import os
from pathlib import Path

from msgspec.structs import replace

from judge import storage
from judge.course.publishing.gradebook import number
from judge.course.store.assignment import open_suite
from judge.course.store.database import open_store, result_key
from judge.course.store.enrolment import find_student, labels
from judge.errors import UsageError
from judge.grader import grade
from judge.report.model import Report
from judge.sandbox.launcher import Sandbox
from judge.workers.worker import require_confinement


def replay(
    student: str, out: str | os.PathLike[str], problem: str | None = None, *, confine: bool = True
) -> list[Report]:
    """A report for each problem, with every case in full. It changes no grade.

    `student` is a name or an id from grades.csv. Raises UsageError.
    """
    with open_store(Path(out), create=False) as store, Sandbox(warm=True, confine=confine) as box:
        if confine:
            require_confinement(box)
        box.hide(out, storage.cache_folder())
        records = store.records.all()
        key = find_student(records, student)
        slugs = store.settings["assignment"].problems
        if problem and problem not in slugs:
            raise UsageError(f"{out} has no results for {problem}, only for {', '.join(slugs)}")
        reports = []
        for slug in [problem] if problem else slugs:
            kept = store.suites[slug]
            if not records[key].is_graded(slug, storage.digest(kept.sealed)):
                raise UsageError(f"{student} has no grade for {slug} yet; run `judge grade` again")
            result = store.results[result_key(key, slug)]
            report = grade(open_suite(kept), result.submission, box, reveal=True)
            same = (report.verdict, report.score) == (result.verdict, result.score)
            note = (
                f"This replay {'matches' if same else 'DIFFERS from'} the recorded grade: "
                f"{result.verdict.words}, {number(result.score)}/{report.max_score:g}."
            )
            label = labels(records)[key]
            reports.append(replace(report, student=label, notes=[*report.notes, note]))
    return reports
