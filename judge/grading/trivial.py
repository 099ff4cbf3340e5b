"""Finds the outputs that can be got right without working them out."""

import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from judge.comparison.numbers import outputs
from judge.errors import ProblemError
from judge.grading.marking import CheckerFailed, mark_all
from judge.sandbox.facts import Outcome
from judge.sandbox.launcher import Sandbox
from judge.suite.model import Case, Suite
from judge.values import wire
from judge.values.model import Array, Value
from judge.values.printing import ValuePath, name_of
from judge.values.walk import leaves, transform

_Answer = Callable[[Case], Value]


def trivial_answers(
    suite: Suite, cases: list[Case], sandbox: Sandbox
) -> Iterator[tuple[ValuePath, str | None]]:
    """For each output, words for an answer that passes every case, or None."""
    cases = sorted((c for c in cases if not c.raises), key=lambda case: len(case.result))
    for path in _paths(cases):
        # Nearly always the first few cases settle it.
        passing = (
            words
            for words, answer in _candidates(suite, path, cases[-1])
            if all(_passes(suite, some, path, answer, sandbox) for some in (cases[:4], cases[4:]))
        )
        yield path, next(passing, None)


def is_constant(path: ValuePath, cases: Sequence[Case]) -> bool:
    """Whether it is exactly one value throughout, as an initialiser's biases rightly are."""
    results = [outputs(case.expected, case.expected) for case in cases if not case.raises]
    values = [result.get(path, result) for result in results]
    return len(set(leaves(values))) <= 1 or all(value == values[0] for value in values)


def describe(path: ValuePath, words: str) -> str:
    return f"{words} as {name_of(path)}" if path else words


def refuse_trivial(suite: Suite, sandbox: Sandbox) -> None:
    """Raises ProblemError if a file that works nothing out would get full marks."""
    found = []
    # One case always has a constant for its answer, but nobody could guess it.
    cases = suite.scored if len(suite.scored) > 1 else suite.cases + suite.probes
    try:
        for path, words in trivial_answers(suite, cases, sandbox):
            if not words:
                return
            if not is_constant(path, suite.cases + suite.probes):
                found.append(describe(path, words))
    except CheckerFailed:  # that is a judge-error, and no pass
        return
    if found and not any(case.raises for case in suite.scored):
        fix = "draw more varied inputs or tighten the tolerance, and run `judge verify`"
        raise ProblemError(f"returning {', '.join(found)} earns full marks; {fix}", suite.slug)


def _paths(cases: list[Case]) -> list[ValuePath]:
    """The outputs that every case has, or else the whole result."""
    found = {tuple(outputs(case.expected, case.expected)) for case in cases}
    return [()] if len(found) > 1 else [path for paths in found for path in paths]


def _due(path: ValuePath, case: Case) -> Value:
    return case.expected[path[0]] if path else case.expected


def _candidates(suite: Suite, path: ValuePath, largest: Case) -> Iterator[tuple[str, _Answer]]:
    def filled(number: float, case: Case) -> Value:
        return transform(_due(path, case), partial(_filled, number))

    def given(name: str, case: Case) -> Value:
        return suite.inputs(case).get(name)

    found = leaves(_due(path, largest))
    if found and all(type(leaf) in (float, int, bool) for leaf in found):
        yield "zeros", partial(filled, 0)
        yield f"the constant {found[0]:g}", partial(filled, found[0])
    yield "the same answer every time", lambda _: _due(path, largest)
    for name in suite.parameters:
        yield f"{name} unchanged", partial(given, name)


def _filled(number: float, like: Value) -> Value:
    with suppress(struct.error, OverflowError, ValueError):  # it doesn't fit this part's type
        if type(like) is Array:
            item = number if like.dtype.startswith("float") else int(number)
            return Array(like.dtype, like.shape, Array.of(like.dtype, (), [item]).data * like.size)
        return type(like)(number) if type(like) in (float, int, bool) else like
    return None


def _passes(
    suite: Suite, cases: list[Case], path: ValuePath, answer: _Answer, sandbox: Sandbox
) -> bool:
    """Whether the values pass, with every other output right. A slip of type is no defence."""
    results = (_with_output(case.expected, path, answer(case)) for case in cases)
    marks = mark_all(suite, cases, [Outcome(returned=wire.encode(r)) for r in results], sandbox)
    return not any(mark.wrong or not mark.is_convertible for mark in marks)


def _with_output(result: Value, path: ValuePath, output: Value) -> Value:
    if not path:
        return output
    if type(result) is dict:
        return result | {path[0]: output}
    return tuple(output if at == path[0] else item for at, item in enumerate(result))
