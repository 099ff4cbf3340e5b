"""Makes a failing input small and its numbers round, while it goes on failing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from judge.authoring.compiled import CompiledProblem
from judge.authoring.numbers import map_numbers, rounded, to_numpy
from judge.authoring.search.exploring import answered, draw
from judge.authoring.search.failing import PAST_A_LIMIT, FailingInput, smallest_failing
from judge.authoring.search.variations import is_free
from judge.errors import Invalid
from judge.problem.expressions import ANY_RANK
from judge.problem.types import ANY_SIZE, ArrayOf, ListOf, Type, dimensions_in, with_rank
from judge.sandbox.facts import Program
from judge.suite.model import Case
from judge.values.model import Array, Value
from judge.values.printing import written

MAX_STEPS = 60
CEILINGS = (1, 2, 3, 4, 6, 8, 16, 32)
MAX_ONE_BY_ONE = 16  # in an array this small, each number is tried as 0
TRIES = 6  # for each ceiling
_ROUNDINGS: list[Callable[[Any], Any]] = [
    np.zeros_like,
    lambda numbers: np.sign(numbers * 1),
    *(partial(rounded, digits) for digits in (1, 2, 4)),
]


def shrink(compiled: CompiledProblem, program: Program, failing: FailingInput) -> FailingInput:
    """By drawing afresh at small sizes, which suits any group, and by cutting and rounding."""
    if failing.mark.verdict in PAST_A_LIMIT:
        return failing  # shrinking would end at the very edge of the limit
    group = failing.group
    drafts = draw(
        compiled, group, "shrink", [ceiling for ceiling in CEILINGS for _ in range(TRIES)]
    )
    for _ in range(MAX_STEPS):
        cost = _cost(compiled, failing.mark.case)
        for values in _simpler(compiled, failing):
            with suppress(Invalid):
                drafts.append((compiled.maker.given("new", group.group, values), group))
        drafts = [pair for pair in drafts if _cost(compiled, pair[0].case) < cost]
        if not (smaller := smallest_failing(compiled, program, answered(compiled, drafts))):
            break
        failing, drafts = smaller, []
    return failing


def _cost(compiled: CompiledProblem, case: Case) -> tuple[int, int, int]:
    inputs = compiled.suite.inputs(case).values()
    counts = sum(abs(value) for value in inputs if type(value) is int)
    is_long = len(case.arguments) > 100_000
    return len(case.arguments), counts, 0 if is_long else len(str(written(list(inputs))))


def _simpler(compiled: CompiledProblem, failing: FailingInput) -> Iterator[dict[str, Value]]:
    case, types = failing.mark.case, compiled.source.signature.types
    values = compiled.suite.inputs(case)
    # The author's group says what must hold, and not the changed copy that found the input.
    [group] = [group for group in compiled.source.problem.hidden if group.group == case.group]
    free = [name for name in values if is_free(compiled.source.signature, group, name)]
    for dimension, size in case.sizes.items():
        users = [name for name in values if dimension in dimensions_in(types[name])]
        if set(users) <= set(free):
            for kept in _fewer(size):
                yield values | {n: _cut(types[n], values[n], dimension, kept) for n in users}
    for name in free:
        value = values[name]
        if type(value) is int:
            yield from (values | {name: len(kept)} for kept in _fewer(min(value, 10_000)))
        elif {ANY_SIZE, ANY_RANK} & set(dimensions_in(types[name])):
            yield from (values | {name: part} for part in _parts(written(value)))
        for change in _ROUNDINGS:
            yield values | {name: map_numbers(value, change)}
        if type(value) is Array and value.size <= MAX_ONE_BY_ONE:
            for at in range(value.size):
                items = [0 if index == at else item for index, item in enumerate(value.items())]
                yield values | {name: Array.of(value.dtype, value.shape, items).like(value)}


def _fewer(size: int) -> Iterator[list[int]]:
    """Indices to keep: all but a run at either end, with runs of every order of length."""
    run = size
    while run > 0:
        yield from (list(range(size - run)), list(range(run, size)))
        run //= 2
    if size <= 8:
        yield from ([at for at in range(size) if at != gone] for gone in range(1, size - 1))


def _cut(kind: Type, value: Value, dimension: str, kept: list[int]) -> Value:
    match kind:
        case ArrayOf(dtype, dimensions):
            array = to_numpy(value)
            for axis, name in enumerate(with_rank(dimensions, array.ndim)):
                if name == dimension:
                    array = array.take(np.array(kept, np.int64), axis)
            return Array(dtype, array.shape, array.tobytes()).like(value)
        case ListOf(_, (first, *_)):
            rows = [value[at] for at in kept] if first == dimension else value
            return [_cut(kind.row, row, dimension, kept) for row in rows]
    return value


def _parts(value: Value) -> Iterator[Value]:
    """A list with fewer items, or with fewer in one of its first rows."""
    if type(value) is list:
        yield from ([value[at] for at in kept] for kept in _fewer(len(value)))
        for at, row in enumerate(value[:4]):
            yield from ([*value[:at], part, *value[at + 1 :]] for part in _parts(row))
