"""Grades one file."""

import os
from contextlib import nullcontext
from pathlib import Path

from msgspec.structs import replace

from judge.grading.choosing import choose_problems
from judge.grading.grader import grade
from judge.grading.submission import Submission, read_submission
from judge.problem.catalog import Catalog, Entry
from judge.report.model import Report
from judge.sandbox.launcher import Sandbox
from judge.suite.cache import load_suite
from judge.suite.model import PUBLIC_SEED

UNCONFINED = "This system has no sandbox, so the file ran unconfined: check only code you trust."


def check(
    file: str | os.PathLike[str] | Submission,
    problem: str | os.PathLike[str] | None = None,
    *,
    seed: str = PUBLIC_SEED,
    reveal: bool = False,
    sandbox: Sandbox | None = None,
) -> list[Report]:
    """Grade a file on `problem` (a slug or a YAML file), or on every problem that it answers.

    Pass a sandbox to reuse it across calls. Raises UsageError if there is no such file or
    problem, and ProblemError if the problem is at fault.
    """
    with nullcontext(sandbox) if sandbox else Sandbox() as box:
        submission = file if isinstance(file, Submission) else read_submission(Path(file))
        catalog = Catalog()
        entries = (
            choose_problems(submission, catalog.entries, box)
            if problem is None
            else [catalog.find(problem)]
        )
        suites = [load_suite(Path(entry.path), seed, box) for entry in entries]
        reports = [grade(suite, submission, box, reveal=reveal) for suite in suites]
    return [_with_context(report, entry) for report, entry in zip(reports, entries, strict=True)]


def _with_context(report: Report, entry: Entry) -> Report:
    notes = list(report.notes)
    if entry.hides_bundled:
        notes.append(f"Graded on {entry.path}, which hides the bundled problem of that name.")
    if "seccomp" not in report.isolation and report.score is not None:
        notes.append(UNCONFINED)
    return replace(report, notes=notes)
