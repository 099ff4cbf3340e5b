"""Grades for the web judge, whose pages draw the values of public calls."""

from msgspec.structs import replace

from judge.feedback import exceptions, loading
from judge.feedback.calls import Feedback
from judge.feedback.exhibits import exhibit, exhibits
from judge.grader import grade_with_runs
from judge.grading.marking import Mark
from judge.grading.running import is_callable
from judge.report.model import Report, Verdict
from judge.sandbox.launcher import Sandbox
from judge.sandbox.runner import Runner
from judge.submission.model import Submission
from judge.suite.model import Case, Suite
from judge.workers.behaviour import behaviour_of
from judge.workers.result import Result, result_of

_LIMITS = {"time": Verdict.TIME_LIMIT, "memory": Verdict.MEMORY_LIMIT}


def grade_for_page(suite: Suite, submission: Submission, sandbox: Sandbox) -> Result:
    """With the stages of every failure, and with exhibits."""
    answers = [(suite, submission)]
    [(report, suite, run)] = grade_with_runs(answers, sandbox, reveal=False, thrifty=False)
    shown = exhibits(report, suite, run) if run and report.groups else []
    behaviour = behaviour_of(suite, run) if run and not report.accepted else ""
    return result_of(submission, replace(report, exhibits=shown), behaviour)


def try_out(suite: Suite, submission: Submission, cases: list[Case], sandbox: Sandbox) -> Result:
    """On these public cases alone, which earn nothing.

    One without an answer must come by itself. If its call returns, the verdict is `not-run`.
    """
    suite = replace(suite, examples=cases, groups=[], probes=[], mistakes=[])
    if cases[0].result or cases[0].raises or submission.error:
        return grade_for_page(suite, submission, sandbox)
    return result_of(submission, _unmarked(suite, submission, cases[0], sandbox))


def _unmarked(suite: Suite, submission: Submission, case: Case, sandbox: Sandbox) -> Report:
    program = suite.supplies.added_to(submission.program)
    report = Report(
        problem=suite.slug,
        title=suite.title,
        submission=submission.name,
        seed=suite.seed,
        verdict=Verdict.NOT_RUN,
        score=0,
    )
    with Runner(sandbox, program, suite.limits) as runner:
        loaded = runner.load(suite.names)
        if not is_callable(suite, loaded):
            finding, _ = loading.load_failure(suite, program, loaded)
            return replace(report, verdict=finding.verdict, findings=[finding])
        calls = [case.arguments]
        [outcome] = runner.run(suite.scenario, calls, preserve=suite.preserve, room=1 << 20)
    verdict = Verdict.RUNTIME_ERROR
    if outcome.stopped:
        verdict = _LIMITS.get(outcome.stopped.cause, verdict)
    findings = Feedback(suite, program, loaded).findings(Mark(case, outcome, verdict))
    return replace(
        report,
        verdict=findings[0].verdict if findings else report.verdict,
        findings=findings,
        exhibits=[exhibit(suite, case, outcome)],
        printed=loaded.printed + outcome.printed,
        notes=exceptions.skipped_notes(loaded),
    )
