"""Values as bytes: a tag, then the content. Decoding runs no code and trusts no declared size.

Equal values of equal types give equal bytes. Suites store values in this form, so a tag's meaning
never changes.
"""

import math
import struct
from collections.abc import Callable
from typing import Any

from judge.values.model import STRUCT_CODES, Array, Lookalike, Opaque, Rng, Value

MAX_DEPTH = 32
MAX_INT_BYTES = 1024
# An empty array takes no bytes whatever its shape, so its rows are charged to this allowance.
MAX_EMPTY_ROWS = 1 << 16

_NONE, _TRUE, _FALSE, _INT, _BIG_INT, _FLOAT, _STR, _BYTES = b"NTFiIfsb"
_LIST, _INTS, _FLOATS, _TUPLE, _DICT, _ARRAY, _LOOKALIKE, _OPAQUE, _RNG = b"lqdtmakor"
_INSTANCE = ord("K")
_SIZED = struct.Struct("<BI")
_AS_INT = struct.Struct("<Bq")
_AS_FLOAT = struct.Struct("<Bd")
_DTYPES = [(name, struct.calcsize(code)) for name, code in STRUCT_CODES.items()]
_DTYPE_NUMBERS = {name: number for number, name in enumerate(STRUCT_CODES)}
_INT64 = range(-(2**63), 2**63)


class WireError(ValueError):
    """Bytes that aren't a value, or a value past the limits."""


def is_key(value: Value) -> bool:
    """Whether a dict may have this key. Others could be chosen to collide, and stall a reader."""
    return type(value) in (str, bool, float, type(None)) or (type(value) is int and value in _INT64)


def encode(value: Value, adapt: Callable[[Any], Value] | None = None, room: int = 2**31) -> bytes:
    """Encode a value in at most `room` bytes. `adapt` converts what isn't a Value already."""
    out = bytearray()
    _write(out, value, adapt, room, MAX_DEPTH)
    return bytes(out)


def _write(
    out: bytearray, value: Value, adapt: Callable[[Any], Value] | None, room: int, depth: int
) -> None:
    kind = type(value)
    inner: Any = ()
    if kind is Array:
        rank = len(value.shape)
        out += struct.pack(f"<3B{rank}Q", _ARRAY, _DTYPE_NUMBERS[value.dtype], rank, *value.shape)
        out += value.data
    elif kind is str:
        text = value.encode("utf-8", "backslashreplace")
        out += _SIZED.pack(_STR, len(text)) + text
    elif kind is float:
        out += _AS_FLOAT.pack(_FLOAT, value)
    elif kind is dict and all(map(is_key, value)):
        out += _SIZED.pack(_DICT, len(value))
        inner = [part for pair in value.items() for part in pair]
    elif kind is int and value in _INT64:
        out += _AS_INT.pack(_INT, value)
    elif kind is int and (size := value.bit_length() // 8 + 1) <= MAX_INT_BYTES:
        out += _SIZED.pack(_BIG_INT, size) + value.to_bytes(size, "little", signed=True)
    elif kind is list and (tag := _packed_tag(value)):
        out += struct.pack(f"<BI{len(value)}{chr(tag)}", tag, len(value), *value)
    elif kind is list or kind is tuple:
        out += _SIZED.pack(_LIST if kind is list else _TUPLE, len(value))
        inner = value
    elif kind is bool or value is None:
        out.append(_NONE if value is None else _TRUE if value else _FALSE)
    elif kind is bytes:
        out += _SIZED.pack(_BYTES, len(value)) + value
    elif kind is Lookalike:
        out.append(_INSTANCE if value.is_instance else _LOOKALIKE)
        inner = value.type_name, value.value
    elif kind is Opaque:
        out.append(_OPAQUE)
        inner = (value.description,)
    elif kind is Rng:
        out += _AS_INT.pack(_RNG, value.seed)
    elif adapt:
        _write(out, adapt(value), adapt, room, depth)
    else:
        raise WireError(f"a {kind.__name__}, which can't be encoded")
    if len(out) > room:
        raise WireError(f"a value of more than {room:,} bytes")
    if inner and not depth:
        raise WireError(f"a value that contains itself or nests more than {MAX_DEPTH} deep")
    for item in inner:
        _write(out, item, adapt, room, depth - 1)


def _packed_tag(items: list[Value]) -> int:
    kinds = set(map(type, items))
    if kinds == {float}:
        return _FLOATS
    if kinds == {int} and min(items) in _INT64 and max(items) in _INT64:
        return _INTS
    return 0


class Reader:
    """Decodes one value after another from `data`, starting at `at`."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data = data
        self.at = at
        self._empty_rows = 0

    def make_array(self, dtype: str, shape: tuple[int, ...], start: int, end: int) -> Value:
        return Array(dtype, shape, self.data[start:end])

    def make_rng(self, seed: int) -> Value:
        return Rng(seed)

    def read(self) -> Value:
        try:
            return self._read(MAX_DEPTH)
        except (struct.error, IndexError):
            raise WireError("the value is cut short or damaged") from None

    def _read(self, depth: int) -> Value:
        if depth < 0:
            raise WireError(f"the value nests more than {MAX_DEPTH} deep")
        data, at = self.data, self.at
        tag = data[at]
        if tag == _ARRAY:
            return self._read_array()
        if tag in (_FLOAT, _INT, _RNG):
            self.at = at + 9
            number = (_AS_FLOAT if tag == _FLOAT else _AS_INT).unpack_from(data, at)[1]
            return self.make_rng(number) if tag == _RNG else number
        if tag in (_NONE, _TRUE, _FALSE):
            self.at = at + 1
            return None if tag == _NONE else tag == _TRUE
        if tag in (_LOOKALIKE, _INSTANCE, _OPAQUE):
            self.at = at + 1
            if type(name := self._read(depth - 1)) is not str:
                raise WireError("a type's name isn't text")
            if tag == _OPAQUE:
                return Opaque(name)
            return Lookalike(name, self._read(depth - 1), tag == _INSTANCE)

        count = _SIZED.unpack_from(data, at)[1]
        self.at = at = at + 5
        if count > len(data) - at:
            raise WireError("a declared size is larger than the data")
        if tag == _STR:
            self.at += count
            return data[at : self.at].decode("utf-8", "replace")
        if tag == _DICT:
            pairs = [(self._read(depth - 1), self._read(depth - 1)) for _ in range(count)]
            if not all(is_key(key) for key, _ in pairs):
                raise WireError("a dict's key isn't a scalar")
            return dict(pairs)
        if tag in (_LIST, _TUPLE):
            items = [self._read(depth - 1) for _ in range(count)]
            return items if tag == _LIST else tuple(items)
        if tag in (_FLOATS, _INTS):
            self.at += 8 * count
            return list(struct.unpack_from(f"<{count}{chr(tag)}", data, at))
        if tag == _BYTES:
            self.at += count
            return data[at : self.at]
        if tag == _BIG_INT and count <= MAX_INT_BYTES:
            self.at += count
            return int.from_bytes(data[at : self.at], "little", signed=True)
        raise WireError(f"unknown tag {tag}")

    def _read_array(self) -> Value:
        data, at = self.data, self.at
        (dtype, item_size), rank = _DTYPES[data[at + 1]], data[at + 2]
        shape = struct.unpack_from(f"<{rank}Q", data, at + 3)
        start = at + 3 + 8 * rank
        self.at = end = start + item_size * math.prod(shape)
        if start == end:
            self._empty_rows += math.prod(shape[: shape.index(0)])
        if end > len(data) or rank > MAX_DEPTH or self._empty_rows > MAX_EMPTY_ROWS:
            raise WireError("an array's shape is larger than its data")
        return self.make_array(dtype, shape, start, end)


def decode(data: bytes) -> Value:
    reader = Reader(data)
    value = reader.read()
    if reader.at != len(data):
        raise WireError("there are bytes after the value")
    return value


def encode_arguments(arguments: list[Value]) -> bytes:
    return b"".join(map(encode, arguments))


def decode_arguments(data: bytes) -> list[Value]:
    reader = Reader(data)
    arguments = []
    while reader.at < len(data):
        arguments.append(reader.read())
    return arguments
