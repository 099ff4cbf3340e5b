"""Gives a value its declared type, and learns the sizes of its dimensions on the way."""

import struct
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from judge.errors import Invalid
from judge.problem.expressions import ANY_RANK, evaluate
from judge.problem.types import (
    ANY_SIZE,
    ArrayOf,
    DictOf,
    Either,
    FieldsOf,
    ListOf,
    Scalar,
    TupleOf,
    Type,
    in_words,
    with_rank,
)
from judge.values.model import Array, Rng, Value, nest, unwrap
from judge.values.printing import brief, kind_of
from judge.values.walk import Ragged, detached, rows_of, scalars_of, shape_of

Sizes = dict[str, Any]  # a dimension's size, a scalar parameter's value, or the shape for `...`

_PYTHON: dict[str, set[type]] = {
    "float": {float},
    "int": {int},
    "number": {int, float},
    "bool": {bool},
    "str": {str},
    "None": {type(None)},
    "rng": {Rng},
}


def coerce(kind: Type, value: Value, sizes: Sizes, *, first_form: bool = False) -> Value:
    """Raises Invalid if the value can't have this type, or contradicts `sizes`.

    With `first_form`, a union gives the first option that fits, however the value is written.
    """
    value, typed = unwrap(value), partial(coerce, sizes=sizes, first_form=first_form)
    match kind:
        case Scalar(name):
            return _scalar(name, value)
        case ArrayOf(dtype, dimensions, is_tensor, requires_grad):
            array = _array(dtype, dimensions, value, sizes)
            return Array(dtype, array.shape, array.data, is_tensor, requires_grad)
        case ListOf(item, dimensions) if ANY_RANK in dimensions:
            shape, items = _flatten(value)
            _bind(dimensions, shape, sizes)
            return nest(_each(item, items, typed), shape)
        case ListOf(_, dimensions) if (rows := rows_of(value)) is not None:
            _bind(dimensions[:1], (len(rows),), sizes)
            return _each(kind.row, rows, typed)
        case TupleOf(parts) if type(value) in (list, tuple) and len(value) == len(parts):
            return tuple(typed(part, value[at]) for at, part in enumerate(parts))
        case DictOf(key, item) if type(value) is dict:
            return {typed(key, name): typed(item, value[name]) for name in value}
        case FieldsOf(fields) if type(value) is dict:
            if value.keys() != fields.keys():
                raise Invalid(f"has the keys {list(value)}, but needs {list(fields)}")
            return {
                name: _field(name, fields[name], value[name], sizes, first_form) for name in value
            }
        case Either(options) if option := _best_option(options, value, sizes, first_form):
            return typed(option, value)
    raise Invalid(f"is {kind_of(value)}, but must be: {in_words(kind)}")


def _each(kind: Type, items: list[Value], typed: Callable[[Type, Value], Value]) -> list[Value]:
    if isinstance(kind, Scalar) and set(map(type, items)) <= _PYTHON[kind.name]:
        return items
    return [typed(kind, item) for item in items]


def _best_option(
    options: tuple[Type, ...], value: Value, sizes: Sizes, first_form: bool
) -> Type | None:
    """The first that the value has as it stands, or else the first that it can be given."""
    # Only an array stands as one, and turning it into lists to find that out is slow.
    alike = [each for each in options if isinstance(each, ArrayOf) == (type(value) is Array)]
    for option in [] if first_form else alike:
        with suppress(Invalid):
            typed = detached(coerce(option, value, dict(sizes)))
            if repr(typed) == repr(detached(value)):  # to ==, 1 is 1.0
                return option
    for option in options:
        with suppress(Invalid):
            coerce(option, value, dict(sizes))
            return option
    return None


def _field(name: str, kind: Type, value: Value, sizes: Sizes, first_form: bool) -> Value:
    try:
        return coerce(kind, value, sizes, first_form=first_form)
    except Invalid as error:
        raise Invalid(f"{name} {error}", key=name, fix=error.fix) from None


def _scalar(name: str, value: Value) -> Value:
    if type(value) in _PYTHON[name]:
        return value
    if name == "float" and type(value) is int and abs(value) < 2**1023:
        return float(value)
    if name == "int" and type(value) is float and value.is_integer():
        return int(value)
    if name == "rng" and type(value) is int and 0 <= value < 2**63:
        return Rng(value)
    shown = kind_of(value) if type(value) in (Array, list, tuple, dict) else brief(value)
    raise Invalid(f"holds {shown} where it needs {'a seed' if name == 'rng' else name}")


def _array(dtype: str, dimensions: tuple[str, ...], value: Value, sizes: Sizes) -> Array:
    if not (type(value) is Array and value.dtype == dtype):
        shape, items = _flatten(value)
        if 0 in shape:  # `[]` has to stand for every empty shape
            shape += tuple(
                sizes.get(name, 0) for name in dimensions[len(shape) :] if name != ANY_RANK
            )
        scalar = dtype.lstrip("u").rstrip("0123456789")
        try:
            value = Array.of(dtype, shape, [_scalar(scalar, item) for item in items])
        except (struct.error, OverflowError):
            raise Invalid(f"holds a number that doesn't fit in {dtype}") from None
    _bind(dimensions, value.shape, sizes)
    return value  # type: ignore[no-any-return]


def _flatten(value: Value) -> tuple[tuple[int, ...], list[Value]]:
    try:
        return shape_of(value), scalars_of(value)
    except Ragged as error:
        raise Invalid(f"is ragged: it has {error}", fix="make its rows alike") from None


def _bind(dimensions: tuple[str, ...], shape: tuple[int, ...], sizes: Sizes) -> None:
    if len(axes := with_rank(dimensions, len(shape))) != len(shape):
        raise Invalid(f"has shape {shape}, but must have the axes ({', '.join(dimensions)})")
    free = tuple(size for name, size in zip(axes, shape, strict=True) if name == ANY_RANK)
    if ANY_RANK in dimensions and sizes.setdefault(ANY_RANK, free) != free:
        where = "" if free == shape else " for `...`"
        raise Invalid(f"has shape {shape}, but must have {sizes[ANY_RANK]}{where}")
    for name, size in zip(axes, shape, strict=True):
        if name in (ANY_SIZE, ANY_RANK):
            continue
        with suppress(KeyError):  # an expression over a dimension that is still to come
            due = sizes.setdefault(name, size) if name.isidentifier() else evaluate(name, sizes)
            if size != due:
                raise Invalid(f"has {size} items along {name}, which is {due} here")
