"""Names the known mistake that a submission behaves like on every probe, or else the two."""

import math
from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from judge.comparison.form import MISSING, Slip, conform
from judge.comparison.numbers import Tolerance, agree, outputs, same_items
from judge.feedback.remarks import without_remarks
from judge.grading.marking import Mark, with_keys
from judge.report.model import Diagnosis, Verdict
from judge.sandbox.facts import Outcome, Raised
from judge.suite.model import RecordedMistake, Suite
from judge.values import wire
from judge.values.model import Opaque, Value
from judge.values.printing import ValuePath
from judge.values.walk import is_finite, leaves

# Where NumPy gives NaN or inf, plain Python raises one of these, or a ValueError from `math`.
# FloatingPointError says less: `np.seterr` raises it on the way to right values too.
_ARITHMETIC = ("OverflowError", "ZeroDivisionError")
_OUTSIDE_DOMAIN = ("math domain error", "expected a positive input", "expected a nonnegative input")

_Cell = tuple[int, ValuePath]  # one output of one probe
_Outputs = dict[ValuePath, list[Value]]


class _Fit(Struct, frozen=True):
    """How one form of a mistake compares with a submission."""

    mistake: RecordedMistake
    spoilt: set[_Cell]
    """What the mistake gets wrong."""
    shared: set[_Cell]
    """Those of them that the submission gets wrong in the same way."""


def diagnose(suite: Suite, probes: list[Mark], with_pairs: bool = True) -> list[Diagnosis]:
    """Empty unless exactly one mistake fits, or none does and exactly one pair."""
    if len(probes) < len(suite.probes) or any(mark.outcome.stopped for mark in probes):
        return []
    probes = _without_unwritten(suite, probes)
    if all(mark.outcome.raised or (mark.wrong and not is_finite(mark.value)) for mark in probes):
        return []  # any number of bugs fail everywhere without a value to tell them apart
    fitting = _fitting(suite, probes)
    if not fitting and _slips_hide_nothing(probes):
        fitting = _fitting(suite, [replace(mark, slips=[]) for mark in probes])
    if len(fitting) > 1:
        return []
    if not fitting and with_pairs:
        fitting = _fitting_pair(suite, probes)
    return [Diagnosis(each.name, without_remarks(each.message)) for each in fitting]


def is_one_mistake(suite: Suite, probes: list[Mark]) -> bool:
    """Quick, as the search for a pair is left out."""
    return bool(diagnose(suite, probes, with_pairs=False))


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
    failed = [at for at, mark in enumerate(probes) if mark.has_failed]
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


def _fitting_pair(suite: Suite, probes: list[Mark]) -> list[RecordedMistake]:
    """Each must show alone somewhere, and most wrong values must be those of one or the other.

    Where both spoil an output nothing is known of its value, so any wrong answer would fit there.
    """
    if suite.checker:  # its expected values are only one of many right answers
        return []
    if () in suite.open_dicts:  # its keys name no outputs
        return []
    tolerance = suite.tolerance
    ours = {at: _items_of(mark) for at, mark in enumerate(probes) if mark.has_failed}
    wrong = {
        (at, path) for at in ours for path in _unlike(probes[at].case.result, ours[at], tolerance)
    }

    def fit(mistake: RecordedMistake, variant: dict[int, bytes]) -> _Fit | None:
        spoilt: set[_Cell] = set()
        shared: set[_Cell] = set()
        for at in sorted(variant, key=ours.__contains__):  # a passed probe rules it out at once
            paths = _spoilt(probes[at].case.result, variant[at], tolerance)
            if not wrong.issuperset(cells := [(at, path) for path in paths]):
                return None
            spoilt.update(cells)
            if not cells:
                continue
            if not ours[at] or not _stored(variant[at]) or not _is_finite(variant[at]):
                shared.update(cells if _behaves_alike(suite, probes[at], variant[at]) else ())
            else:
                unlike = _unlike(variant[at], ours[at], tolerance)
                shared.update((at, path) for path in paths if path not in unlike)
        return _Fit(mistake, spoilt, shared) if shared else None

    fits = [fit(mistake, variant) for mistake in suite.mistakes for variant in mistake.variants]
    pairs = {
        (one.mistake.name, other.mistake.name): [one.mistake, other.mistake]
        for one, other in combinations(filter(None, fits), 2)
        if one.mistake is not other.mistake
        and wrong == one.spoilt | other.spoilt
        and _shows_beside(one, other)
        and _shows_beside(other, one)
        and 2 * len(one.shared | other.shared) > len(wrong)
    }
    return pairs.popitem()[1] if len(pairs) == 1 else []


def _shows_beside(one: _Fit, other: _Fit) -> bool:
    alone = one.spoilt - other.spoilt
    return bool(alone) and alone <= one.shared


def _items_of(mark: Mark) -> _Outputs:
    """Empty for an exception, or for a value in place of one."""
    if mark.outcome.returned is None or mark.case.raises or mark.value is MISSING:
        return {}
    return _flattened(mark.value)


@lru_cache(maxsize=8192)
def _stored(data: bytes) -> _Outputs:
    value = _decoded(data) if data else Opaque("")
    return {} if type(value) is Opaque else _flattened(value)


def _flattened(value: Value) -> _Outputs:
    return {path: leaves(_keys_too(part)) for path, part in outputs(value, value).items()}


def _keys_too(part: Value) -> Value:
    """A dict as its pairs in one order, since `leaves` would pass over its keys."""
    return sorted(part.items(), key=lambda pair: str(pair[0])) if type(part) is dict else part


@lru_cache(maxsize=8192)
def _spoilt(result: bytes, mistaken: bytes, tolerance: Tolerance) -> list[ValuePath]:
    return _unlike(result, _stored(mistaken), tolerance)


def _unlike(data: bytes, answer: _Outputs, tolerance: Tolerance) -> list[ValuePath]:
    """The outputs in which an answer differs from a stored one. An exception is one output."""
    if not (stored := _stored(data)):
        return [()]
    return [path for path in stored if not same_items(stored[path], answer.get(path), tolerance)]


def _slips_hide_nothing(probes: list[Mark]) -> bool:
    """Whether every value can be compared in spite of a wrong shape, such as (1, C) for (C,)."""
    unsound = [mark for mark in probes if not mark.is_convertible]
    return bool(unsound) and not any(MISSING in leaves(mark.value) for mark in unsound)


def _behaves_alike(suite: Suite, mark: Mark, mistaken: bytes | None) -> bool:
    """`mistaken` is what the mistake does on this probe, or None if it gets it right."""
    outcome = mark.outcome
    if mistaken is None:
        return not mark.has_failed
    if outcome.returned == mistaken:
        return True
    theirs = _decoded(mistaken)
    # How an overflow shows, and how far it spreads, depends on the style of the code.
    if raised := outcome.raised:
        return theirs == Opaque(raised.builtin) or (
            _is_arithmetic(raised) and not _is_finite(mistaken)
        )
    if type(theirs) is Opaque:
        return False
    if suite.scenario.outputs and type(mark.value) is dict:
        theirs = {name: theirs.get(name) for name in mark.value}
    slips: list[Slip] = []
    given = with_keys(suite, outcome.value()) if mark.slips or mark.case.raises else mark.value
    ours = conform(theirs, given, slips, open_dicts=suite.open_dicts)
    if not all(slip.convertible for slip in slips):
        return False
    if agree(theirs, ours, suite.tolerance):
        return True
    if _is_finite(mistaken) or not is_finite(mark.case.expected):
        return False
    one, other = _overflowed(theirs), _overflowed(ours)
    return bool(other) and (one <= other or other <= one)


def _overflowed(value: Value) -> set[int]:
    items = enumerate(leaves(value))
    return {at for at, item in items if type(item) is float and not math.isfinite(item)}


def _is_arithmetic(raised: Raised) -> bool:
    return raised.builtin in _ARITHMETIC or raised.message.startswith(_OUTSIDE_DOMAIN)


@lru_cache(maxsize=8192)
def _decoded(data: bytes) -> Value:
    return wire.decode(data)


@lru_cache(maxsize=8192)
def _is_finite(data: bytes) -> bool:
    return is_finite(_decoded(data))
