"""Draws the input of one case from a group's sizes and distributions."""

import hashlib
import math
from typing import Any

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from judge.errors import Invalid, found_in
from judge.problem.expressions import ANY_RANK, ends, evaluate, names_in
from judge.problem.footprint import MAX_CASE_VALUES
from judge.problem.model import Draw, Group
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
    parse_type,
)
from judge.suite.distributions import draw_numbers, interval
from judge.values.model import Array, Rng, Value, nest

MAX_RANK = 16
MAX_TRIES = 2000
TRIES_PER_CEILING = 40
USUAL_SPREAD = 4  # above its lowest size, for a dimension that a group leaves open


class Drawing(dict[str, Any]):
    """One case's sizes by name. Each is drawn when it is first needed.

    The random stream depends on `identity` alone. With a `ceiling` the case is a probe: its sizes
    are cut down to that, and its numbers are round.
    """

    def __init__(
        self, signature: Signature, group: Group, identity: str, ceiling: int | None = None
    ) -> None:
        self._signature = signature
        self._group = group
        self._ceiling = ceiling
        self._drawn: dict[str, Value] = {}
        self._pending: set[str] = set()
        self._values_left = MAX_CASE_VALUES
        # Unlike Generator's, RandomState's streams stay the same in every version of NumPy.
        entropy = hashlib.sha256(identity.encode(errors="surrogateescape")).digest()
        self._random = np.random.RandomState(np.random.PCG64(int.from_bytes(entropy, "little")))

    def input(self) -> dict[str, Value]:
        self._meet_constraints()
        names = [name for name in self._signature.parameters if name not in self._group.omit]
        return {name: self._parameter(name) for name in names}

    def _meet_constraints(self) -> None:
        """Draw the sizes that they mention until they hold. A probe may have to grow for that."""
        for tries in range(1, MAX_TRIES + 1):
            if not (broken := self._signature.broken_constraint(self)):
                return
            for drawn in self, self._drawn, self._pending:
                drawn.clear()
            self._values_left = MAX_CASE_VALUES
            if self._ceiling is not None and not tries % TRIES_PER_CEILING:
                self._ceiling += 1 + self._ceiling // 8
        raise Invalid(f"{broken} held in none of {MAX_TRIES:,} draws; change this group's sizes")

    def rng(self) -> Rng:
        seeds = 2**62 if self._ceiling is None else 100
        return Rng(int(self._random.randint(seeds, dtype=np.int64)))

    def __missing__(self, name: str) -> Any:
        if name in self._pending:
            raise Invalid(f"the size of {name} depends on itself")
        self._pending.add(name)
        if name == ANY_RANK:
            low, high = ends(self._group.sizes.get(name, "1..3"))
            rank = self._random.randint(evaluate(low, self), evaluate(high or low, self) + 1)
            self[name] = tuple(self._size(ANY_SIZE) for _ in range(min(rank, MAX_RANK)))
        elif name in self._signature.parameters and name not in self._group.sizes:
            self[name] = self._parameter(name)
        elif name in self._signature.entries and name not in self._group.sizes:
            parameter, _, key = name.partition(".")
            self[name] = self._entry(parameter, key)
        else:
            self[name] = self._size(name)
        return self[name]

    def _size(self, name: str) -> int:
        declared = self._signature.dimensions.get(name, "1..")
        first, last = ends(self._group.sizes.get(name, declared))
        low = int(evaluate(first, self))
        high = low + USUAL_SPREAD if last is None else int(evaluate(last, self))
        if name not in self._group.sizes:
            high = min(high, low + USUAL_SPREAD)
        if not 0 <= low <= high <= MAX_CASE_VALUES:
            raise Invalid(f"{name} can't be drawn from {low}..{high}")
        if self._ceiling is not None:
            lowest, highest = self._allowed(name)
            if not names_in(first):
                # A generator may count on two of something, if its group always has that many.
                least = 2 if self._group.generator or self._ceiling > 2 else 1
                low = int(min(low, max(least, lowest)))
                high = min(high, max(low, self._ceiling))
            else:  # it follows another size, and may still be one more than that
                high = min(high, max(low + 1, self._ceiling))
            # What bounds it from above may have been cut down too.
            high = int(min(high, highest))
            low = min(low, high)
        return int(self._random.randint(low, high + 1))

    def _allowed(self, name: str) -> tuple[float, float]:
        """The lowest and highest size that the problem's constraints allow."""
        if name in self._signature.parameters:
            return interval(self._bounds(name), "int64")
        first, last = ends(self._signature.dimensions.get(name, "1.."))
        return evaluate(first, self), math.inf if last is None else evaluate(last, self)

    def _bounds(self, name: str) -> dict[str, float]:
        return {key: evaluate(amount, self) for key, _, amount in self._signature.bounds(name)}

    def _parameter(self, name: str) -> Value:
        parameter = self._signature.parameters[name]
        if name in self._group.omit:
            return parameter.default
        if name in self._group.sizes:
            return self[name]
        if name not in self._drawn:
            draw = self._draw_of(name)
            kind = parse_type(draw.type or parameter.type)
            has_entries = isinstance(self._signature.types[name], FieldsOf)
            if has_entries and isinstance(kind, FieldsOf) and not _whole_choices(draw):
                self._drawn[name] = {key: self[f"{name}.{key}"] for key in kind.fields}
            else:
                self._drawn[name] = self._named_value(name, kind, draw)
        return self._drawn[name]

    def _entry(self, name: str, key: str) -> Value:
        """One entry of a dict parameter. Another entry's shape may depend on it."""
        draw = self._draw_of(name)
        if name in self._group.omit or _whole_choices(draw):
            return self._parameter(name)[key]
        record = parse_type(draw.type or self._signature.parameters[name].type)
        assert isinstance(record, FieldsOf)
        own = draw.keys.get(key, replace(draw, type=None))
        return self._named_value(
            name, parse_type(own.type) if own.type else record.fields[key], own
        )

    def _draw_of(self, name: str) -> Draw:
        usual = self._signature.parameters[name].draw
        draw = self._group.draw.get(name, usual)
        return replace(draw, keys=usual.keys | draw.keys)

    def _named_value(self, name: str, kind: Type, draw: Draw) -> Value:
        with found_in(name):
            try:
                return self._value(kind, draw, self._bounds(name))
            except (ValueError, TypeError, OverflowError) as error:
                raise Invalid(str(error)) from None

    def _value(self, kind: Type, draw: Draw, bounds: dict[str, float]) -> Value:
        choices = _choices(draw)
        if _whole_choices(draw) or (choices and isinstance(kind, Scalar)):
            return choices[self._random.randint(len(choices))]
        self._spend(1)
        match kind:
            case Scalar("None"):
                return None
            case Scalar("rng"):
                return self.rng()
            case Scalar("str"):
                return "".join(map(chr, self._random.randint(97, 123, self._random.randint(1, 7))))
            case Scalar(name):
                return self._numbers(name, (), draw, choices, bounds).item()
            case ArrayOf(dtype, dimensions, is_tensor, requires_grad):
                numbers = self._numbers(dtype, self._shape(dimensions), draw, choices, bounds)
                data = numbers.astype(dtype).tobytes()
                return Array(dtype, numbers.shape, data, is_tensor, requires_grad)
            case ListOf(Scalar("float" | "int" | "number" | "bool" as name), dimensions) if (
                ANY_SIZE not in dimensions[1:]
            ):
                return self._numbers(name, self._shape(dimensions), draw, choices, bounds).tolist()
            case ListOf(_, dimensions):
                shape = self._shape(dimensions[:1])
                rows = [self._value(kind.row, draw, bounds) for _ in range(math.prod(shape))]
                return nest(rows, shape)
            case TupleOf(items):
                return tuple(self._value(item, draw, bounds) for item in items)
            case DictOf(key, item):
                keys = [self._value(key, Draw(), {}) for _ in range(self._size(ANY_SIZE))]
                return {key: self._value(item, draw, bounds) for key in keys}
            case FieldsOf(fields):
                return {
                    key: self._value(fields[key], draw.keys.get(key, draw), bounds)
                    for key in fields
                }
            case Either(options):
                options = tuple(one for one in options if not choices or one != Scalar("None"))
                return self._value(options[self._random.randint(len(options))], draw, bounds)

    def _shape(self, dimensions: tuple[str, ...]) -> tuple[int, ...]:
        shape: list[int] = []
        for name in dimensions:
            if name == ANY_RANK:
                shape += self[ANY_RANK]
            else:
                shape.append(self._size(name) if name == ANY_SIZE else int(evaluate(name, self)))
        return tuple(shape)

    def _numbers(
        self,
        name: str,
        shape: tuple[int, ...],
        draw: Draw,
        choices: list[Any],
        bounds: dict[str, float],
    ) -> Any:
        self._spend(math.prod(shape))
        if choices or name == "bool":
            pool = np.array(choices or [False, True])
            return np.asarray(pool[self._random.randint(len(pool), size=shape)])
        distribution = ("probabilities", draw.probabilities, 0.0) if draw.probabilities else None
        for key in ("normal", "uniform", "log_uniform"):
            if pair := getattr(draw, key):
                distribution = key, evaluate(pair[0], self), evaluate(pair[1], self)
        dtype = {"int": "int64", "float": "float64", "number": "float64"}.get(name, name)
        rounded = self._ceiling is not None
        return np.asarray(draw_numbers(self._random, shape, dtype, distribution, bounds, rounded))

    def _spend(self, values: int) -> None:
        self._values_left -= values
        if self._values_left < 0:
            raise Invalid(f"a case may hold at most {MAX_CASE_VALUES:,} values; use smaller sizes")


def _choices(draw: Draw) -> list[Any]:
    return draw.choice or ([] if draw.constant is UNSET else [draw.constant])


def _whole_choices(draw: Draw) -> bool:
    """Whether it picks among whole values, and not among the elements of one."""
    return not all(isinstance(choice, int | float | str) for choice in _choices(draw))
