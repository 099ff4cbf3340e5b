"""Grades one file, or one folder."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from judge.errors import UsageError, trying_to
from judge.grader import grade_best
from judge.learning.choosing import Choice, Tried, choose_problems
from judge.learning.snippet import with_import
from judge.problem.catalog import Catalog
from judge.problem.paths import KIT_SUFFIX, private_folders
from judge.report.model import Report
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.storage import StrPath, cache_folder
from judge.submission.model import Submission, read_submission
from judge.submission.neighbours import with_neighbours
from judge.suite.cache import load_suite
from judge.suite.model import PUBLIC_SEED

UNCONFINED = "This system has no sandbox, so the file ran unconfined: check only code you trust."
_PROBLEMS_INSIDE = (
    "The problems here are inside the folder that is checked, so they aren't used."
    " Check a file, or a folder that holds only your work."
)

_Problems = StrPath | Sequence[StrPath] | None
_Answers = list[tuple[Choice, list[Submission]]]


def check(
    file: StrPath | Submission,
    problem: _Problems = None,
    *,
    seed: str = PUBLIC_SEED,
    reveal: bool = False,
    sandbox: Sandbox | None = None,
    thrifty: bool = False,
) -> list[Report]:
    """Grade a file on these slugs, YAML files and tracks, or on every problem that it answers.

    A folder or a zip is one submission. A file can import the modules beside it.
    Pass a sandbox to reuse it across calls. `thrifty` works out no stages that the report's text
    would leave out. Raises UsageError if there is no such file or problem, and ProblemError if
    the problem is at fault.
    """
    with given_or_new(sandbox) as box:
        answers = _answers_in(file, problem, box)
        pairs = [(load_suite(choice.entry.file, seed, box), rivals) for choice, rivals in answers]
        reports = grade_best(pairs, box, reveal=reveal, thrifty=thrifty)
    graded = []
    for (choice, _), (suite, rivals), report in zip(answers, pairs, reports, strict=True):
        program = rivals[0].program
        if not isinstance(file, Submission):
            report = with_import(report, Path(file), program, suite, choice.entry)
        notes = report.notes + choice.entry.grading_notes + notes_on_confinement(report)
        graded.append(Tried(choice, suite, replace(report, notes=notes), program))
    if problem is not None or len(graded) == 1:
        return [each.report for each in graded]
    from judge.learning.namesakes import without_namesakes

    return without_namesakes(graded)


def read_answer(file: Path, problems: _Problems) -> Submission:
    """A file with the modules and data that it needs, none of them a problem's or a reference."""

    @cache
    def secrets() -> list[Path]:
        catalog = Catalog()
        entries = catalog.entries + (catalog.select(problems) if problems else [])
        one_in_each_folder = {entry.file.parent: entry.file.absolute() for entry in entries}
        folders = {cache_folder()}
        for each in one_in_each_folder.values():
            folders.update([each.parent] if each.suffix == KIT_SUFFIX else private_folders(each))
        return [folder.resolve() for folder in folders]

    def is_secret(path: Path) -> bool:
        return any(map(path.resolve().is_relative_to, secrets()))

    return with_neighbours(read_submission(file), file, is_secret)


def _answers_in(file: StrPath | Submission, problem: _Problems, sandbox: Sandbox) -> _Answers:
    if isinstance(file, Submission):
        submission = file
    elif os.path.isdir(file) or Path(file).suffix.lower() == ".zip":
        catalog = Catalog(untrusted=[Path(file)])
        try:
            return _answers_in_folder(Path(file), problem, catalog, sandbox)
        except UsageError as error:
            if any(map(os.path.isdir, {*Catalog().folders} - {*catalog.folders})):
                raise UsageError(f"{error}\n{_PROBLEMS_INSIDE}") from None
            raise
    else:
        submission = read_answer(Path(file), problem)
    return [(each, [submission]) for each in _problems(submission, problem, Catalog(), sandbox)]


def _answers_in_folder(
    folder: Path, problem: _Problems, catalog: Catalog, sandbox: Sandbox
) -> _Answers:
    from judge.submission.assembling import as_one, assemble
    from judge.submission.files import clean_name, list_folder, on_disk
    from judge.submission.work import read_work

    wanted = catalog.entries if problem is None else catalog.select(problem)
    with trying_to(f"read {folder}"):
        if folder.is_dir():
            files = list_folder(str(folder))
        else:
            files = {folder.name: on_disk(str(folder), folder.stat())}
        work = read_work(files, {name for each in wanted for name in each.names}).work
    whole = as_one(work, clean_name(folder.resolve().name))
    choices = _problems(whole, problem, catalog, sandbox)
    return [(choice, assemble(work, choice.entry.names)) for choice in choices]


def _problems(
    submission: Submission, problem: _Problems, catalog: Catalog, sandbox: Sandbox
) -> list[Choice]:
    if problem is None:
        return choose_problems(submission, catalog.entries, sandbox)
    return [Choice(entry, {*entry.names}) for entry in catalog.select(problem)]


def notes_on_confinement(report: Report) -> list[str]:
    return [UNCONFINED] if "seccomp" not in report.isolation and report.score is not None else []
