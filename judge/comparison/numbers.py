"""Finds the values that differ, once `conform` has put the returned value in the expected form."""

import math
import operator
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from judge.comparison.form import MISSING
from judge.comparison.wording import ROOT, brief, element, member, plain
from judge.sandbox.values import Array, Value, unwrap


class Tolerance(Struct, frozen=True, forbid_unknown_fields=True):
    """A float passes if it is within `atol + rtol * abs(expected)`. All else compares exactly."""

    rtol: Annotated[float, Meta(ge=0, le=1)] = 1e-6
    atol: Annotated[float, Meta(ge=0, le=1e300)] = 1e-6

    def allows(self, expected: float, actual: float) -> bool:
        if math.isfinite(expected):
            return abs(actual - expected) <= self.atol + self.rtol * abs(expected)  # NaN fails
        return actual == expected or (math.isnan(expected) and math.isnan(actual))


class Mismatch(Struct, frozen=True):
    place: str
    expected: Value
    actual: Value
    of_length: bool = False


def agree(expected: Value, actual: Value, tolerance: Tolerance) -> bool:
    return next(mismatches(expected, actual, tolerance), None) is None


def mismatches(
    expected: Value, actual: Value, tolerance: Tolerance, place: str = ROOT
) -> Iterator[Mismatch]:
    """Each value that differs, in order. What is missing is a matter of form, so it is skipped."""
    kind = type(expected)
    if actual is MISSING:
        return
    if kind is Array:
        if actual.data != expected.data or actual.dtype != expected.dtype:
            due, got = expected.items(), actual.items()
            for index in _differing(due, got, tolerance):
                yield Mismatch(element(place, index, expected.shape), due[index], got[index])
    elif kind is dict:
        for key, item in expected.items():
            yield from mismatches(item, actual[key], tolerance, member(place, key))
    elif kind is list or kind is tuple:
        if len(actual) != len(expected):
            yield Mismatch(place, expected, actual, of_length=True)
        elif {*map(type, expected), *map(type, actual)} == {float}:
            for index in _differing(expected, actual, tolerance):
                yield Mismatch(f"{place}[{index}]", expected[index], actual[index])
        else:
            for index, item in enumerate(expected):
                yield from mismatches(item, actual[index], tolerance, f"{place}[{index}]")
    elif not (tolerance.allows(expected, actual) if kind is float else expected == actual):
        yield Mismatch(place, expected, actual)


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


def outputs(value: Value, like: Value) -> dict[str, Value]:
    """A result's separate outputs by place, where `like` is the expected result."""
    if type(like) is dict:
        return {member(ROOT, key): MISSING if value is MISSING else value[key] for key in like}
    if type(like) is tuple:
        return {
            member(ROOT, at): MISSING if value is MISSING else value[at] for at in range(len(like))
        }
    return {ROOT: value}


def leaves(value: Value) -> list[Value]:
    """Every scalar in a value, in order."""
    value = unwrap(value)
    if type(value) is Array:
        return list(value.items())
    if type(value) in (dict, list, tuple):
        items = value.values() if type(value) is dict else value
        return [leaf for item in items for leaf in leaves(item)]
    return [value]


def is_finite(value: Value) -> bool:
    value = unwrap(value)
    if type(value) is Array:
        return all(map(math.isfinite, value.items()))
    if type(value) in (dict, list, tuple):
        return all(map(is_finite, value.values() if type(value) is dict else value))
    return type(value) is not float or math.isfinite(value)


def lengths_agree(expected: Value, actual: Value) -> bool:
    """Whether each list is as long as is due. `conform` has seen to all other sizes."""
    if actual is MISSING or type(expected) not in (dict, list, tuple):
        return True
    if type(expected) is dict:
        return all(lengths_agree(item, actual[key]) for key, item in expected.items())
    return len(actual) == len(expected) and all(map(lengths_agree, expected, actual))


def describe_differences(expected: Value, actual: Value, tolerance: Tolerance) -> list[str]:
    """A line for each output that differs: the first place, both values, and how many differ."""
    lines = []
    returned = outputs(actual, expected)
    for name, due in outputs(expected, expected).items():
        found = mismatches(due, returned[name], tolerance, name)
        if first := next(found, None):
            total = len(leaves(due))
            counted = total > 1 and not first.of_length
            count = f" ({1 + sum(1 for _ in found)} of {total} values differ)" if counted else ""
            lines.append(f"{first.place}: {_contrast(first)}{count}")
    return lines


def _contrast(mismatch: Mismatch) -> str:
    due, got = mismatch.expected, mismatch.actual
    if mismatch.of_length:
        due, got = (
            f"{len(items)} item{'s' * (len(items) != 1)} {brief(plain(items))}"
            for items in (due, got)
        )
        return f"expected {due}, got {got}"
    show = repr if type(due) is float and brief(due) == brief(got) else brief
    return f"expected {show(due)}, got {show(got)}"
