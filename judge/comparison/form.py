"""Checks containers, keys, types, dtypes and shapes, and converts what is only a slip."""

import math
import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.values.model import Array, Lookalike, Value, unwrap
from judge.values.printing import ValuePath, brief, kind_of
from judge.values.walk import Ragged, scalars_of, shape_of
from judge.wording import nearest

MISSING: Any = ...
"""Stands where the returned value has nothing that could be compared."""

Pattern = tuple[str | int | None, ...]
"""A path into a result, in which None stands for any index or key."""

THIN_AXES = "Mind the axes of length 1"
_ONE_ITEM = "The tuple has one item, as `(value,)` or `value,` has. Return that item itself"

_NUMBERS = (float, int, bool)


class Slip(Struct, frozen=True):
    path: ValuePath
    fault: str
    convertible: bool
    """Whether the due value is there all the same, which earns partial credit."""
    fix: str = ""
    types: tuple[str, str] | None = None
    """The due type and the returned one, without their shapes."""
    cast: tuple[Value, Value] | None = None
    """The due numbers and the returned ones, where the fix changes their kind or precision."""
    is_instance: bool = False
    """Whether Python would take it for the due type, as it does `np.float64` for `float`."""
    is_absent: bool = False
    """Whether None stands in place of a whole output."""

    @property
    def message(self) -> str:
        return f"{self.fault}. {self.fix}" if self.fix else self.fault


def conform(
    expected: Value,
    actual: Value,
    slips: list[Slip],
    path: ValuePath = (),
    open_dicts: Sequence[Pattern] = (),
) -> Value:
    """Return `actual` in the form of `expected`, adding each way in which it wasn't to `slips`.

    The dicts at `open_dicts` keep their own keys, which are values and no matter of form.
    """
    kind = type(expected)
    if type(actual) is Lookalike and actual.is_instance and type(actual.value) is kind:
        fix = "Use np.asarray(...)" if kind is Array else f"Use {kind.__name__}(...)"
        slips.append(replace(_slip(expected, actual, path, True, fix), is_instance=True))
        actual = actual.value
    if kind is Array:
        return _conform_array(expected, actual, slips, path)
    if kind is dict:
        return _conform_dict(expected, actual, slips, path, open_dicts)
    if kind is list or kind is tuple:
        return _conform_sequence(expected, actual, slips, path, open_dicts)
    if type(actual) is kind:
        return actual
    value = unwrap(actual)
    shape = value.shape if type(value) is Array else ()
    if type(value) is Array and value.size == 1:
        value = value.items()[0]
    if type(value) is not kind and not (kind in _NUMBERS and type(value) in _NUMBERS):
        return _unusable(expected, actual, slips, path)
    fix = f"Take the one item out with {kind.__name__}(x.item())" if shape else ""
    if type(actual) is Array and actual.is_tensor and not shape:
        fix = "Use .item()" if type(value) is kind else f"Use {kind.__name__}(x.item())"
    slip = _slip(expected, actual, path, not shape, fix or f"Use {kind.__name__}(...)")
    is_cast = not shape and type(value) is not kind and math.isfinite(_as_float(value))
    slips.append(replace(slip, cast=(expected, value)) if is_cast else slip)
    return _as_float(value) if kind is float else value


def _conform_array(expected: Array, actual: Value, slips: list[Slip], path: ValuePath) -> Value:
    is_alike = type(actual) is Array and actual.is_tensor == expected.is_tensor
    if expected.requires_grad and not (is_alike and actual.requires_grad):
        slips.append(Slip(path, "has no gradient, as it is cut off from the graph", False))
    if is_alike and actual.dtype == expected.dtype and actual.shape == expected.shape:
        return actual.like(expected) if actual.requires_grad else actual
    array = _as_array(actual)
    if array and not array.size and not expected.size and type(unwrap(actual)) is not Array:
        array = expected  # empty lists can't spell every empty shape
    if not array:
        return _unusable(expected, actual, slips, path)
    if array.shape == expected.shape:
        slip = _slip(expected, actual, path, True, f"Use {_conversion(expected, actual)}")
        same = array.dtype == expected.dtype
        slips.append(slip if same else replace(slip, cast=(expected, array)))
        return array.like(expected)
    shown = actual if type(actual) is Array else Lookalike(_shaped(actual, array), None)
    if _squeezed(array) == _squeezed(expected):
        is_wrapped = type(actual) is tuple and array.shape[1:] == expected.shape
        slips.append(_slip(expected, shown, path, False, _ONE_ITEM if is_wrapped else THIN_AXES))
        return Array(array.dtype, expected.shape, array.data).like(expected)
    return _unusable(expected, shown, slips, path)


def _conversion(expected: Array, actual: Value) -> str:
    """Code that gives a value of the right shape the due type."""
    is_array = type(actual) is Array
    is_tensor = is_array and actual.is_tensor
    is_shapeless = not expected.size and not is_array  # np.asarray([]) has one axis
    if expected.is_tensor:
        dtype = f"torch.{expected.dtype}"
        if is_shapeless:
            return f"torch.zeros({expected.shape}, dtype={dtype})"
        return f".to({dtype})" if is_tensor else f"torch.as_tensor(..., dtype={dtype})"
    cast = f".astype(np.{expected.dtype})".replace("np.bool", "bool")
    if is_tensor:
        return ".detach().numpy()" + ("" if actual.dtype == expected.dtype else cast)
    if is_shapeless:
        return f"np.zeros({expected.shape}){cast}"
    return cast if is_array else f"np.asarray(...){cast}"


def _conform_dict(
    expected: Value,
    actual: Value,
    slips: list[Slip],
    path: ValuePath,
    open_dicts: Sequence[Pattern],
) -> Value:
    entries = unwrap(actual)
    if type(entries) is not dict:
        keys = ", ".join(map(brief, list(expected)[:8]))
        return _unusable(expected, actual, slips, path, f"Its keys are {keys}" if keys else "")
    if entries is not actual:
        slips.append(_slip(expected, actual, path, True, "Use dict(...)"))
    if entries.keys() != expected.keys():
        if any(_matches(pattern, path) for pattern in open_dicts):
            shared = {key: due for key, due in expected.items() if key in entries}
            own = {key: entries[key] for key in shared}
            return entries | _conform_dict(shared, own, slips, path, open_dicts)
        entries = entries | _report_keys(expected, entries, slips, path)
    return {
        key: conform(due, entries[key], slips, (*path, key), open_dicts)
        if key in entries
        else MISSING
        for key, due in expected.items()
    }


def _matches(pattern: Pattern, path: ValuePath) -> bool:
    steps = zip(pattern, path, strict=False)
    return len(pattern) == len(path) and all(due in (None, step) for due, step in steps)


def _report_keys(expected: Value, entries: Value, slips: list[Slip], path: ValuePath) -> Value:
    """Returns the values under misspelt keys, by the right key. They earn nothing, but explain."""
    respelt = {}
    extra = [key for key in entries if key not in expected]
    for key in [key for key in expected if key not in entries][:8]:
        spellings = {str(other): other for other in extra[:50]}
        message = f"the key {brief(key)} is missing"
        if (near := nearest(key, spellings)) is not None:
            message += f". Is {brief(spellings[near])} a misspelling of it?"
            respelt[key] = entries[spellings[near]]
            extra.remove(spellings[near])
        slips.append(Slip(path, message, False))
    if extra:
        keys = ", ".join(map(brief, extra[:5])) + (", ..." if len(extra) > 5 else "")
        slips.append(Slip(path, f"has keys that weren't asked for: {keys}", True))
    return respelt


def _conform_sequence(
    expected: Value,
    actual: Value,
    slips: list[Slip],
    path: ValuePath,
    open_dicts: Sequence[Pattern],
) -> Value:
    kind = type(expected)
    items = unwrap(actual)
    is_array = type(items) is Array and bool(items.shape)
    if (
        type(items) is Array
        and len(items.shape) != 1
        and expected
        and type(expected[0]) in _NUMBERS
    ):
        advice = f"An array for it must have the shape ({len(expected)},)"
        return _unusable(expected, actual, slips, path, advice)
    if is_array:
        items = items.tolist()
    if type(items) not in (list, tuple) or (kind is tuple and len(items) != len(expected)):
        return _unusable(expected, actual, slips, path)
    if type(actual) is not kind:
        fix = ".tolist()" if is_array and kind is list else f"{kind.__name__}(...)"
        slips.append(_slip(expected, actual, path, True, f"Use {fix}"))
    if len(items) != len(expected):
        return items  # a list's length is part of its value
    kinds = list(map(type, expected))
    if kinds == list(map(type, items)) and set(kinds) <= {*_NUMBERS, str}:
        return kind(items)
    return kind(
        conform(due, item, slips, (*path, index), open_dicts)
        for index, (due, item) in enumerate(zip(expected, items, strict=True))
    )


def _as_array(value: Value) -> Array | None:
    """A value as an array, if it is a number or evenly nested numbers."""
    value = unwrap(value)
    if type(value) is Array:
        return value
    try:
        shape, items = shape_of(value), scalars_of(value)
    except Ragged:
        return None
    kinds = set(map(type, items))
    if kinds == {int} and max(map(abs, items)) < 2**63:
        return Array.of("int64", shape, items)
    return Array.of("float64", shape, [*map(_as_float, items)]) if kinds <= {*_NUMBERS} else None


def _as_float(number: float) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf


def _squeezed(array: Array) -> list[int]:
    return [size for size in array.shape if size != 1]


def _shaped(actual: Value, array: Array) -> str:
    noun = "tuple" if type(actual) is tuple else kind_of(actual).partition(" ")[2]
    return f"{noun} of shape {array.shape}" if array.shape else noun


def _unusable(
    expected: Value, actual: Value, slips: list[Slip], path: ValuePath, fix: str = ""
) -> Any:
    if is_absent := actual is None and len(path) < 2:
        fix = "Is this part still to be written?" if path else "Is a return statement missing?"
    slips.append(replace(_slip(expected, actual, path, False, fix), is_absent=is_absent))
    return MISSING


def _slip(expected: Value, actual: Value, path: ValuePath, convertible: bool, fix: str) -> Slip:
    got = kind_of(actual)
    if re.search(r"\bcomplex\d*\b", got):
        fix = "Take .real of the array: some of np.linalg, such as eig, can return complex numbers"
    types = _type_of(expected), _type_of(actual)
    return Slip(path, f"expected {kind_of(expected)}, got {got}", convertible, fix, types)


def _type_of(value: Value) -> str:
    return value.noun if type(value) is Array else kind_of(value)
