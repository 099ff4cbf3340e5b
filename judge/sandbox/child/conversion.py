"""Converts between the objects that a program handles and the values that cross the wire."""

import sys
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from judge.sandbox.child.loading.modules import NAMELESS
from judge.values import wire
from judge.values.model import STRUCT_CODES, Array, Lookalike, Opaque, Value, unwrap

_DTYPES = {name: np.dtype(name).newbyteorder("<") for name in STRUCT_CODES}
_NAMES = {dtype: name for name, dtype in _DTYPES.items()}
_BASES: dict[type, Callable[[Any], Value]] = {
    float: float.__float__,
    int: int.__int__,
    str: str.__str__,
    list: list,
    tuple: tuple,
    range: list,
    Mapping: dict,
}


class ArgumentReader(wire.Reader):
    def make_array(self, dtype: str, shape: tuple[int, ...], start: int, end: int) -> Value:
        return np.ndarray(shape, _DTYPES[dtype], self.data, start).copy()

    def make_tensor(self, array: Value, requires_grad: bool) -> Value:
        # Memory of torch's own is aligned alike in every run, and so is summed alike.
        return sys.modules["torch"].from_numpy(array).clone().requires_grad_(requires_grad)

    def make_rng(self, seed: int) -> Value:
        return np.random.default_rng(seed)


def encode(value: object, room: int) -> bytes:
    """Encode anything. What is too large or too deep becomes a description of itself."""
    try:
        return wire.encode(value, _adapt, room)
    except wire.WireError as error:
        return wire.encode(Opaque(str(error)))


def is_unchanged(argument: object, data: bytes, start: int) -> bool:
    """Whether an argument still encodes to the bytes that it was read from."""
    return data.startswith(encode(argument, len(data)), start)


def _adapt(value: Any, room: int) -> Value:
    kind = type(value)
    if kind is np.ndarray:
        if value.nbytes > room:
            return Opaque(f"an array of shape {value.shape}")
        if name := _NAMES.get(value.dtype):
            return Array(name, value.shape, value.tobytes())
        return _adapt_unusual_array(value)
    if isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ())):
        return _adapt_tensor(value, room)
    if kind is dict:
        return {_key(key, room): item for key, item in value.items()}
    name = kind.__name__ if kind.__module__ == "builtins" else _qualified(kind)
    if issubclass(kind, np.ndarray):
        return Lookalike(name, np.asarray(value), not _hides_values(value))
    if issubclass(kind, np.generic) and not issubclass(kind, np.complexfloating):
        if issubclass(kind, np.floating):
            return Lookalike(name, float(value), issubclass(kind, float))
        return Lookalike(name, value.item(), value.dtype.kind in "biuU")
    if kind is not int:  # one that reaches here is too large to send
        for base, convert in _BASES.items():
            if issubclass(kind, base):
                return Lookalike(name, plain := convert(value), isinstance(value, type(plain)))
    return Opaque(f"an object of type {name}")


def _adapt_tensor(tensor: Any, room: int) -> Value:
    dtype = str(tensor.dtype).removeprefix("torch.")
    try:
        if tensor.numel() * tensor.element_size() > room or tensor.is_complex():
            return Opaque(f"a {dtype} tensor of shape {tuple(tensor.shape)}")
        dense = tensor.to_dense() if tensor.is_sparse else tensor
        array = (dense if dtype in _DTYPES else dense.float()).numpy(force=True)
    except (RuntimeError, TypeError, ValueError):  # on the meta device, say, or nested
        return Opaque("a tensor whose values can't be read")
    value = Array(_NAMES[array.dtype], array.shape, array.tobytes(), True, tensor.requires_grad)
    return value if dtype in _DTYPES else Lookalike(f"{dtype} tensor", value)


def _hides_values(array: Any) -> bool:
    """What lies under a mask isn't what the array says."""
    return bool(np.any(getattr(array, "_mask", False)))


def _adapt_unusual_array(array: Any) -> Value:
    if array.dtype.name in _DTYPES:
        return array.astype(_DTYPES[array.dtype.name])
    # The name of a string or record type ends in its size in bits, which would only puzzle.
    kind = array.dtype.name.rstrip("0123456789") if array.dtype.kind in "SUV" else array.dtype.name
    name = f"{kind} array"
    if array.dtype.kind in "fc" and not array.imag.any():
        return Lookalike(name, array.real.astype(np.float64))
    if array.dtype.kind in "OUT":
        return Lookalike(name, array.tolist())
    return Opaque(f"a {name}")


def _key(key: Any, room: int) -> Value:
    plain = key if wire.is_key(key) else unwrap(_adapt(key, room))
    return plain if wire.is_key(plain) else f"<{type(key).__name__}>"


def _qualified(kind: type) -> str:
    package = str(kind.__module__).partition(".")[0]
    return (kind.__name__ if package == NAMELESS else f"{package}.{kind.__name__}")[:80]
