"""Names the known mistake that a submission behaves like, if exactly one fits every probe."""

from functools import lru_cache

from judge.comparison.form import Slip, conform
from judge.comparison.numbers import agree, is_finite
from judge.grading.marking import Mark
from judge.report.model import Diagnosis, Verdict
from judge.sandbox import wire
from judge.sandbox.values import Opaque, Value
from judge.suite.model import Suite


def diagnose(suite: Suite, probes: list[Mark]) -> Diagnosis | None:
    failed = [at for at, mark in enumerate(probes) if _has_failed(mark)]
    if not failed or len(probes) < len(suite.probes) or probes[-1].outcome.stopped:
        return None
    objections = {probes[at].objection for at in failed}
    # Failures rule most mistakes out at once, so they are looked at first.
    order = failed + [at for at in range(len(probes)) if at not in failed]
    fitting = [mistake for mistake in suite.mistakes if objections == {mistake.name}] or [
        mistake
        for mistake in suite.mistakes
        if any(
            all(_behaves_alike(suite, probes[at], variant.get(at)) for at in order)
            for variant in mistake.variants
        )
    ]
    return Diagnosis(fitting[0].name, fitting[0].message) if len(fitting) == 1 else None


def _has_failed(mark: Mark) -> bool:
    """Whether a probe shows more than a slip of type, which no mistake needs to explain."""
    crashed = mark.outcome.returned is None and mark.verdict is not Verdict.ACCEPTED
    return mark.wrong or crashed or not all(slip.convertible for slip in mark.slips)


def _behaves_alike(suite: Suite, mark: Mark, mistaken: bytes | None) -> bool:
    """`mistaken` is what the mistake does on this probe, or None if it gets it right."""
    outcome = mark.outcome
    if mistaken is None:
        return not _has_failed(mark)
    if outcome.returned == mistaken:
        return True
    theirs, finite = _decoded(mistaken)
    if outcome.raised or type(theirs) is Opaque:
        return outcome.raised is not None and theirs == Opaque(outcome.raised.builtin)
    slips: list[Slip] = []
    ours = conform(theirs, outcome.value() if mark.slips or mark.case.raises else mark.value, slips)
    if not all(slip.convertible for slip in slips):
        return False
    # Where and how an overflow shows depends on the style of the code, so all of them are alike.
    return agree(theirs, ours, suite.tolerance) if finite else not is_finite(ours)


@lru_cache(maxsize=8192)
def _decoded(data: bytes) -> tuple[Value, bool]:
    value = wire.decode(data)
    return value, is_finite(value)
