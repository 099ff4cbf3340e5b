"""Runs inside Gradescope: grades the one submission there and writes results.json."""

import math
from collections.abc import Iterator
from datetime import datetime
from itertools import accumulate, pairwise
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.course.assignment.deadline import Deadline, Lateness
from judge.course.roster.people import People, Person
from judge.errors import UsageError
from judge.grader import grade_best
from judge.report import layout
from judge.report.model import MAX_SCORE, Finding, Report, Verdict
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox
from judge.submission.assembling import assemble
from judge.submission.files import list_folder
from judge.submission.work import read_work
from judge.suite.model import Suite
from judge.wording import number

ASSIGNMENT_FILE = "assignment.sealed"
_Json = dict[str, object]


class Extended(Struct, frozen=True):
    person: Person
    deadline: Deadline


class Packed(Struct, frozen=True):
    """The part of an assignment that an autograder needs."""

    suites: dict[str, Suite]
    points: dict[str, float]
    deadline: Deadline | None
    extensions: list[Extended]


class _User(Struct):
    name: str = ""
    email: str = ""


class _Metadata(Struct):
    created_at: datetime
    users: list[_User] = []


def main(folder: str) -> int:
    root = Path(folder)
    assignment = storage.unseal((root / "source" / ASSIGNMENT_FILE).read_bytes(), Packed)
    try:
        results = _results(assignment, _lateness(assignment, root), *_grade(assignment, root))
    except (SandboxError, UsageError) as error:
        # No score, which Gradescope shows as a failure and not as 0.
        results = {"output": f"This could not be graded; please tell your instructor. {error}"}
    results |= {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}
    results["stdout_visibility"] = "hidden"
    (root / "results").mkdir(exist_ok=True)
    storage.write_whole(root / "results" / "results.json", msgspec.json.encode(results))
    return 0 if "score" in results else 3


def _lateness(assignment: Packed, root: Path) -> Lateness:
    """By the time of the submission, since a regrade runs later. A group gets its best terms."""
    if not assignment.deadline:
        return Lateness()
    try:
        data = (root / "submission_metadata.json").read_bytes()
        metadata = msgspec.json.decode(data, type=_Metadata)
    except (OSError, msgspec.DecodeError) as error:
        raise UsageError(f"The time of the submission can't be read: {error}") from None
    people = People([each.person for each in assignment.extensions])
    places = {place for user in metadata.users for place in people.known_as(user.name, user.email)}
    deadlines = [assignment.deadline, *(assignment.extensions[at].deadline for at in places)]
    return max(deadlines, key=lambda each: each.due).lateness(metadata.created_at.timestamp())


def _grade(assignment: Packed, root: Path) -> tuple[list[Report], list[Report]]:
    """The reports that are shown at once, which no hidden case has a part in, and the full ones."""
    with Sandbox() as sandbox:
        if not sandbox.confined:
            raise SandboxError("This container can't keep the answers from a submission.")
        sandbox.hide(root / "source" / ASSIGNMENT_FILE, root / "results")
        suites = assignment.suites.values()
        names = [name for suite in suites for name in suite.names]
        work = read_work(list_folder(str(root / "submission")), names).work
        answers = [(suite, assemble(work, suite.names)) for suite in suites]
        public = grade_best([(replace(s, groups=[]), found) for s, found in answers], sandbox)
        reports = grade_best(answers, sandbox)
    for report in public + reports:
        if report.score is None:
            raise SandboxError(" ".join(finding.message for finding in report.findings))
    return public, reports


def _results(
    assignment: Packed, late: Lateness, public: list[Report], reports: list[Report]
) -> _Json:
    tests = []
    for place, (shown, report) in enumerate(zip(public, reports, strict=True), 1):
        suite, worth = assignment.suites[report.problem], assignment.points[report.problem]
        for step, test in enumerate(_tests(suite, shown, report, worth), 1):
            tests.append({"number": f"{place}.{step}", "output_format": "text", **test})
    earned = math.fsum((r.score or 0) / MAX_SCORE * assignment.points[r.problem] for r in reports)
    results: _Json = {"score": round(earned * (1 - late.share), 2), "tests": tests}
    if late.share:
        results["output"] = f"{late.why}. That costs {number(100 * late.share)}%."
    return results


def _tests(suite: Suite, shown: Report, report: Report, worth: float) -> Iterator[_Json]:
    def test(
        name: str, passed: bool, output: str, visibility: str, score: float = 0, most: float = 0
    ) -> _Json:
        return {
            "name": f"{suite.title}: {name}",
            "score": round(score, 4),
            "max_score": round(most, 4),
            "status": "passed" if passed else "failed",
            "output": output,
            "visibility": visibility,
        }

    faults = _example_faults(shown)
    yield test("examples", not faults, faults or "Every example passes.", "visible")
    found = {group.name: group for group in report.groups}
    scored = [group for group in suite.groups if group.weight]
    # Rounding the running sum makes the shares add up to the whole.
    sums = [0, *accumulate(group.weight for group in scored)]
    ends = [round(worth * each / sums[-1], 4) for each in sums]
    for group, (start, end) in zip(scored, pairwise(ends), strict=True):
        passed, score, output = False, 0.0, report.verdict.words
        if result := found.get(group.name):
            passed, score = result.passed == result.total, (result.points or 0) / MAX_SCORE
            output = f"{result.passed} of {result.total} passed: {result.verdict.words}"
        earned = end - start if passed else min(score * worth, end - start)
        yield test(group.name, passed, output, "after_published", earned, end - start)
    yield test("feedback", report.accepted, layout.plain_text(report), "after_published")


def _example_faults(report: Report) -> str:
    if report.groups:
        failed = [c for c in report.cases if not c.hidden and c.verdict is not Verdict.ACCEPTED]
        if not failed:
            return ""
        findings = [Finding(c.verdict, f"{c.name}: {c.message or c.verdict.words}") for c in failed]
        report = replace(report, findings=findings[:1], outputs=[])
    return layout.causes_text(report).rstrip()
