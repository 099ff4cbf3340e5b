"""Changes to the numbers in a value, and a value as a problem file spells it."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import yaml

from judge.sandbox import wire
from judge.sandbox.values import Array, Rng, Value
from judge.suite.model import Case, Suite


def inputs_of(suite: Suite, case: Case) -> dict[str, Value]:
    return dict(zip(suite.parameters, wire.decode_arguments(case.arguments), strict=False))


def to_numpy(array: Array) -> Any:
    return np.frombuffer(array.data, array.dtype).reshape(array.shape)


def map_numbers(value: Value, change: Callable[[Any], Any]) -> Value:
    """Put each array and number through `change`, as an ndarray. Types and shapes stay."""
    kind = type(value)
    if kind is Array:
        changed = np.broadcast_to(change(to_numpy(value)), value.shape)
        return Array(value.dtype, value.shape, changed.astype(value.dtype).tobytes())
    if kind is dict:
        return {key: map_numbers(item, change) for key, item in value.items()}
    if kind is list and set(map(type, value)) == {float}:
        return map_numbers(Array.of("float64", (len(value),), value), change).tolist()
    if kind in (list, tuple):
        return kind(map_numbers(item, change) for item in value)
    return kind(change(np.asarray(value))) if kind in (float, int, bool) else value


def rounded(digits: int, numbers: Any) -> Any:
    """An ndarray's floats, to this many significant digits."""
    if numbers.dtype.kind != "f":
        return numbers
    return np.array([float(f"{n:.{digits}g}") for n in numbers.flat]).reshape(numbers.shape)


def written(value: Value) -> Any:
    """The plain data that stands for a value in a problem file."""
    kind = type(value)
    if kind is Array:
        return value.tolist()
    if kind is dict:
        return {key: written(item) for key, item in value.items()}
    if kind in (list, tuple):
        return [written(item) for item in value]
    return value.seed if kind is Rng else value


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Quoted unless it is a word: what looks like a number differs between versions of YAML.
        style = None if data.isidentifier() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def in_yaml(value: Value) -> str:
    """A value as one line of YAML, in flow style."""
    listed = yaml.dump(
        [written(value)],
        Dumper=_Dumper,
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=math.inf,
    )
    return listed.strip()[1:-1]
