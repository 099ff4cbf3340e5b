"""One student's result on one problem. It is stored, so add fields only with a default."""

from msgspec import Struct

from judge.report.layout import plain_text
from judge.report.model import Report, Verdict
from judge.submission.model import Submission

_WORTH_A_LOOK = (
    Verdict.JUDGE_ERROR,
    Verdict.LOAD_ERROR,
    Verdict.RULE_VIOLATION,
    Verdict.MEMORY_LIMIT,
    Verdict.TIME_LIMIT,
)


class Result(Struct, frozen=True, omit_defaults=True):
    """All that the outputs need, already rendered: a later release needn't parse the report."""

    submission: Submission
    verdict: Verdict
    score: float | None
    report: bytes
    """As JSON. It holds the seed."""
    feedback: str
    passed: list[str] = []
    """The groups in which every case was accepted."""
    mistake: tuple[str, str] | None = None
    """The diagnosis: its name and its message."""
    concerns: list[str] = []
    """Why a human should look."""
    missing_package: str | None = None
    """Once it is installed, the submission is graded again."""
    first_score: float | None = None
    """On the class's own cases, where it didn't hold up on new ones."""
    behaviour: str = ""
    """The same for answers that go wrong in the same way on the public inputs. Empty for one that
    is accepted, that never ran, or whose values are wrong on hidden cases alone."""
    cause: str = ""
    """A line on what went wrong: the error, or for a wrong answer the first clue."""


def result_of(submission: Submission, report: Report, behaviour: str = "") -> Result:
    concerns, cause = list(submission.notes), _cause(report)
    if package := report.missing_package:
        concerns.append(f"Needs {package}, which the grader lacks. Install it and grade again.")
    elif report.verdict in _WORTH_A_LOOK:
        concerns.append(f"{report.verdict.words}: {cause}" if cause else report.verdict.words)
    return Result(
        submission,
        report.verdict,
        report.score,
        report.to_json(),
        plain_text(report),
        [group.name for group in report.groups if group.passed == group.total],
        (report.diagnosis.mistake, report.diagnosis.message) if report.diagnosis else None,
        concerns,
        report.missing_package,
        behaviour=behaviour,
        cause=cause,
    )


def _cause(report: Report) -> str:
    causes = [found.message for found in report.findings if found.verdict is report.verdict]
    if report.verdict is Verdict.WRONG_ANSWER:
        causes = [*report.explanations, *causes]
    return causes[0].partition("\n")[0] if causes else ""
