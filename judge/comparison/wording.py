"""How values and places in them are named to a reader."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from judge.sandbox.values import Array, Lookalike, Opaque, Rng, Value

ROOT = "result"
MAX_SHOWN = 60


def member(place: str, key: Value) -> str:
    """The place of a dict's entry or a sequence's item."""
    if place == ROOT and type(key) is str and key.isidentifier():
        return key
    return f"{place}[{brief(key)}]"


def element(place: str, index: int, shape: tuple[int, ...]) -> str:
    """The place of an array's element, from its flat index."""
    indices = [index // math.prod(shape[axis + 1 :]) % size for axis, size in enumerate(shape)]
    return f"{place}{indices}" if shape else place


def named_sizes(sizes: dict[str, int]) -> str:
    return ", ".join(f"{name}={size}" for name, size in sizes.items())


def another_input(sizes: dict[str, int]) -> str:
    """Opens a sentence about a call that isn't the one displayed."""
    return f"On another input ({named_sizes(sizes)})" if sizes else "On another input"


def brief(value: Value) -> str:
    return cut(f"{value + 0.0:.7g}" if type(value) is float else repr(value), MAX_SHOWN)


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def nearest(name: object, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that this one is probably a misspelling of, whatever the case."""
    from difflib import get_close_matches

    spellings = {other[:100].lower(): other for other in known}
    found = get_close_matches(str(name)[:100].lower(), spellings, 1, cutoff)
    return spellings[found[0]] if found else None


def kind_of(value: Value) -> str:
    """A value's type, as a noun: "a float64 array of shape (2, 3)"."""
    kind = type(value)
    if value is None:
        return "None"
    if kind is Opaque:
        return str(value.description[:100])
    if kind is Array:
        noun = f"{value.dtype} array of shape {value.shape}"
    elif kind is Lookalike:
        noun = value.type_name[:80]
    elif kind is tuple:
        noun = f"tuple of {len(value)}"
    else:
        noun = f"Python {kind.__name__}" if kind in (float, int, bool) else kind.__name__
    return f"an {noun}" if noun.startswith(tuple("aeio")) else f"a {noun}"


def plain(value: Value) -> Any:
    """A value as strict JSON can hold it. NaN and the infinities become strings."""
    kind = type(value)
    if kind is Array:
        return plain(value.tolist())
    if kind is Lookalike:
        return plain(value.value)
    if kind is dict:
        return {str(key): plain(item) for key, item in value.items()}
    if kind in (list, tuple):
        return [plain(item) for item in value]
    if kind is Opaque:
        return f"<{value.description}>"
    if kind is float and not math.isfinite(value):
        return str(value)
    return source(value) if kind in (Rng, bytes) else value


def source(value: Value) -> str:
    """A Python expression for a value, given `import numpy as np`."""
    kind = type(value)
    if kind is Array:
        dtype = "" if value.dtype in ("float64", "int64", "bool") else f", dtype=np.{value.dtype}"
        if not value.size:
            return f"np.zeros({value.shape}, dtype={value.dtype!r})"
        return f"np.array({source(value.tolist())}{dtype})"
    if kind is dict:
        return "{" + ", ".join(f"{source(key)}: {source(value[key])}" for key in value) + "}"
    if kind is list:
        return f"[{', '.join(map(source, value))}]"
    if kind is tuple:
        return f"({', '.join(map(source, value))}{',' * (len(value) == 1)})"
    if kind is Rng:
        return f"np.random.default_rng({value.seed})"
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    return repr(value)
