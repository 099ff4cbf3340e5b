"""Explains wrong values without help from the author, by patterns that hold on every shown call."""

import math
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from judge.comparison.form import MISSING
from judge.comparison.numbers import Tolerance, agree, is_finite, leaves, outputs
from judge.comparison.wording import ROOT
from judge.grading import errors
from judge.grading.marking import Mark
from judge.sandbox import wire
from judge.sandbox.facts import Program
from judge.sandbox.values import Array, Value, unwrap
from judge.suite.model import Suite

NEAR_MISS = 1e-4  # of an output's largest value; single precision errs by about 1e-7 a step
MAX_OUTPUTS = 8


class _Sample(Struct):
    """One output of one call, with its scalars laid flat."""

    mark: Mark
    shape: tuple[int, ...]
    expected: list[Value]
    actual: list[Value]
    right: bool


def explain(suite: Suite, program: Program, marks: list[Mark]) -> list[str]:
    if suite.checker:  # its expected values are only one of many right answers
        return _non_finite(program, marks)
    samples = _samples(suite, marks)
    wrong = [name for name, calls in samples.items() if not all(call.right for call in calls)]
    if not wrong or len(samples) > MAX_OUTPUTS:
        return _non_finite(program, marks)
    lines = []
    if right := [name for name in samples if name not in wrong]:
        lines.append(f"{_listed(right)} right on the small inputs; {_listed(wrong)} not.")
    named = defaultdict(list)
    for name in wrong:
        if pattern := _pattern(suite, samples[name]):
            named[pattern].append("The result" if name == ROOT else name)
    lines += [f"{_listed(names)} {pattern}." for pattern, names in named.items()]
    return lines + _non_finite(program, marks)


def _samples(suite: Suite, marks: list[Mark]) -> dict[str, list[_Sample]]:
    samples = defaultdict(list)
    for mark in marks:
        if mark.outcome.returned is None or mark.case.raises:
            continue
        expected = mark.case.expected
        returned = outputs(mark.value, expected)
        for name, due in outputs(expected, expected).items():
            got = returned[name]
            right = got is not MISSING and (not mark.wrong or agree(due, got, suite.tolerance))
            if got is MISSING:  # a wrong shape may still hold the right numbers
                got = _as_returned(mark, name)
            if got is not MISSING:
                samples[name].append(_Sample(mark, _shape(due), leaves(due), leaves(got), right))
    return samples


def _as_returned(mark: Mark, name: str) -> Value:
    with suppress(LookupError, TypeError):
        got = unwrap(outputs(unwrap(mark.outcome.value()), mark.case.expected)[name])
        if type(got) is Array:
            return got
    return MISSING


def _shape(value: Value) -> tuple[int, ...]:
    if type(value) is Array:
        return value.shape
    return (len(value), *_shape(value[0])) if type(value) is list and value else ()


def _pattern(suite: Suite, samples: list[_Sample]) -> str | None:
    """What is true of one output on all calls, to follow "it is"."""
    numbers = (float, int)
    wrong = [sample for sample in samples if not sample.right]
    if len(wrong) < 2 or not all(
        len(sample.expected) == len(sample.actual)
        and all(
            type(leaf) in numbers and abs(leaf) < 1e300 for leaf in sample.expected + sample.actual
        )
        for sample in samples
    ):
        return None

    def always(predict: Callable[[_Sample], list[Value]]) -> bool:
        return all(_close(predict(sample), sample.actual, suite.tolerance) for sample in samples)

    for index, name in enumerate(suite.parameters):
        if always(lambda sample: _argument(sample, index)):  # noqa: B023
            return f"the input {name}, unchanged"
    if all(len(sample.shape) == 2 for sample in samples) and always(_transposed):
        return "transposed"
    if all(_is_near_miss(sample) for sample in wrong):
        return "only just outside the tolerance, as after single precision (float32) or rounding"
    for name in wrong[0].mark.case.sizes:
        for power, words in (1, "multiplied"), (-1, "divided"):
            if always(lambda s: _scaled(s, (s.mark.case.sizes.get(name) or 1) ** power)):  # noqa: B023
                return f"the expected value {words} by {name}"
    pairs = [pair for sample in wrong for pair in zip(sample.expected, sample.actual, strict=True)]
    due, got = max(pairs, key=lambda pair: abs(pair[0]), default=(0, 0))
    if due and always(lambda sample: _scaled(sample, got / due)):
        if math.isclose(got, -due, rel_tol=1e-4):
            return "of the right size but the opposite sign"
        return f"{got / due:.4g} times the expected value" if got else "always zero"
    return None


def _close(predicted: list[Value], actual: list[Value], tolerance: Tolerance) -> bool:
    return len(predicted) == len(actual) and all(
        type(one) in (float, int) and tolerance.allows(one, other)
        for one, other in zip(predicted, actual, strict=True)
    )


def _argument(sample: _Sample, index: int) -> list[Value]:
    return leaves(wire.decode_arguments(sample.mark.case.arguments)[index : index + 1])


def _transposed(sample: _Sample) -> list[Value]:
    width = sample.shape[1]
    return [item for column in range(width) for item in sample.expected[column::width]]


def _scaled(sample: _Sample, factor: float) -> list[Value]:
    return [item * factor for item in sample.expected]


def _is_near_miss(sample: _Sample) -> bool:
    scale = max(map(abs, sample.expected), default=0)
    return type(scale) is float and _close(
        sample.expected, sample.actual, Tolerance(0, NEAR_MISS * scale)
    )


def _non_finite(program: Program, marks: list[Mark]) -> list[str]:
    for mark in marks:
        if mark.wrong and not is_finite(mark.value) and is_finite(mark.case.expected):
            line = "The result holds NaN or inf."
            if warned := mark.outcome.warned:
                for frame in errors.frames(program, [warned.place]):
                    line += f" NumPy first warned at {frame.file}, line {frame.line}"
                    line += f" ({warned.message[:200]}):\n{frame.source}"
            return [line]
    return []


def _listed(names: list[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last} are" if others else f"{last} is"
