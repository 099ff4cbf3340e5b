"""Finds the cases whose answer hangs on the last bits of the input."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np

from judge.authoring.compiled import CompiledProblem
from judge.authoring.numbers import map_numbers
from judge.report.model import Verdict
from judge.suite.model import Case
from judge.values import wire
from judge.values.walk import leaves

NOISE = 4  # in units of a dtype's machine epsilon


def ill_conditioned(compiled: CompiledProblem, cases: Sequence[Case]) -> list[Case]:
    """Those that the reference fails once rounding noise is added to their inputs.

    A value exactly on a threshold gets none: every solution finds 0.8 equal to 0.8.
    """
    random, reference = np.random.RandomState(0), compiled.source.reference()
    shaken = []
    for case in cases:
        values = list(compiled.suite.inputs(case).values())
        scalars = [value for value in values if type(value) is float]
        numbers = leaves(values) if scalars else []
        exact = [*_thresholds(*reference.parts.values())]
        exact += [scalar for scalar in scalars if numbers.count(scalar) > 1]
        noisy = map_numbers(values, partial(_shake, random, exact))
        shaken.append(wire.encode_arguments(noisy))
    # A checker is shown the input without the noise, as it would be in grading.
    marks = compiled.marks(reference, cases, calls=shaken)
    return [
        mark.case
        for mark, call in zip(marks, shaken, strict=False)
        if mark.verdict is not Verdict.ACCEPTED and call != mark.case.arguments
    ]


def _shake(random: np.random.RandomState, exact: list[float], numbers: Any) -> Any:
    if numbers.dtype.kind != "f":
        return numbers
    noise = NOISE * float(np.finfo(numbers.dtype).eps) * random.uniform(-1, 1, numbers.shape)
    return np.where(np.isin(numbers, exact), numbers, numbers * (1 + noise))


@cache
def _thresholds(source: str) -> list[float]:
    """The numbers that the source compares with."""
    found = []
    for node in ast.walk(ast.parse(source)):
        for side in (node.left, *node.comparators) if isinstance(node, ast.Compare) else ():
            with suppress(ValueError, TypeError, OverflowError):
                found.append(float(ast.literal_eval(side)))
    return found
