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

NOISE = 4  # in units of a dtype's machine epsilon


def ill_conditioned(compiled: CompiledProblem, cases: Sequence[Case]) -> list[Case]:
    """Those that the reference fails once rounding noise is added to their inputs.

    A value exactly on a threshold gets none, and equal values get the same: every solution finds
    0.8 equal to 0.8.
    """
    random, reference = np.random.RandomState(0), compiled.source.reference()
    shaken = []
    for case in cases:
        values = list(compiled.suite.inputs(case).values())
        noise = dict.fromkeys(_thresholds(reference.text), 0.0)
        noisy = map_numbers(values, partial(_shake, random, noise))
        shaken.append(wire.encode_arguments(noisy))
    # A checker is shown the input without the noise, as it would be in grading.
    marks = compiled.marks(reference, cases, calls=shaken)
    return [
        mark.case
        for mark, call in zip(marks, shaken, strict=False)
        if mark.verdict is not Verdict.ACCEPTED and call != mark.case.arguments
    ]


def _shake(random: np.random.RandomState, noise: dict[float, float], numbers: Any) -> Any:
    """`noise` keeps each value's share of the most that it may move."""
    if numbers.dtype.kind != "f":
        return numbers
    fresh = random.uniform(-1, 1, numbers.size)
    shares = np.reshape([*map(noise.setdefault, numbers.ravel().tolist(), fresh)], numbers.shape)
    return numbers * (1 + NOISE * float(np.finfo(numbers.dtype).eps) * shares)


@cache
def _thresholds(source: str) -> list[float]:
    """The numbers that the source compares with."""
    found = []
    for node in ast.walk(ast.parse(source)):
        for side in (node.left, *node.comparators) if isinstance(node, ast.Compare) else ():
            with suppress(ValueError, TypeError, OverflowError):
                found.append(float(ast.literal_eval(side)))
    return found
