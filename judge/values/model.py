"""Values as the judge holds them: plain data, so that the judge never needs to import NumPy."""

import math
import struct
from dataclasses import dataclass
from typing import Any, TypeAlias

# None, bool, int, float, str, bytes, a list, tuple or dict of values, or one of the classes below.
Value: TypeAlias = Any

STRUCT_CODES = {
    "bool": "?",
    "int8": "b",
    "int16": "h",
    "int32": "i",
    "int64": "q",
    "uint8": "B",
    "uint16": "H",
    "uint32": "I",
    "uint64": "Q",
    "float16": "e",
    "float32": "f",
    "float64": "d",
}


@dataclass(slots=True)
class Array:
    """An ndarray, with its items in C order and little-endian."""

    dtype: str
    shape: tuple[int, ...]
    data: bytes

    @classmethod
    def of(cls, dtype: str, shape: tuple[int, ...], items: Any) -> "Array":
        return cls(dtype, shape, struct.pack(f"<{len(items)}{STRUCT_CODES[dtype]}", *items))

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def items(self) -> tuple[Any, ...]:
        return struct.unpack(f"<{self.size}{STRUCT_CODES[self.dtype]}", self.data)

    def tolist(self) -> Any:
        return nest(list(self.items()), self.shape)


@dataclass(slots=True)
class Lookalike:
    """A value of another type that converts to a plain one: a NumPy scalar, a subclass."""

    type_name: str
    value: Value
    is_instance: bool = False
    """Whether it counts as the plain type: it is of a subclass, or a NumPy scalar of that kind."""


@dataclass(slots=True)
class Opaque:
    """Something that can't leave its process. Only a description of it does."""

    description: str


@dataclass(slots=True)
class Rng:
    """Arrives as `numpy.random.default_rng(seed)`."""

    seed: int


def nest(items: list[Any], shape: tuple[int, ...]) -> Any:
    """Arrange flat items as nested lists."""
    if not shape:
        return items[0]
    for axis in range(len(shape) - 1, 0, -1):
        width = shape[axis]
        items = [items[row * width : (row + 1) * width] for row in range(math.prod(shape[:axis]))]
    return items


def unwrap(value: Value) -> Value:
    while type(value) is Lookalike:
        value = value.value
    return value
