"""Goes through the parts of a value."""

import math
from collections.abc import Callable, Iterable

from judge.values.model import LARGE, Array, Lookalike, Value, unwrap

Shape = tuple[int, ...]

_SCALARS = frozenset({float, int, bool, str})


class Ragged(ValueError):
    """Nested lists that have no one shape."""


def transform(value: Value, change: Callable[[Value], Value]) -> Value:
    """Put a value through `change`, and then each item of the container that comes out."""
    value = change(unwrap(value))
    kind = type(value)
    if kind is dict:
        return {key: transform(item, change) for key, item in value.items()}
    return kind(transform(item, change) for item in value) if kind in (list, tuple) else value


def unwrapped(value: Value) -> Value:
    """With plain types throughout."""
    return value if _is_detached(value) else transform(value, lambda part: part)


def detached(value: Value) -> Value:
    """With plain types throughout, and no tensor that requires a gradient. It may be itself."""

    def change(part: Value) -> Value:
        is_tracked = type(part) is Array and part.requires_grad
        return Array(part.dtype, part.shape, part.data, is_tensor=True) if is_tracked else part

    return value if _is_detached(value) else transform(value, change)


def _is_detached(value: Value) -> bool:
    """Whether `detached` would leave it as it is."""
    kind = type(value)
    if kind in (dict, list, tuple):
        items = value.values() if kind is dict else value
        return _are_scalars(items) or all(map(_is_detached, items))
    return not value.requires_grad if kind is Array else kind is not Lookalike


def leaves(value: Value) -> list[Value]:
    """Every scalar in a value, in order."""
    value = unwrap(value)
    kind = type(value)
    if kind is Array:
        return list(value.items())
    if kind not in (dict, list, tuple):
        return [value]
    items = value.values() if kind is dict else value
    if _are_scalars(items):
        return list(items)
    return [leaf for item in items for leaf in leaves(item)]


def is_finite(value: Value) -> bool:
    value = unwrap(value)
    kind = type(value)
    if kind is Array and value.size >= LARGE:
        import numpy as np

        return bool(np.isfinite(np.frombuffer(value.data, value.dtype)).all())
    if kind is Array:
        return all(map(math.isfinite, value.items()))
    if kind in (dict, list, tuple):
        return all(map(is_finite, value.values() if kind is dict else value))
    return kind is not float or math.isfinite(value)


def rows_of(value: Value) -> list[Value] | None:
    """The items along the first axis, or None if there is no axis."""
    if type(value) is Array and value.shape:
        return list(value.tolist())
    return list(value) if type(value) in (list, tuple) else None


def shape_of(value: Value) -> Shape:
    """Of an array, of evenly nested lists or of a scalar. Raises Ragged."""
    value = unwrap(value)
    if type(value) is Array:
        return value.shape
    if type(value) not in (list, tuple):
        return ()
    if _are_scalars(value):
        return (len(value),)
    shapes = set(map(shape_of, value))
    if len(shapes) == 1:
        return len(value), *shapes.pop()
    if len(set(map(len, shapes))) > 1:
        raise Ragged("rows of unequal depth")
    lengths = next(sizes for sizes in map(set, zip(*shapes, strict=True)) if len(sizes) > 1)
    raise Ragged(f"rows of lengths {' and '.join(map(str, sorted(lengths)))}")


def scalars_of(value: Value) -> list[Value]:
    """The items of an array or of nested lists, in order. Unlike `leaves`, it opens no dict."""
    value = unwrap(value)
    if type(value) in (list, tuple):
        if _are_scalars(value):
            return list(value)
        return [item for row in value for item in scalars_of(row)]
    return list(value.items()) if type(value) is Array else [value]


def _are_scalars(items: Iterable[Value]) -> bool:
    """Then a walk needn't make a call for each."""
    return _SCALARS.issuperset(map(type, items))
