"""A digest of how a program goes wrong on the public inputs, the same for the same behaviour."""

from functools import lru_cache

from judge import storage
from judge.grading.running import Run
from judge.sandbox.facts import Outcome
from judge.suite.model import Suite
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.walk import transform

MAX_BYTES = 1 << 14  # of a value that is worth rounding
_LENGTH = 12


def behaviour_of(suite: Suite, run: Run) -> str:
    """Empty if it does on every public input what the reference does."""
    cases = [*zip(suite.examples, run.outcomes, strict=False)]
    cases += zip(suite.probes, run.probes, strict=False)
    wrong = []
    for place, (case, outcome) in enumerate(cases):
        if outcome and outcome.returned != case.result:
            did = _what_it_did(outcome)
            if did != (case.raises or _rounded(case.result)):
                wrong.append(f"{place} {did}")
    return storage.digest("\n".join(wrong).encode())[:_LENGTH] if wrong else ""


def _what_it_did(outcome: Outcome) -> str:
    if outcome.stopped:
        return outcome.stopped.cause
    return outcome.raised.builtin if outcome.raised else _rounded(outcome.returned or b"")


def _rounded(data: bytes) -> str:
    return f"{len(data)} bytes" if len(data) > MAX_BYTES else _spelt(data)


@lru_cache(maxsize=1024)  # a class repeats its answers, and the reference's are always the same
def _spelt(data: bytes) -> str:
    try:
        return ascii(transform(wire.decode(data), _plain))
    except wire.WireError:
        return "no value"


def _plain(part: Value) -> Value:
    """Arrays as lists, and numbers to four digits, without the noise that surrounds a zero."""
    part = part.tolist() if type(part) is Array else part
    if type(part) is dict:
        return dict(sorted(part.items(), key=lambda item: repr(item[0])))
    if type(part) is float:
        return f"{round(part, 7) + 0.0:.4g}"
    return str(part) if type(part) is int else part
