"""Gives an answer's numbers the expected types, so that a checker can count on them."""

import struct

from judge.values.model import Array, Value

_WHOLE = {"bool": bool, "int": int, "uint": int}


def cast_like(expected: Value, value: Value) -> Value:
    """`value` has the form of `expected` already. Raises ValueError if a number doesn't fit."""
    kind = type(expected)
    if kind is dict:
        return {key: cast_like(due, value[key]) for key, due in expected.items()}
    if kind in (list, tuple):
        return kind(cast_like(due, item) for due, item in zip(expected, value, strict=True))
    if kind is not Array:
        return _exactly(kind, value) if kind in (int, bool) else value
    if value.dtype == expected.dtype:
        return value
    whole = _WHOLE.get(expected.dtype.rstrip("0123456789"))
    items = [_exactly(whole, item) for item in value.items()] if whole else value.items()
    try:
        return Array.of(expected.dtype, value.shape, items).like(expected)
    except (struct.error, OverflowError) as error:
        raise ValueError(error) from None


def _exactly(kind: type, number: float) -> Value:
    if number % 1 or kind(number) != number:
        raise ValueError(f"{number} is no {kind.__name__}")
    return kind(number)
