"""Changes the numbers in a value, and leaves its structure as it is."""

from collections.abc import Callable
from typing import Any

import numpy as np

from judge.values.model import Array, Value
from judge.values.walk import transform


def to_numpy(array: Array) -> Any:
    return np.frombuffer(array.data, array.dtype).reshape(array.shape)


def map_numbers(value: Value, change: Callable[[Any], Any]) -> Value:
    """Put each array and number through `change`, as an ndarray. Types and shapes stay."""

    def changed(part: Value) -> Value:
        kind = type(part)
        if kind is Array:
            numbers = np.broadcast_to(change(to_numpy(part)), part.shape)
            return Array(part.dtype, part.shape, numbers.astype(part.dtype).tobytes()).like(part)
        return kind(change(np.asarray(part))) if kind in (float, int, bool) else part

    return transform(value, changed)


def rounded(digits: int, numbers: Any) -> Any:
    """An ndarray's floats, to this many significant digits."""
    if numbers.dtype.kind != "f":
        return numbers
    return np.array([float(f"{n:.{digits}g}") for n in numbers.flat]).reshape(numbers.shape)
