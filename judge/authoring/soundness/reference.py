"""Checks of the reference's answers, and of the checker's opinion of them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from judge.authoring.compiled import TIME_MARGIN, CompiledProblem, explain, failures
from judge.authoring.conditioning import ill_conditioned
from judge.authoring.numbers import map_numbers
from judge.authoring.soundness.model import Flaw
from judge.grading.marking import Mark
from judge.report.model import Verdict
from judge.sandbox.facts import Scenario
from judge.suite import author_code
from judge.suite.compiler import compile_suite
from judge.suite.model import Case
from judge.values import wire
from judge.values.walk import detached, is_finite

MEMORY_MARGIN = 2
FAR_OFF = 60_000  # past the end of most arrays, yet finite in a float16


def check_finite(compiled: CompiledProblem) -> Iterator[Flaw]:
    if cases := [case for case in _all_cases(compiled) if not is_finite(case.expected)]:
        advice = "Narrow the inputs, or make the reference stable."
        yield Flaw("finite", f"The reference returns NaN or infinity on {_named(cases)}. {advice}")


def check_repeats_within_limits(compiled: CompiledProblem) -> Iterator[Flaw]:
    """The second run goes backwards, so that state kept between calls shows too."""
    limits, reference = compiled.suite.limits, compiled.source.reference()
    tight = replace(limits, memory=limits.memory // MEMORY_MARGIN)
    marks = compiled.marks(reference, _all_cases(compiled)[::-1], tight)[::-1]
    if marks[0].verdict is Verdict.MEMORY_LIMIT:
        share = f"1/{MEMORY_MARGIN} of the memory limit on {marks.pop(0).case.name}"
        yield Flaw("limits", f"The reference needs over {share}. Raise it, or use smaller sizes.")
    allowed = limits.time / TIME_MARGIN
    slow = [mark.case for mark in marks if _is_slow(mark, allowed)]
    # Twice, so that one hiccup of the machine fails nothing.
    if slow := [mark.case for mark in compiled.marks(reference, slow) if _is_slow(mark, allowed)]:
        share = f"1/{TIME_MARGIN} of the time limit on {_named(slow)}"
        yield Flaw("limits", f"The reference needs over {share}. Raise it, or use smaller sizes.")
    answered = [mark for mark in marks if not mark.outcome.stopped]
    if differing := [mark for mark in answered if not _is_as_stored(mark)]:
        fatal = not compiled.suite.checker or bool(failures(differing))
        # `np.random` starts alike in every process, so its draws change with the order alone.
        if fatal or not _compiles_alike(compiled):
            yield Flaw(
                "repeats",
                f"A second run of the reference differs on {_named([m.case for m in differing])}."
                " Keep no state between calls, and take randomness from a parameter of type rng.",
                fatal,
            )


def check_checker(compiled: CompiledProblem) -> Iterator[Flaw]:
    """Grading never asks the checker about the reference's own answer, so it is asked here."""
    suite = compiled.suite
    if not suite.checker:
        return
    cases = [case for case in _all_cases(compiled) if not case.raises]
    calls = [wire.encode_arguments([suite.inputs(c), c.expected, c.expected]) for c in cases]
    program, function = suite.supplies.added_to(suite.checker.program), suite.checker.function
    outcomes = author_code.call(
        compiled.sandbox, program, Scenario([function]), calls, suite.limits
    )
    for case, outcome in zip(cases, outcomes, strict=False):
        if (failure := author_code.describe_failure(outcome)) or outcome.value() is not None:
            said = failure or f"said: {outcome.value()}. To accept an answer, return None."
            yield Flaw("checker", f"Of the reference's answer to {case.name}, the checker {said}")
            return
    signature = compiled.source.signature
    for example, case in zip(compiled.source.problem.examples, suite.examples, strict=True):
        if example.output is not UNSET:
            _, sizes = signature.coerce_input(example.input)
            stated = signature.coerce_result(example.output, sizes)
            if failed := failures(compiled.marks_for([case], [stated])):
                why = explain(compiled, program, failed[0])
                yield Flaw("examples", f"The output that {case.name} states is rejected: {why}")
    for number in FAR_OFF, -FAR_OFF:  # what it says of these is up to it, but it must not break
        answers = [map_numbers(case.expected, partial(_nearest, number)) for case in cases[:4]]
        compiled.marks_for(cases[:4], answers)


def check_conditioning(compiled: CompiledProblem) -> Iterator[Flaw]:
    if cases := ill_conditioned(compiled, compiled.suite.examples + compiled.suite.scored):
        yield Flaw(
            "conditioning",
            f"Rounding noise in the input moves the answer past the tolerance on {_named(cases)}, "
            "so a right solution that computes in another order may fail.",
            fatal=False,
        )


def _is_as_stored(mark: Mark) -> bool:
    returned = mark.outcome.returned or b""
    return returned == mark.case.result or (
        bool(returned) and _plain_types(returned) == _plain_types(mark.case.result)
    )


def _compiles_alike(compiled: CompiledProblem) -> bool:
    return compile_suite(compiled.source, compiled.suite.seed, compiled.sandbox) == compiled.suite


def _nearest(number: int, like: Any) -> int:
    """As near to the number as an array's dtype can hold."""
    if like.dtype.kind not in "iu":
        return number
    return min(max(number, np.iinfo(like.dtype).min), np.iinfo(like.dtype).max)


def _named(cases: Sequence[Case]) -> str:
    more = f" and {len(cases) - 3} more" if len(cases) > 3 else ""
    return ", ".join(case.name for case in cases[:3]) + more


def _all_cases(compiled: CompiledProblem) -> list[Case]:
    return compiled.suite.cases + compiled.suite.probes


def _is_slow(mark: Mark, allowed: float) -> bool:
    return mark.verdict is Verdict.TIME_LIMIT or mark.outcome.seconds > allowed


def _plain_types(returned: bytes) -> bytes:
    """With `float` for `np.float64`, and the like."""
    return wire.encode(detached(wire.decode(returned)))
