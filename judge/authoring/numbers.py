"""Changes the numbers in a value, and leaves its structure as it is."""

from collections.abc import Callable
from typing import Any

import numpy as np

from judge.sandbox.values import Array, Value


def to_numpy(array: Array) -> Any:
    return np.frombuffer(array.data, array.dtype).reshape(array.shape)


def map_numbers(value: Value, change: Callable[[Any], Any]) -> Value:
    """Put each array and number through `change`, as an ndarray. Types and shapes stay."""
    kind = type(value)
    if kind is Array:
        changed = np.broadcast_to(change(to_numpy(value)), value.shape)
        return Array(value.dtype, value.shape, changed.astype(value.dtype).tobytes())
    if kind is dict:
        return {key: map_numbers(item, change) for key, item in value.items()}
    if kind is list and set(map(type, value)) == {float}:
        return map_numbers(Array.of("float64", (len(value),), value), change).tolist()
    if kind in (list, tuple):
        return kind(map_numbers(item, change) for item in value)
    return kind(change(np.asarray(value))) if kind in (float, int, bool) else value


def rounded(digits: int, numbers: Any) -> Any:
    """An ndarray's floats, to this many significant digits."""
    if numbers.dtype.kind != "f":
        return numbers
    return np.array([float(f"{n:.{digits}g}") for n in numbers.flat]).reshape(numbers.shape)
