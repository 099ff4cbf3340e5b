"""Says why a submission failed, from the examples and the probes alone."""

from typing import Any

from judge.grading import patterns
from judge.grading.attempt import MAX_TIME_OUTS, Attempt, run_probes
from judge.grading.diagnosis import diagnose
from judge.grading.feedback import Feedback
from judge.grading.marking import Mark, mark_all
from judge.grading.submission import Submission
from judge.report.model import Finding, Verdict
from judge.sandbox.launcher import Sandbox
from judge.suite.model import Suite

_NOTHING_TO_EXPLAIN = (Verdict.ACCEPTED, Verdict.NOT_RUN, Verdict.TIME_LIMIT)
_ON_HIDDEN_CASES = {
    Verdict.RULE_VIOLATION: "The function changed an input that it must leave as it is",
    Verdict.MEMORY_LIMIT: "The function went past the memory limit",
    Verdict.TIME_LIMIT: "The function went past the time limit",
    Verdict.RUNTIME_ERROR: "The function crashed or exited",
    Verdict.WRONG_ANSWER: "Some values are wrong",
    Verdict.WRONG_FORMAT: "A type or shape is wrong",
}


def explain_failure(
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
