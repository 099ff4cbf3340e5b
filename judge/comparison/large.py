"""Compares large arrays with NumPy, by the same arithmetic as small ones get in plain Python."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from judge.values.model import Array, Value

BLOCK = 1 << 14  # items: few enough that the intermediate arrays stay in the processor's cache


def differences(
    expected: Array, actual: Array, rtol: float, atol: float
) -> Iterator[tuple[int, Value, Value]]:
    """The flat index of each item that differs, with the due item and the returned one."""
    due, got = (np.frombuffer(array.data, array.dtype) for array in (expected, actual))
    for start in range(0, len(due), BLOCK):
        one, other = due[start : start + BLOCK], got[start : start + BLOCK]
        passes = _passes(one, other, rtol, atol)
        if passes.all():
            continue
        if one.dtype.kind == "f":
            is_same = (one == other) | (np.isnan(one) & np.isnan(other))
            passes |= is_same & ~np.isfinite(one)
        for at in np.flatnonzero(~passes).tolist():
            yield start + at, one[at].item(), other[at].item()


def _passes(due: Any, got: Any, rtol: float, atol: float) -> Any:
    if due.dtype.kind != "f":
        # NumPy would round a large integer to compare it with a float.
        return due == got if due.dtype == got.dtype else due.astype(object) == got.astype(object)
    with np.errstate(all="ignore"):
        due, error = due.astype(np.float64), got.astype(np.float64)
        # In place, which takes half the time. An infinity that is due leaves NaN, and so fails.
        error -= due
        allowed = np.abs(due, out=due)
        allowed *= rtol
        allowed += atol
        return np.subtract(np.abs(error, out=error), allowed, out=error) <= 0
