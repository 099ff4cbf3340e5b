"""Grades submissions on suites. Every command that grades comes through here."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.feedback import exceptions, loading
from judge.feedback.calls import Feedback, type_notes
from judge.feedback.diagnosis import is_one_mistake
from judge.feedback.failure import explain_failure, is_unshown
from judge.feedback.packages import with_missing_package
from judge.feedback.study import begin_study
from judge.grading.marking import Mark, mark_all
from judge.grading.order import sit_all
from judge.grading.running import Run, Sitting, is_callable
from judge.grading.scoring import score
from judge.report.model import CaseReport, Finding, Report, Verdict, best, worst
from judge.sandbox import SandboxError
from judge.sandbox.environment import require_packages
from judge.sandbox.facts import Program
from judge.sandbox.launcher import Sandbox
from judge.submission.model import Submission
from judge.suite.cache import load_spare_probes
from judge.suite.model import EXAMPLES, Suite


class Graded(NamedTuple):
    """A report, with the calls that it explains. Those are no student's to see."""

    report: Report
    suite: Suite
    run: Run | None


def grade(
    suite: Suite, submission: Submission, sandbox: Sandbox, *, reveal: bool = False
) -> Report:
    """`reveal` adds the hidden cases in full, for authors and instructors."""
    return grade_all([(suite, submission)], sandbox, reveal=reveal)[0]


def grade_all(
    answers: Sequence[tuple[Suite, Submission]],
    sandbox: Sandbox,
    *,
    reveal: bool = False,
    thrifty: bool = False,
) -> list[Report]:
    """Give it all of one student's answers at once, so that none can leak through another.

    Stages cost a second process. `thrifty` saves it where a report's text would leave them out.
    Raises UsageError if a problem's package is missing.
    """
    graded = grade_with_runs(answers, sandbox, reveal=reveal, thrifty=thrifty)
    return [each.report for each in graded]


def grade_with_runs(
    answers: Sequence[tuple[Suite, Submission]], sandbox: Sandbox, *, reveal: bool, thrifty: bool
) -> list[Graded]:
    """As `grade_all`, with what each program did."""
    shortcut = is_one_mistake if thrifty else None
    sittings = []
    for suite, submission in answers:
        require_packages(suite.supplies.packages)
        program = suite.supplies.added_to(submission.program)
        sittings.append(Sitting(suite, program, begin_study, shortcut))
    pairs = [(sitting, each) for sitting, (_, each) in zip(sittings, answers, strict=True)]
    sit_all([sitting for sitting, each in pairs if not each.error], sandbox, reveal)
    # Spare probes run last, so a secret case of any of these problems could reach them.
    is_open = all(suite.spare_probes or suite.open_file for suite, _ in answers)
    reports = [_report_on(one, each, sandbox, reveal, is_open) for one, each in pairs]
    last = [sitting.retake or sitting for sitting in sittings]
    return [Graded(report, one.suite, one.run) for report, one in zip(reports, last, strict=True)]


def _report_on(
    sitting: Sitting, submission: Submission, sandbox: Sandbox, reveal: bool, is_open: bool
) -> Report:
    if sitting.fault:
        return judge_error(sitting.suite, submission, sitting.fault)
    try:
        report = _assess(sitting, submission, sandbox, reveal, is_open)
        if sitting.run and not report.accepted:
            report = with_missing_package(report, sitting.program, sitting.run)
        notes = submission.notes + report.notes
        return replace(report, notes=notes, isolation=list(sandbox.isolation))
    except (SandboxError, OSError) as error:
        return judge_error(sitting.suite, submission, str(error))


def grade_best(
    answers: Sequence[tuple[Suite, list[Submission]]],
    sandbox: Sandbox,
    *,
    reveal: bool = False,
    thrifty: bool = False,
) -> list[Report]:
    """For each suite, the report of the best of one student's answers to it."""
    pairs = [(suite, each) for suite, rivals in answers for each in rivals]
    reports = iter(grade_all(pairs, sandbox, reveal=reveal, thrifty=thrifty))
    return [best([next(reports) for _ in rivals]) for _, rivals in answers]


def judge_error(suite: Suite, submission: Submission, cause: str) -> Report:
    finding = Finding(Verdict.JUDGE_ERROR, f"This is no fault of the submission: {cause}")
    return replace(_report(suite, submission, finding.verdict, None), findings=[finding])


def _report(suite: Suite, submission: Submission, verdict: Verdict, points: float | None) -> Report:
    return Report(
        problem=suite.slug,
        title=suite.title,
        submission=submission.name,
        seed=suite.seed,
        verdict=verdict,
        score=points,
    )


def _assess(
    sitting: Sitting, submission: Submission, sandbox: Sandbox, reveal: bool, is_open: bool
) -> Report:
    suite, program, run = sitting.suite, sitting.program, sitting.run
    if not run:
        return _refusal(suite, submission, Finding(Verdict.LOAD_ERROR, submission.error or ""))
    if not run.outcomes:
        finding, notes = _why_nothing_ran(suite, program, run)
        report = _refusal(suite, submission, finding)
        return replace(report, notes=notes, printed=run.loading.printed)

    marks = mark_all(suite, suite.cases, run.outcomes, sandbox, run.marks)
    counted = [mark for mark in marks if mark.case.group not in suite.unscored]
    verdict = worst(mark.verdict for mark in counted)
    feedback = Feedback(suite, program, run.loading)
    points, groups, outputs = score(suite, counted)
    examples = marks[: len(suite.examples)]
    report = replace(
        _report(suite, submission, verdict, points),
        groups=groups,
        outputs=outputs,
        cases=[_case_report(mark, feedback, reveal) for mark in counted],
        printed=run.loading.printed + "".join(mark.outcome.printed for mark in examples),
        notes=[
            *exceptions.skipped_notes(run.loading),
            *([] if verdict is Verdict.WRONG_ANSWER else type_notes(examples)),
            *_unscored_notes(suite, marks, verdict),
        ],
    )
    if report.accepted:
        return report
    if is_open and is_unshown(suite, run, counted, sandbox):
        suite, run = _on_spare_probes(sitting, run, sandbox)
    return explain_failure(report, suite, program, sandbox, run, counted, feedback)


def _on_spare_probes(sitting: Sitting, run: Run, sandbox: Sandbox) -> tuple[Suite, Run]:
    """No listed mistake can fit, as each fails one of the usual probes."""
    suite = replace(sitting.suite, probes=load_spare_probes(sitting.suite, sandbox), mistakes=[])
    again = Sitting(suite, sitting.program, begin_study)
    again.sit(sandbox, hidden=False)
    if not (again.run and again.run.probes):
        return sitting.suite, run
    sitting.retake = again
    return suite, again.run


def _why_nothing_ran(suite: Suite, program: Program, run: Run) -> tuple[Finding, list[str]]:
    notes = exceptions.skipped_notes(run.loading)
    if not is_callable(suite, run.loading):
        finding, covers_skipped = loading.load_failure(suite, program, run.loading)
        return finding, [] if covers_skipped else notes
    if run.forbidden:
        return loading.forbidden_use(program, run.forbidden), notes
    return Finding(Verdict.LOAD_ERROR, "The code is too large or deep to be read."), notes


def _refusal(suite: Suite, submission: Submission, finding: Finding) -> Report:
    """No case could run, so all of them share the verdict."""
    cases = [
        CaseReport(case.name, case.group, case.group != EXAMPLES, finding.verdict)
        for case in suite.cases
        if case.group not in suite.unscored
    ]
    report = _report(suite, submission, finding.verdict, 0.0)
    return replace(report, cases=cases, findings=[finding])


def _unscored_notes(suite: Suite, marks: list[Mark], verdict: Verdict) -> list[str]:
    if verdict not in (Verdict.ACCEPTED, Verdict.WRONG_FORMAT):
        return []
    failed = {m.case.group for m in marks if m.verdict not in (Verdict.ACCEPTED, verdict)}
    return [
        note.strip() or f"The unscored cases in '{name}' did not all pass."
        for name, note in suite.unscored.items()
        if name in failed
    ]


def _case_report(mark: Mark, feedback: Feedback, reveal: bool) -> CaseReport:
    case, hidden = mark.case, mark.case.group != EXAMPLES
    message = feedback.message(mark) if reveal or not hidden else None
    evidence = feedback.evidence(mark) if reveal else None
    return CaseReport(case.name, case.group, hidden, mark.verdict, message, evidence)
