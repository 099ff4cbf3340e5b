"""Finds the values that differ, once `conform` has put the returned value in the expected form."""

import math
import operator
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from judge.comparison.form import MISSING
from judge.values.model import LARGE, Array, Value
from judge.values.printing import ValuePath


class Tolerance(Struct, frozen=True, forbid_unknown_fields=True):
    """A float passes if it is within `atol + rtol * abs(expected)`. All else compares exactly."""

    rtol: Annotated[float, Meta(ge=0, le=1)] = 1e-6
    atol: Annotated[float, Meta(ge=0, le=1e300)] = 1e-6

    def allows(self, expected: float, actual: float) -> bool:
        if math.isfinite(expected):
            return abs(actual - expected) <= self.atol + self.rtol * abs(expected)  # NaN fails
        return actual == expected or (math.isnan(expected) and math.isnan(actual))

    def allows_any(self, expected: Value, actual: Value) -> bool:
        is_number = type(actual) is float or (type(actual) is int and abs(actual) < 1e300)
        if type(expected) is float and is_number:
            return self.allows(expected, actual)
        return bool(expected == actual)


class Mismatch(Struct, frozen=True):
    path: ValuePath
    expected: Value
    actual: Value
    of_length: bool = False
    """Whether it is a whole list of another length, or a whole dict with other keys."""


def agree(expected: Value, actual: Value, tolerance: Tolerance) -> bool:
    return next(mismatches(expected, actual, tolerance), None) is None


def same_items(due: Sequence[Value], got: Sequence[Value] | None, tolerance: Tolerance) -> bool:
    """For flat items of any types, which nothing has conformed."""
    if got is None or len(due) != len(got):
        return False
    return due == got or all(map(tolerance.allows_any, due, got))


def mismatches(
    expected: Value, actual: Value, tolerance: Tolerance, path: ValuePath = ()
) -> Iterator[Mismatch]:
    """Each value that differs, in order. What is missing is a matter of form, so it is skipped."""
    kind = type(expected)
    if actual is MISSING:
        return
    if kind is Array:
        if actual.data == expected.data and actual.dtype == expected.dtype:
            return
        if expected.size >= LARGE:
            from judge.comparison.large import differences  # late, as it imports NumPy

            for index, one, other in differences(expected, actual, tolerance.rtol, tolerance.atol):
                yield Mismatch(path + _index(index, expected.shape), one, other)
        else:
            due, got = expected.items(), actual.items()
            for index in _differing(due, got, tolerance):
                yield Mismatch(path + _index(index, expected.shape), due[index], got[index])
    elif kind is dict and actual.keys() != expected.keys():
        yield Mismatch(path, expected, actual, of_length=True)
    elif kind is dict:
        for key, item in expected.items():
            yield from mismatches(item, actual[key], tolerance, (*path, key))
    elif kind is list or kind is tuple:
        if len(actual) != len(expected):
            yield Mismatch(path, expected, actual, of_length=True)
        elif {*map(type, expected), *map(type, actual)} == {float}:
            for index in _differing(expected, actual, tolerance):
                yield Mismatch((*path, index), expected[index], actual[index])
        else:
            for index, item in enumerate(expected):
                yield from mismatches(item, actual[index], tolerance, (*path, index))
    elif not (tolerance.allows(expected, actual) if kind is float else expected == actual):
        yield Mismatch(path, expected, actual)


def _differing(due: Sequence[Value], got: Sequence[Value], tolerance: Tolerance) -> Iterator[int]:
    pairs = enumerate(zip(due, got, strict=True))
    if not due or type(due[0]) is not float:
        return (index for index, (one, other) in pairs if one != other)
    # Two quick ways to see that no error passes atol. The norm also shows up a NaN; `max` doesn't.
    norm, atol = math.dist(due, got), tolerance.atol
    if norm <= atol or (
        norm <= atol * math.sqrt(len(due)) and max(map(abs, map(operator.sub, due, got))) <= atol
    ):
        return iter(())
    return (index for index, (one, other) in pairs if not tolerance.allows(one, other))


def _index(flat: int, shape: tuple[int, ...]) -> ValuePath:
    index = tuple(flat // math.prod(shape[axis + 1 :]) % size for axis, size in enumerate(shape))
    return (index,) if shape else ()


def outputs(value: Value, like: Value) -> dict[ValuePath, Value]:
    """A result's separate outputs, where `like` is the expected result."""
    if type(like) not in (dict, tuple):
        return {(): value}
    keys = like if type(like) is dict else range(len(like))
    if type(value) is dict:
        return {(key,): value.get(key, MISSING) for key in keys}
    return {(key,): MISSING if value is MISSING else value[key] for key in keys}


def lengths_agree(expected: Value, actual: Value) -> bool:
    """Whether each list has its length and each dict its keys. `conform` has seen to the rest."""
    if actual is MISSING or type(expected) not in (dict, list, tuple):
        return True
    if type(expected) is dict:
        agreeing = (lengths_agree(item, actual[key]) for key, item in expected.items())
        return actual.keys() == expected.keys() and all(agreeing)
    return len(actual) == len(expected) and all(map(lengths_agree, expected, actual))
