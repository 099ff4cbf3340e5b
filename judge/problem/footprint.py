"""How large a group's cases can get, worked out from its sizes before any is drawn."""

import math
from contextlib import suppress
from typing import Any

from judge.errors import Invalid, assert_never
from judge.problem.expressions import ANY_RANK, ends, evaluate
from judge.problem.model import Group
from judge.problem.signature import Signature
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
)

MAX_CASE_VALUES = 10_000_000
MAX_GROUP_VALUES = 100_000_000
BYTES_PER_VALUE = 8


def check_footprint(signature: Signature, group: Group, memory: int, rank: int = 1) -> None:
    """`rank` is how many axes to count for a value that may have any number."""
    sizes = _Highest(signature, group, rank)
    # A size that isn't known until it is drawn is checked then.
    with suppress(KeyError, RecursionError):
        values = sum(_count(kind, sizes) for kind in signature.types.values())
        with suppress(KeyError):
            values += _count(signature.returns, sizes)
        most = min(MAX_CASE_VALUES, memory // BYTES_PER_VALUE)
        if values > most:
            room = f"only {most:,} fit in memory"
            raise Invalid(f"a case could hold {values:,} values, and {room}; use smaller sizes")
        if values * group.count > MAX_GROUP_VALUES:
            held = f"{values * group.count:,} values, and only {MAX_GROUP_VALUES:,} fit in memory"
            raise Invalid(f"the group could hold {held}; use smaller sizes or a lower count")


class _Highest(dict[str, Any]):
    def __init__(self, signature: Signature, group: Group, rank: int) -> None:
        self._rank = rank
        self._signature = signature
        self._group = group

    def __missing__(self, name: str) -> Any:
        if name == ANY_RANK:
            return (self[ANY_SIZE],) * self._rank
        if name in self._group.sizes:
            low, high = ends(self._group.sizes[name])
            size = evaluate(low if high is None else high, self)
        elif name == ANY_SIZE:
            size = 1
        else:
            size = evaluate(ends(self._signature.dimensions[name])[0], self)
        if type(size) is float and not math.isfinite(size):
            raise Invalid(f"the size of {name} isn't finite")
        self[name] = int(size)
        return int(size)


def _count(kind: Type, sizes: _Highest) -> int:
    match kind:
        case ArrayOf(_, dimensions) | ListOf(_, dimensions):
            names = ("prod(...)" if name == ANY_RANK else name for name in dimensions)
            each = _count(kind.item, sizes) if isinstance(kind, ListOf) else 1
            return each * math.prod(int(evaluate(name, sizes)) for name in names)
        case TupleOf(items):
            return sum(_count(item, sizes) for item in items)
        case FieldsOf(fields):
            return sum(_count(item, sizes) for item in fields.values())
        case Either(options):
            return max(_count(option, sizes) for option in options)
        case DictOf(_, value):
            return int(sizes[ANY_SIZE]) * _count(value, sizes)
        case Scalar():
            return 1
        case _:
            return assert_never(kind)
