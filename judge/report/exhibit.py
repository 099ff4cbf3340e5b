"""One public call with its values laid out, for a page to draw."""

import math

from msgspec import Struct

from judge.comparison.numbers import Tolerance
from judge.values.model import Array, Value, unwrap
from judge.values.printing import compact, kind_of, plain
from judge.values.walk import Ragged, leaves, scalars_of, shape_of
from judge.wording import cut

MAX_ITEMS = 1024
MAX_PARTS = 16
MAX_TEXT = 2000
MAX_WORD = 80


class Figure(Struct, frozen=True, omit_defaults=True):
    """A value as a grid of items, as named parts, or else as text."""

    kind: str
    shape: tuple[int, ...] | None = None
    items: list[Value] = []
    differs: list[int] = []
    """The positions of the items that aren't the expected ones."""
    parts: "dict[str, Figure]" = {}
    text: str = ""


class Held(Struct, frozen=True):
    """A value that one of the submission's variables or expressions had."""

    variable: str
    file: str
    line: int
    figure: Figure


class StageExhibit(Struct, frozen=True):
    name: str
    expected: Figure
    held: list[Held] = []
    """The match, or else others of its size: variables before expressions, the nearest first."""


class Exhibit(Struct, frozen=True):
    case: str
    source: str
    """The input as Python."""
    input: dict[str, Figure]
    expected: Figure | None
    """None where an exception is due, or no answer is known."""
    actual: Figure | None = None
    stages: list[StageExhibit] = []
    printed: str = ""


def figure(value: Value, due: Value = None, tolerance: Tolerance | None = None) -> Figure:
    """With a tolerance, the items that differ from those of `due` are marked."""
    kind, value, due = kind_of(value), unwrap(value), unwrap(due)
    if len(leaves(value)) > MAX_ITEMS:
        return Figure(kind, text="Too large to show.")
    if (shape := _grid_shape(value)) is not None:
        items, expected = scalars_of(value), leaves(due)
        differs = []
        if tolerance and len(items) == len(expected):
            pairs = enumerate(zip(expected, items, strict=True))
            differs = [at for at, pair in pairs if not tolerance.allows_any(*pair)]
        return Figure(kind, shape, list(map(_item, items)), differs)
    if 0 < len(parts := _parts(value)) <= MAX_PARTS:
        others = _parts(due)
        drawn = {
            name: figure(part, others.get(name), tolerance if name in others else None)
            for name, part in parts.items()
        }
        return Figure(kind, parts=drawn)
    return Figure(kind, text=cut(compact(value), MAX_TEXT))


def _grid_shape(value: Value) -> tuple[int, ...] | None:
    """A tuple's items are separate results, and so are the arrays in a list."""
    if type(value) is tuple or (type(value) is list and Array in map(type, value)):
        return None
    try:
        shape = shape_of(value)
    except Ragged:
        return None
    is_flat = math.prod(shape) and not any(type(item) is dict for item in scalars_of(value))
    return shape if is_flat else None


def _parts(value: Value) -> dict[str, Value]:
    if type(value) is dict:
        return {cut(str(key), MAX_WORD): item for key, item in value.items()}
    if type(value) in (list, tuple):
        return {f"[{at}]": item for at, item in enumerate(value)}
    return {}


def _item(value: Value) -> Value:
    """As a browser can read it from JSON, which would round a long integer."""
    item = plain(value)
    if type(item) is int and abs(item) > 2**53:
        item = compact(item)
    return cut(item, MAX_WORD) if type(item) is str else item
