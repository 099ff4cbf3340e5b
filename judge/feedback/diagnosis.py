"""Names the known mistake that a submission behaves like, if exactly one fits every probe."""

from functools import lru_cache

from msgspec.structs import replace

from judge.comparison.form import MISSING, Slip, conform
from judge.comparison.numbers import agree
from judge.grading.marking import Mark
from judge.report.model import Diagnosis, Verdict
from judge.sandbox.facts import Outcome, Raised
from judge.suite.model import RecordedMistake, Suite
from judge.values import wire
from judge.values.model import Opaque, Value
from judge.values.walk import is_finite, leaves

# Where NumPy gives NaN or inf, plain Python raises one of these, or a ValueError from `math`.
# FloatingPointError says less: `np.seterr` raises it on the way to right values too.
_ARITHMETIC = ("OverflowError", "ZeroDivisionError")
_OUTSIDE_DOMAIN = ("math domain error", "expected a positive input", "expected a nonnegative input")


def diagnose(suite: Suite, probes: list[Mark]) -> Diagnosis | None:
    if len(probes) < len(suite.probes) or any(mark.outcome.stopped for mark in probes):
        return None
    probes = _without_unwritten(suite, probes)
    if all(mark.outcome.raised or (mark.wrong and not is_finite(mark.value)) for mark in probes):
        return None  # any number of bugs fail everywhere without a value to tell them apart
    fitting = _fitting(suite, probes)
    if not fitting and _slips_hide_nothing(probes):
        fitting = _fitting(suite, [replace(mark, slips=[]) for mark in probes])
    return Diagnosis(fitting[0].name, fitting[0].message) if len(fitting) == 1 else None


def _without_unwritten(suite: Suite, probes: list[Mark]) -> list[Mark]:
    """So that a mistake in a forward pass is named before there is a backward pass."""
    if not suite.scenario.outputs or any(type(mark.value) is not dict for mark in probes):
        return probes
    written = [n for n in suite.scenario.outputs if any(m.value[n] is not MISSING for m in probes)]
    if written == suite.scenario.outputs or not any(mark.wrong for mark in probes):
        return probes
    values = [{name: mark.value[name] for name in written} for mark in probes]
    return [
        replace(
            mark, outcome=Outcome(returned=b""), value=value, slips=[], verdict=Verdict.WRONG_ANSWER
        )
        for mark, value in zip(probes, values, strict=True)
    ]


def _fitting(suite: Suite, probes: list[Mark]) -> list[RecordedMistake]:
    failed = [at for at, mark in enumerate(probes) if _has_failed(mark)]
    if not failed:
        return []
    objections = {probes[at].objection for at in failed}
    # Failures rule most mistakes out at once, so they are looked at first.
    order = failed + [at for at in range(len(probes)) if at not in failed]
    return [mistake for mistake in suite.mistakes if objections == {mistake.name}] or [
        mistake
        for mistake in suite.mistakes
        if any(
            all(_behaves_alike(suite, probes[at], variant.get(at)) for at in order)
            for variant in mistake.variants
        )
    ]


def _slips_hide_nothing(probes: list[Mark]) -> bool:
    """Whether every value can be compared in spite of a wrong shape, such as (1, C) for (C,)."""
    unsound = [mark for mark in probes if not mark.is_convertible]
    return bool(unsound) and not any(MISSING in leaves(mark.value) for mark in unsound)


def _has_failed(mark: Mark) -> bool:
    """Whether a probe shows more than a slip of type, which no mistake needs to explain."""
    crashed = mark.outcome.returned is None and mark.verdict is not Verdict.ACCEPTED
    return mark.wrong or crashed or not mark.is_convertible


def _behaves_alike(suite: Suite, mark: Mark, mistaken: bytes | None) -> bool:
    """`mistaken` is what the mistake does on this probe, or None if it gets it right."""
    outcome = mark.outcome
    if mistaken is None:
        return not _has_failed(mark)
    if outcome.returned == mistaken:
        return True
    theirs, finite = _decoded(mistaken)
    # Where and how an overflow shows depends on the style of the code, so all of them are alike.
    if raised := outcome.raised:
        return theirs == Opaque(raised.builtin) or (not finite and _is_arithmetic(raised))
    if type(theirs) is Opaque:
        return False
    if suite.scenario.outputs and type(mark.value) is dict:
        theirs = {name: theirs.get(name) for name in mark.value}
    slips: list[Slip] = []
    ours = conform(theirs, outcome.value() if mark.slips or mark.case.raises else mark.value, slips)
    if not all(slip.convertible for slip in slips):
        return False
    if agree(theirs, ours, suite.tolerance):
        return True
    return not finite and not is_finite(ours) and is_finite(mark.case.expected)


def _is_arithmetic(raised: Raised) -> bool:
    return raised.builtin in _ARITHMETIC or raised.message.startswith(_OUTSIDE_DOMAIN)


@lru_cache(maxsize=8192)
def _decoded(data: bytes) -> tuple[Value, bool]:
    value = wire.decode(data)
    return value, is_finite(value)
