"""Grades one submission on one suite. Every command that grades comes through here."""

from typing import Any

from judge.grading import errors, refusals
from judge.grading.attempt import is_callable, run_cases
from judge.grading.explanation import explain_failure
from judge.grading.feedback import Feedback
from judge.grading.marking import Mark, mark_all
from judge.grading.scoring import score_groups
from judge.report.model import CaseReport, Finding, Report, Verdict, worst
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox
from judge.submission.model import Submission
from judge.suite.model import EXAMPLES, Suite


def grade(
    suite: Suite, submission: Submission, sandbox: Sandbox, *, reveal: bool = False
) -> Report:
    """`reveal` adds the hidden cases in full, for authors and instructors."""
    try:
        fields = _assess(suite, submission, sandbox, reveal)
        notes = submission.notes + fields.pop("notes", [])
        return _report(suite, submission, **fields, notes=notes, isolation=list(sandbox.isolation))
    except (SandboxError, OSError) as error:
        return judge_error(suite, submission, str(error))


def judge_error(suite: Suite, submission: Submission, cause: str) -> Report:
    finding = Finding(Verdict.JUDGE_ERROR, f"This is no fault of the submission: {cause}")
    return _report(suite, submission, verdict=Verdict.JUDGE_ERROR, score=None, findings=[finding])


def _report(suite: Suite, submission: Submission, **fields: Any) -> Report:
    return Report(
        problem=suite.slug, title=suite.title, submission=submission.name, seed=suite.seed, **fields
    )


def _assess(suite: Suite, submission: Submission, sandbox: Sandbox, reveal: bool) -> dict[str, Any]:
    program = submission.program
    if submission.error:
        return _refusal(suite, Finding(Verdict.LOAD_ERROR, submission.error))
    attempt = run_cases(suite, program, sandbox, reveal)
    loading = attempt.loading
    notes = errors.skipped_notes(loading)
    if not attempt.outcomes:
        if not is_callable(suite, loading):
            finding, covers_skipped = refusals.load_failure(suite, program, loading)
            notes = [] if covers_skipped else notes
        elif attempt.forbidden:
            finding = refusals.forbidden_use(program, attempt.forbidden)
        else:
            finding = Finding(Verdict.LOAD_ERROR, "The code is too large or deep to be read.")
        return _refusal(suite, finding) | {"notes": notes, "printed": loading.printed}

    marks = mark_all(suite, suite.cases, attempt.outcomes, sandbox)
    unscored = {group.name: group.note for group in suite.groups if not group.weight}
    counted = [mark for mark in marks if mark.case.group not in unscored]
    verdict = worst(mark.verdict for mark in counted)
    if verdict in (Verdict.ACCEPTED, Verdict.WRONG_FORMAT):
        failed = {m.case.group for m in marks if m.verdict not in (Verdict.ACCEPTED, verdict)}
        notes += [
            note.strip() or f"The unscored cases in '{name}' did not all pass."
            for name, note in unscored.items()
            if name in failed
        ]
    feedback = Feedback(suite, program, loading.skipped)
    score, groups = score_groups(suite, counted)
    examples = marks[: len(suite.examples)]
    fields = {
        "verdict": verdict,
        "score": score,
        "groups": groups,
        "cases": [_case_report(mark, feedback, reveal) for mark in counted],
        "printed": loading.printed + "".join(mark.outcome.printed for mark in examples),
        "notes": notes,
    }
    if verdict is not Verdict.ACCEPTED:
        fields |= explain_failure(suite, submission, sandbox, attempt, counted, feedback)
    return fields


def _refusal(suite: Suite, finding: Finding) -> dict[str, Any]:
    """No case could run, so all of them share the verdict."""
    scored = {EXAMPLES, *(group.name for group in suite.groups if group.weight)}
    cases = [
        CaseReport(case.name, case.group, case.group != EXAMPLES, finding.verdict)
        for case in suite.cases
        if case.group in scored
    ]
    return {"verdict": finding.verdict, "score": 0.0, "cases": cases, "findings": [finding]}


def _case_report(mark: Mark, feedback: Feedback, reveal: bool) -> CaseReport:
    case, hidden = mark.case, mark.case.group != EXAMPLES
    message = feedback.message(mark) if reveal or not hidden else None
    evidence = feedback.evidence(mark) if reveal else None
    return CaseReport(case.name, case.group, hidden, mark.verdict, message, evidence)
