"""Grades one submission on one suite. Every command that grades comes through here."""

from functools import partial
from typing import Any

from judge.grading import errors, patterns
from judge.grading.attempt import MAX_TIME_OUTS, Attempt, is_callable, run_cases, run_probes
from judge.grading.diagnosis import diagnose
from judge.grading.feedback import Feedback
from judge.grading.marking import Mark, mark_all
from judge.grading.scoring import score_groups
from judge.grading.submission import Submission
from judge.report.model import CaseReport, Finding, Report, Verdict, worst
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox
from judge.suite.model import EXAMPLES, Suite

_NOTHING_TO_EXPLAIN = (Verdict.ACCEPTED, Verdict.NOT_RUN, Verdict.TIME_LIMIT)
_ON_HIDDEN_CASES = {
    Verdict.RULE_VIOLATION: "The function changed an input that it must leave as it is",
    Verdict.MEMORY_LIMIT: "The function went past the memory limit",
    Verdict.TIME_LIMIT: "The function went past the time limit",
    Verdict.RUNTIME_ERROR: "The function crashed or exited",
    Verdict.WRONG_ANSWER: "Some values are wrong",
    Verdict.WRONG_FORMAT: "A type or shape is wrong",
}


def grade(
    suite: Suite, submission: Submission, sandbox: Sandbox, *, reveal: bool = False
) -> Report:
    """`reveal` adds the hidden cases in full, for authors and instructors."""
    report = partial(
        Report, problem=suite.slug, title=suite.title, submission=submission.name, seed=suite.seed
    )
    try:
        fields = _assess(suite, submission, sandbox, reveal)
        notes = submission.notes + fields.pop("notes", [])
        return report(**fields, notes=notes, isolation=list(sandbox.isolation))
    except (SandboxError, OSError) as error:
        finding = Finding(Verdict.JUDGE_ERROR, f"This is no fault of the submission: {error}")
        return report(verdict=Verdict.JUDGE_ERROR, score=None, findings=[finding])


def _assess(suite: Suite, submission: Submission, sandbox: Sandbox, reveal: bool) -> dict[str, Any]:
    program = submission.program
    if submission.error:
        return _refusal(suite, Finding(Verdict.LOAD_ERROR, submission.error))
    attempt = run_cases(suite, program, sandbox, reveal)
    loading = attempt.loading
    notes = errors.skipped_notes(loading)
    if not attempt.outcomes:
        if not is_callable(suite, loading):
            finding, covers_skipped = errors.load_failure(suite, program, loading)
            notes = [] if covers_skipped else notes
        elif attempt.forbidden:
            finding = errors.forbidden_use(program, attempt.forbidden)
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
        fields |= _explain(suite, submission, sandbox, attempt, counted, feedback)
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


def _explain(
    suite: Suite,
    submission: Submission,
    sandbox: Sandbox,
    attempt: Attempt,
    marks: list[Mark],
    feedback: Feedback,
) -> dict[str, Any]:
    """Say why, from the examples and the probes alone."""
    examples, hidden = marks[: len(suite.examples)], marks[len(suite.examples) :]
    probes: list[Mark] = []
    if attempt.time_outs < MAX_TIME_OUTS and any(
        m.verdict not in _NOTHING_TO_EXPLAIN for m in marks
    ):
        outcomes = run_probes(suite, submission.program, sandbox)
        probes = mark_all(suite, suite.probes, outcomes, sandbox)
    shown = probes + examples
    failed = [mark for mark in shown if mark.verdict not in (Verdict.ACCEPTED, Verdict.NOT_RUN)]
    # A slip of type fails every probe, and must not hide a smaller number of wrong values.
    failed.sort(key=lambda mark: mark.verdict is Verdict.WRONG_FORMAT)

    findings: list[Finding] = []
    for mark in {mark.verdict: mark for mark in reversed(failed)}.values():
        findings = feedback.findings(mark) + [f for f in findings if f.verdict is not mark.verdict]
    findings = _once(findings)
    explained = {mark.verdict for mark in failed} | {finding.verdict for finding in findings}
    findings += _hidden_findings(hidden, explained, feedback, bool(probes) and not failed)

    diagnosis = diagnose(suite, probes)
    return {
        "findings": findings,
        "diagnosis": diagnosis,
        "explanations": [] if diagnosis else patterns.explain(suite, submission.program, shown),
        "counterexample": feedback.evidence(failed[0]) if failed else None,
    }


def _once(findings: list[Finding]) -> list[Finding]:
    """Without repeats: the same slip shows in every call, with other shapes."""
    first: dict[tuple[Verdict, str], Finding] = {}
    for finding in findings:
        first.setdefault((finding.verdict, finding.message.partition("shape")[0]), finding)
    return list(first.values())


def _hidden_findings(
    hidden: list[Mark], explained: set[Verdict], feedback: Feedback, small_inputs_pass: bool
) -> list[Finding]:
    """For the verdicts that nothing shown accounts for: only which groups they came from."""
    findings = []
    for verdict, words in _ON_HIDDEN_CASES.items():
        groups = dict.fromkeys(mark.case.group for mark in hidden if mark.verdict is verdict)
        if not groups or verdict in explained:
            continue
        message = f"{words} on hidden cases in: {', '.join(groups)}."
        if small_inputs_pass:
            message += (
                " Every small input that was tried passes, so only larger or rarer ones fail."
            )
        error = feedback.first_hidden_error(hidden) if verdict is Verdict.RUNTIME_ERROR else None
        findings.append(error or Finding(verdict, message))
    return findings
