"""Writes values, their types and the paths into them for a reader."""

import math
from collections.abc import Callable
from typing import Any

from judge.values.model import Array, Lookalike, Opaque, Rng, Value, nest
from judge.values.walk import transform
from judge.wording import cut

MAX_SHOWN = 60
MAX_SINGLE = 3.4e38

# Keys and indices, from the top of a result. A tuple among them indexes an array.
ValuePath = tuple[Value, ...]


def name_of(path: ValuePath) -> str:
    """As Python would spell it: `W[1, 0]` for a dict's entry, or else `result[2]`."""
    name = "result"
    if path and type(path[0]) is str and path[0].isidentifier():
        name, path = path[0], path[1:]
    steps = (str(list(step)) if type(step) is tuple else f"[{brief(step)}]" for step in path)
    return name + "".join(steps)


def kind_of(value: Value) -> str:
    """A value's type, as a noun: "a float64 array of shape (2, 3)"."""
    kind = type(value)
    if value is None:
        return "None"
    if kind is Opaque:
        return str(value.description[:100])
    if kind is Array:
        noun = f"{value.noun} of shape {value.shape}"
    elif kind is Lookalike:
        noun = value.type_name[:80]
    elif kind is tuple:
        noun = f"tuple of {len(value)}"
    else:
        noun = f"Python {kind.__name__}" if kind in (float, int, bool) else kind.__name__
    return f"an {noun}" if noun.startswith(tuple("aeio")) else f"a {noun}"


def brief(value: Value) -> str:
    return cut(f"{value + 0.0:.7g}" if type(value) is float else repr(value), MAX_SHOWN)


def compact(value: Value) -> str:
    """A whole value, with lists for its arrays and seven digits for its floats."""
    return _text(transform(value, _as_list), brief)


def source(value: Value) -> str:
    """A Python expression for a value, given `import numpy as np` and `import torch`."""
    return _text(value, _expression)


def written(value: Value) -> Any:
    """The plain data that stands for a value in a problem file."""
    return transform(value, _for_yaml)


def plain(value: Value) -> Any:
    """A value as strict JSON can hold it. NaN and the infinities become strings."""
    return transform(value, _for_json)


def _text(value: Value, write: Callable[[Value], str]) -> str:
    kind = type(value)
    if kind is dict:
        return "{" + ", ".join(f"{write(key)}: {_text(value[key], write)}" for key in value) + "}"
    if kind not in (list, tuple):
        return write(value)
    items = ", ".join(_text(item, write) for item in value)
    if kind is list:
        return f"[{items}]"
    return f"({items},)" if len(value) == 1 else f"({items})"


def _expression(value: Value) -> str:
    kind = type(value)
    if kind is Array and value.is_tensor:
        return _tensor_expression(value)
    if kind is Array and not value.size:
        return f"np.zeros({value.shape}, dtype={value.dtype!r})"
    if kind is Array:
        dtype = "" if value.dtype in ("float64", "int64", "bool") else f", dtype=np.{value.dtype}"
        return f"np.array({source(value.tolist())}{dtype})"
    if kind is Rng:
        return f"np.random.default_rng({value.seed})"
    return f"float('{value}')" if kind is float and not math.isfinite(value) else repr(value)


def _tensor_expression(tensor: Array) -> str:
    is_implied = tensor.size and tensor.dtype in ("float32", "int64", "bool")
    options = "" if is_implied else f", dtype=torch.{tensor.dtype}"
    options += ", requires_grad=True" if tensor.requires_grad else ""
    if not tensor.size:
        return f"torch.zeros({tensor.shape}{options})"
    items = tensor.items()
    shown = [*map(_shortest_single, items)] if tensor.dtype == "float32" else [*items]
    return f"torch.tensor({source(nest(shown, tensor.shape))}{options})"


def _shortest_single(number: float) -> float:
    """The fewest digits that give this float32 back: 0.1, and not 0.10000000149011612."""
    for digits in range(6, 9):
        short = float(f"{number:.{digits}g}")
        if abs(short) < MAX_SINGLE and Array.of("float32", (), [short]).tolist() == number:
            return short
    return float(f"{number:.9g}")


def _as_list(value: Value) -> Value:
    return value.tolist() if type(value) is Array else value


def _for_yaml(value: Value) -> Value:
    if type(value) is Rng:
        return value.seed
    return list(value) if type(value) is tuple else _as_list(value)


def _for_json(value: Value) -> Value:
    value = _as_list(value)
    kind = type(value)
    if kind is float:
        return value if math.isfinite(value) else str(value)
    if kind is dict:
        return {str(key): item for key, item in value.items()}
    if kind is Opaque:
        return f"<{value.description}>"
    if kind is tuple:
        return list(value)
    return source(value) if kind in (Rng, bytes) else value
