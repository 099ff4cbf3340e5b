"""Says why a submission failed, from the examples and the probes alone."""

from collections.abc import Callable

from msgspec.structs import replace

from judge.feedback import clues
from judge.feedback.calls import Feedback
from judge.feedback.remarks import remarks
from judge.feedback.study import study
from judge.grading.marking import Mark, mark_all
from judge.grading.recording import public_failures
from judge.grading.running import MAX_TIME_OUTS, Run, run_alone
from judge.report.model import Finding, Report, Verdict
from judge.sandbox.facts import Program
from judge.sandbox.launcher import Sandbox
from judge.suite.model import Suite
from judge.wording import another_input

KEEPS_STATE = (
    "An input that fails after other calls passes on its own, so the function remembers something "
    "between calls. Look for a global, a cache or a default argument that it changes, or for "
    "random numbers that it draws."
)

_UNSHOWN = " None of the small inputs tried shows this. A group's name need not be the cause."
_NOT_FAILED = (Verdict.ACCEPTED, Verdict.NOT_RUN)
_RIGHT_VALUES = (Verdict.ACCEPTED, Verdict.WRONG_FORMAT)
_FAULTS: dict[Verdict, Callable[[Mark], object]] = {
    Verdict.RULE_VIOLATION: lambda mark: mark.outcome.changed,
    Verdict.MEMORY_LIMIT: lambda mark: mark.verdict is Verdict.MEMORY_LIMIT,
    Verdict.TIME_LIMIT: lambda mark: mark.verdict is Verdict.TIME_LIMIT,
    Verdict.RUNTIME_ERROR: lambda mark: (
        mark.outcome.raised or mark.verdict is Verdict.RUNTIME_ERROR
    ),
    Verdict.WRONG_ANSWER: lambda mark: mark.wrong,
    Verdict.WRONG_FORMAT: lambda mark: mark.slips,
}
_ON_HIDDEN_CASES = {
    Verdict.RULE_VIOLATION: "{} changed an input that it must leave as it is",
    Verdict.MEMORY_LIMIT: "{} went past the memory limit",
    Verdict.TIME_LIMIT: "{} went past the time limit",
    Verdict.RUNTIME_ERROR: "{} crashed or exited",
    Verdict.WRONG_ANSWER: "Some values are wrong",
    Verdict.WRONG_FORMAT: "A type or shape is wrong",
}


def explain_failure(
    report: Report,
    suite: Suite,
    program: Program,
    sandbox: Sandbox,
    run: Run,
    marks: list[Mark],
    feedback: Feedback,
) -> Report:
    """The report with an explanation of `marks`, some of which have failed."""
    examples, hidden = marks[: len(suite.examples)], marks[len(suite.examples) :]
    probed = run.probes if _is_worth_probing(run, marks) else []
    probes = mark_all(suite, suite.probes, probed, sandbox, run.marks)
    failed = [mark for mark in probes + examples if mark.verdict not in _NOT_FAILED]
    explained = {verdict for verdict, has_fault in _FAULTS.items() if any(map(has_fault, failed))}
    joint = dict.fromkeys(feedback.objection(mark) for mark in failed if mark.jointly)
    failed = public_failures(failed)

    studied = run.study and run.study()
    if not studied or not any(mark is studied.shown for mark in failed):
        studied = study(suite, program, probes + examples)
    failed.sort(key=lambda mark: mark is not studied.shown)
    smallest = failed[0] if failed else None
    diagnoses = studied.diagnoses
    diagnosis, second, *_ = [*diagnoses, None, None]
    named = {each.mistake for each in diagnoses}
    messages = [each.message for each in suite.mistakes if each.name in named]
    explanations = [remark for each in messages for remark in remarks(each, feedback.code)]
    if not diagnosis:
        if any(mark.wrong for mark in marks):
            explanations += clues.changed_defaults(suite, run.loading)
        explanations += clues.unrepeatable(suite, failed, run.watched)
        explanations += studied.clues
        if smallest:
            explanations += clues.early_return(suite, program, run.watched.get(smallest.case.name))
    # Where a new process's very first call fails too, no state is needed to explain anything.
    may_keep_state = not diagnosis and marks[0].verdict in _RIGHT_VALUES
    if (
        smallest
        and probes
        and may_keep_state
        and _passes_alone(suite, program, run, sandbox, smallest)
    ):
        smallest, explanations = None, [KEEPS_STATE]
    findings = _shown_findings(failed, feedback)
    findings += [Finding(Verdict.WRONG_ANSWER, words) for words in joint if not diagnosis]
    # Beside an input that fails, "no small input shows this" would read as a contradiction.
    all_probed = bool(probes) and not probes[-1].outcome.stopped
    all_probed = all_probed and not any(mark.has_failed for mark in failed)
    seen = studied if smallest else replace(studied, stages=[], other_lines=[])
    return replace(
        report,
        findings=findings + _hidden_findings(suite, hidden, explained, feedback, all_probed),
        diagnosis=diagnosis,
        second_diagnosis=second,
        stages=seen.stages,
        other_lines=seen.other_lines,
        explanations=explanations,
        counterexample=feedback.evidence(smallest) if smallest else None,
    )


def is_unshown(suite: Suite, run: Run, marks: list[Mark], sandbox: Sandbox) -> bool:
    """Whether a hidden case has a fault that a small input might show, and none has so far."""
    if not _is_worth_probing(run, marks) or not any(mark.has_failed for mark in marks):
        return False
    if any(mark.has_failed for mark in marks[: len(suite.examples)] + run.marks):
        return False
    return not any(
        m.has_failed for m in mark_all(suite, suite.probes, run.probes, sandbox, run.marks)
    )


def _is_worth_probing(run: Run, marks: list[Mark]) -> bool:
    """Not for time-outs, nor for right values in a wrong type, which every example shows."""
    verdicts = {mark.verdict for mark in marks}
    if verdicts == {Verdict.WRONG_FORMAT}:
        return not all(mark.is_convertible for mark in marks)
    return run.time_outs < MAX_TIME_OUTS and bool(verdicts - {*_NOT_FAILED, Verdict.TIME_LIMIT})


def _passes_alone(suite: Suite, program: Program, run: Run, sandbox: Sandbox, mark: Mark) -> bool:
    """Whether a call failed only for the calls before it, so that its snippet would pass."""
    if mark.outcome.stopped or mark.case is suite.examples[0]:
        return False
    if suite.checker and suite.checker.joint:  # its answers are random, so one may pass by chance
        return False
    again = run.watched.get(mark.case.name)  # the first call of a process, unless all of them agree
    if again and again.returned and again.returned == mark.outcome.returned:
        return False
    outcome = run_alone(suite, program, run.loading, mark.case, sandbox)
    if outcome.returned and outcome.returned == mark.outcome.returned:
        return False
    [alone] = mark_all(suite, [mark.case], [outcome], sandbox)
    return alone.verdict is not mark.verdict and alone.verdict in _RIGHT_VALUES


def _shown_findings(failed: list[Mark], feedback: Feedback) -> list[Finding]:
    """Each kind of fault once, from the first call that has it. `failed[0]` is displayed."""
    findings: list[Finding] = []
    for verdict, has_fault in _FAULTS.items():
        if mark := next(filter(has_fault, failed), None):
            found = [each for each in feedback.findings(mark, failed) if each.verdict is verdict]
            findings += found if mark is failed[0] else _elsewhere(found, mark, feedback)
    return findings


def _elsewhere(found: list[Finding], mark: Mark, feedback: Feedback) -> list[Finding]:
    """Findings about a call that isn't the counterexample say so, and come with its input."""
    found = found or [Finding(Verdict.WRONG_ANSWER, "\n".join(feedback.differences(mark)[:1]))]
    message = "\n".join([f"{another_input(mark.case.sizes)}:", *(each.message for each in found)])
    return [replace(found[0], message=message, input=feedback.assignments(mark))]


def _hidden_findings(
    suite: Suite, hidden: list[Mark], explained: set[Verdict], feedback: Feedback, all_probed: bool
) -> list[Finding]:
    """For the verdicts that nothing shown accounts for: only which groups they came from."""
    unshown = _UNSHOWN if all_probed else ""
    findings = []
    for verdict, words in _ON_HIDDEN_CASES.items():
        groups = dict.fromkeys(mark.case.group for mark in hidden if mark.verdict is verdict)
        if not groups or verdict in explained:
            continue
        error = feedback.first_hidden_error(hidden) if verdict is Verdict.RUNTIME_ERROR else None
        finding = error or Finding(
            verdict, f"{words.format(suite.subject)} on hidden cases in: {', '.join(groups)}."
        )
        findings.append(replace(finding, message=finding.message + unshown))
    return findings
