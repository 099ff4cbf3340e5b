"""Notices a failure that comes from a package that the grader lacks, or can't import."""

import re

from msgspec.structs import replace

from judge.grading.running import Run
from judge.report.model import Report
from judge.sandbox import SandboxError
from judge.sandbox.environment import is_installed
from judge.sandbox.facts import Program, Raised, Skipped
from judge.submission.references import Mentions

_UNBOUND = r"(?:cannot import name|name|module '[\w.]+' has no attribute) '(\w+)'"


def with_missing_package(report: Report, program: Program, run: Run) -> Report:
    """Raises SandboxError if the package is installed, and only the sandbox kept it out."""
    outcomes = [outcome for outcome in run.outcomes if outcome and outcome.raised]
    skipped = run.loading.skipped
    errors = [each.raised for each in skipped if set(each.binds) & {*run.loading.missing}]
    errors += [outcome.raised for outcome in outcomes if outcome.raised]
    for error in (_origin(error, skipped) for error in errors):
        # A hidden case's words aren't to be shown, so the name must be the program's own.
        package, sources = error.package, (program.helpers | program.parts).values()
        if not package or package not in Mentions(sources).imported:
            continue
        if not is_installed(package):
            note = f"This needs {package}, which isn't installed here or among the files."
            return replace(report, missing_package=package, notes=[*report.notes, note])
        if error.refused:
            fix = "list it in the problem's `packages`"
            raise SandboxError(f"{package} can't be imported on a system without Landlock; {fix}")
    return report


def _origin(error: Raised, skipped: list[Skipped]) -> Raised:
    """Follow a name that is missing back to the statement that should have bound it."""
    for _ in skipped:
        found = re.match(_UNBOUND, error.message)
        causes = [each for each in skipped if found and {found[1], "*"} & set(each.binds)]
        causes = [each for each in causes if each.raised is not error]
        if not causes:
            break
        error = min(causes, key=lambda each: "*" in each.binds).raised
    return error
