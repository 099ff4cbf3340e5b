"""Assertions for an author's own tests. They need no plugin, and their failures say why.

def test_layer_norm():
    assert_sound("layer-norm", mutate=True)
    assert_verdict("wrong/no_epsilon.py", "layer-norm", "wrong-answer", mistake="no-epsilon")
"""

from judge.authoring.soundness.model import Verification
from judge.authoring.soundness.summary import summarise
from judge.authoring.verify import SEEDS, verify
from judge.errors import UsageError
from judge.learning.check import check
from judge.report.layout import plain_text
from judge.report.model import Report, Verdict
from judge.sandbox.launcher import Sandbox
from judge.storage import StrPath
from judge.submission.model import Submission

__tracebackhide__ = True  # pytest then points at the test's line, not at this file


def assert_sound(
    problem: StrPath,
    *,
    mutate: bool = False,
    seeds: int = SEEDS,
    sandbox: Sandbox | None = None,
) -> Verification:
    """Fail unless `judge verify` passes. Warnings don't fail it; they are in the result."""
    try:
        result = verify(problem, mutate=mutate, seeds=seeds, sandbox=sandbox)
    except UsageError as error:
        raise error.with_traceback(None) from None  # the message says it all
    if not result.sound:
        raise AssertionError(summarise(result).strip())
    return result


def assert_verdict(
    file: StrPath | Submission,
    problem: StrPath,
    verdict: Verdict | str,
    *,
    mistake: str | None = None,
    sandbox: Sandbox | None = None,
) -> Report:
    """Fail unless the file gets this verdict and, if one is named, this diagnosis."""
    due = next((each for each in Verdict if verdict in (each, each.words)), None)
    if due is None:
        raise UsageError(f"{verdict!r} isn't a verdict; use one of {', '.join(Verdict)}")
    try:
        [report] = check(file, problem, sandbox=sandbox)
    except UsageError as error:
        raise error.with_traceback(None) from None
    named = report.diagnosis.mistake if report.diagnosis else "nothing"
    if report.verdict is not due:
        complaint = f"gets {report.verdict} on {report.problem}, not {due}"
    elif mistake and named != mistake:
        complaint = f"is diagnosed with {named}, not {mistake}"
    else:
        return report
    raise AssertionError(f"{report.submission} {complaint}\n\n{plain_text(report)}")
