"""Values as bytes: a tag, then the content. Decoding runs no code and trusts no declared size.

Equal values of equal types give equal bytes. Suites store values in this form, so a tag's meaning
never changes.
"""

import math
import struct
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from judge.values.model import STRUCT_CODES, Array, Lookalike, Opaque, Rng, Value

MAX_DEPTH = 32
MAX_INT_BYTES = 1024
# An empty array takes no bytes whatever its shape, so its rows are charged to this allowance.
MAX_EMPTY_ROWS = 1 << 16

_NONE, _TRUE, _FALSE, _INT, _BIG_INT, _FLOAT, _STR, _BYTES = b"NTFiIfsb"
_LIST, _INTS, _FLOATS, _TUPLE, _DICT, _ARRAY, _LOOKALIKE, _OPAQUE, _RNG = b"lqdtmakor"
_INSTANCE, _TENSOR, _GRAD_TENSOR = b"Kpg"
_ARRAYS = _ARRAY, _TENSOR, _GRAD_TENSOR
_CONSTANTS = {_NONE: None, _TRUE: True, _FALSE: False}
_TOO_LONG = "a declared size is larger than the data"
_SIZED = struct.Struct("<BI")
_AS_INT = struct.Struct("<Bq")
_AS_FLOAT = struct.Struct("<Bd")
_DTYPES = [(name, struct.calcsize(code)) for name, code in STRUCT_CODES.items()]
_DTYPE_NUMBERS = {name: number for number, name in enumerate(STRUCT_CODES)}
_ARRAY_HEADS = [struct.Struct(f"<3B{rank}Q") for rank in range(65)]  # as many axes as NumPy allows
_INT64 = range(-(2**63), 2**63)
_SIMPLE_KEYS = frozenset({str, bool, float, type(None)})
_KINDS = _SIMPLE_KEYS | {int, bytes, list, tuple, dict, Array, Lookalike, Opaque, Rng}

Adapt = Callable[[Any, int], Value]


class WireError(ValueError):
    """Bytes that aren't a value, or a value past the limits."""


def is_key(value: Value) -> bool:
    """Whether a dict may have this key. Others could be chosen to collide, and stall a reader."""
    return type(value) in _SIMPLE_KEYS or (type(value) is int and value in _INT64)


def _are_keys(keys: Iterable[Value]) -> bool:
    return _SIMPLE_KEYS.issuperset(map(type, keys)) or all(map(is_key, keys))


def _refuse(value: object, room: int) -> Value:
    raise WireError(f"a {type(value).__name__}, which can't be encoded")


def encode(value: Value, adapt: Adapt = _refuse, room: int = 2**31) -> bytes:
    """Encode a value in at most `room` bytes. `adapt` makes a Value of what isn't one already."""
    out = bytearray()
    _write(out, (value,), adapt, room, MAX_DEPTH)
    return bytes(out)


def _write(out: bytearray, values: Iterable[Value], adapt: Adapt, room: int, depth: int) -> None:
    """Takes several values, because a call for each costs more than writing most of them."""
    for value in values:
        if depth < 0:
            raise WireError(f"a value that contains itself or nests more than {MAX_DEPTH} deep")
        if (kind := type(value)) not in _KINDS:
            kind = type(value := adapt(value, room))
        if kind is Array:
            rank = len(value.shape)
            tag = _GRAD_TENSOR if value.requires_grad else _TENSOR if value.is_tensor else _ARRAY
            out += _ARRAY_HEADS[rank].pack(tag, _DTYPE_NUMBERS[value.dtype], rank, *value.shape)
            out += value.data
        elif kind is str:
            text = value.encode("utf-8", "backslashreplace")
            out += _SIZED.pack(_STR, len(text)) + text
        elif kind is float:
            out += _AS_FLOAT.pack(_FLOAT, value)
        elif kind is dict and _are_keys(value):
            out += _SIZED.pack(_DICT, len(value))
            _write(out, chain.from_iterable(value.items()), adapt, room, depth - 1)
        elif kind is int and value in _INT64:
            out += _AS_INT.pack(_INT, value)
        elif kind is int and (size := value.bit_length() // 8 + 1) <= MAX_INT_BYTES:
            out += _SIZED.pack(_BIG_INT, size) + value.to_bytes(size, "little", signed=True)
        elif kind is list and (tag := _packed_tag(value)):
            out += struct.pack(f"<BI{len(value)}{chr(tag)}", tag, len(value), *value)
        elif kind is list or kind is tuple:
            out += _SIZED.pack(_LIST if kind is list else _TUPLE, len(value))
            _write(out, value, adapt, room, depth - 1)
        elif kind is bool or value is None:
            out.append(_NONE if value is None else _TRUE if value else _FALSE)
        elif kind is bytes:
            out += _SIZED.pack(_BYTES, len(value)) + value
        elif kind is Lookalike:
            out.append(_INSTANCE if value.is_instance else _LOOKALIKE)
            _write(out, (value.type_name, value.value), adapt, room, depth - 1)
        elif kind is Opaque:
            out.append(_OPAQUE)
            _write(out, (value.description,), adapt, room, depth - 1)
        elif kind is Rng:
            out += _AS_INT.pack(_RNG, value.seed)
        else:  # such as a dict with a tuple for a key
            _write(out, (adapt(value, room),), adapt, room, depth)
        if len(out) > room:
            raise WireError(f"a value of more than {room:,} bytes")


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
        self.starts: list[int] = []
        self._empty_rows = 0

    def make_array(self, dtype: str, shape: tuple[int, ...], start: int, end: int) -> Value:
        return Array(dtype, shape, self.data[start:end])

    def make_tensor(self, array: Value, requires_grad: bool) -> Value:
        """From what `make_array` gave."""
        return Array(array.dtype, array.shape, array.data, True, requires_grad)

    def make_rng(self, seed: int) -> Value:
        return Rng(seed)

    def read(self) -> Value:
        return self.read_all(1)[0]

    def read_all(self, count: int = -1) -> list[Value]:
        """This many values, or else all that are left. `starts` then has where each began."""
        try:
            return self._read(count, MAX_DEPTH)
        except (struct.error, IndexError):
            raise WireError("the value is cut short or damaged") from None

    def _read(self, count: int, depth: int) -> list[Value]:
        if depth < 0 and count:
            raise WireError(f"the value nests more than {MAX_DEPTH} deep")
        data, at, length = self.data, self.at, len(self.data)
        values: list[Value] = []
        while count > 0 or (count < 0 and at < length):
            count -= 1
            tag = data[at]
            if depth == MAX_DEPTH:
                self.starts.append(at)
            if tag in _ARRAYS:
                head = _ARRAY_HEADS[data[at + 2]]
                fields = head.unpack_from(data, at)
                (dtype, item_size), shape, start = _DTYPES[fields[1]], fields[3:], at + head.size
                at = start + item_size * math.prod(shape)
                if at == start:
                    self._empty_rows += math.prod(shape[: shape.index(0)])
                if at > length or fields[2] > MAX_DEPTH or self._empty_rows > MAX_EMPTY_ROWS:
                    raise WireError("an array's shape is larger than its data")
                value = self.make_array(dtype, shape, start, at)
                if tag != _ARRAY:
                    value = self.make_tensor(value, tag == _GRAD_TENSOR)
            elif tag == _FLOAT:
                value, at = _AS_FLOAT.unpack_from(data, at)[1], at + 9
            elif tag == _INT:
                value, at = _AS_INT.unpack_from(data, at)[1], at + 9
            elif tag == _STR:
                start = at + 5
                at = start + _SIZED.unpack_from(data, at)[1]
                if at > length:
                    raise WireError(_TOO_LONG)
                value = data[start:at].decode("utf-8", "replace")
            elif tag in _CONSTANTS:
                value, at = _CONSTANTS[tag], at + 1
            else:
                self.at = at
                value, at = self._read_other(tag, depth - 1), self.at
            values.append(value)
        self.at = at
        return values

    def _read_other(self, tag: int, depth: int) -> Value:
        """`depth` is for the values inside it."""
        data, at = self.data, self.at
        if tag == _RNG:
            self.at = at + 9
            return self.make_rng(_AS_INT.unpack_from(data, at)[1])
        if tag in (_LOOKALIKE, _INSTANCE, _OPAQUE):
            self.at = at + 1
            name, *value = self._read(1 if tag == _OPAQUE else 2, depth)
            if type(name) is not str:
                raise WireError("a type's name isn't text")
            return Lookalike(name, value[0], tag == _INSTANCE) if value else Opaque(name)

        count = _SIZED.unpack_from(data, at)[1]
        self.at = at = at + 5
        if count > len(data) - at:
            raise WireError(_TOO_LONG)
        if tag in (_FLOATS, _INTS):
            self.at += 8 * count
            return list(struct.unpack_from(f"<{count}{chr(tag)}", data, at))
        if tag == _DICT:
            parts = self._read(2 * count, depth)
            if not _are_keys(keys := parts[::2]):
                raise WireError("a dict's key isn't a scalar")
            return dict(zip(keys, parts[1::2], strict=True))
        if tag == _LIST:
            return self._read(count, depth)
        if tag == _TUPLE:
            return tuple(self._read(count, depth))
        if tag == _BYTES:
            self.at += count
            return data[at : self.at]
        if tag == _BIG_INT and count <= MAX_INT_BYTES:
            self.at += count
            return int.from_bytes(data[at : self.at], "little", signed=True)
        raise WireError(f"unknown tag {tag}")


def decode(data: bytes) -> Value:
    reader = Reader(data)
    value = reader.read()
    if reader.at != len(data):
        raise WireError("there are bytes after the value")
    return value


def encode_arguments(arguments: list[Value]) -> bytes:
    return b"".join(map(encode, arguments))


def decode_arguments(data: bytes) -> list[Value]:
    return Reader(data).read_all()
