"""Finds a simple relation between what one output should be and what it is, on every call."""

import math
import struct
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import permutations

from msgspec import Struct

from judge.comparison.numbers import Tolerance
from judge.suite.model import Case, Suite
from judge.values.model import Array, Value
from judge.values.printing import brief
from judge.values.walk import Ragged, leaves, shape_of
from judge.wording import counted

NEAR_MISS = 1e-4  # of an output's largest value; single precision errs by about 1e-7 a step
MAX_DECIMALS = 8
_LARGEST = 1e150
_NOISE = 1e-12  # a factor below this is what rounding leaves of a zero

_Numbers = list[float]
_Named = tuple[tuple[str, float], ...]
_THEY_ARE = "{names} {verb}"


class OutputPair(Struct, dict=True):
    """One output of one call."""

    case: Case
    expected: Value
    actual: Value
    right: bool

    @cached_property
    def due(self) -> _Numbers:
        return leaves(self.expected)

    @cached_property
    def got(self) -> _Numbers:
        return leaves(self.actual)

    @cached_property
    def is_plain(self) -> bool:
        return _are_plain(self.due + self.got)

    def argument(self, index: int) -> _Numbers:
        return leaves(self.case.passed[index : index + 1])


def relation(suite: Suite, samples: list[OutputPair]) -> str | None:
    """A sentence with a gap for `{names}` and their `{verb}`. NaN and inf are left out of it."""
    wrong = [sample for sample in samples if not sample.right and sample.is_plain]
    right = [sample for sample in samples if sample.right]
    if not wrong or any(len(sample.due) != len(sample.got) for sample in wrong):
        return None

    def always(predict: Callable[..., _Numbers], *given: object) -> bool:
        plain = (each for each in wrong + right if each.is_plain)  # a false guess fails at once
        return all(_close(predict(each, *given), each.got, suite.tolerance) for each in plain)

    if len(wrong) > 1:  # almost anything fits one call
        for index, name in enumerate(suite.parameters):
            if always(OutputPair.argument, index):
                given = ((each.case.passed[index], each.actual) for each in wrong)
                same = all(_is_same_shape(argument, actual) for argument, actual in given)
                return f"{_THEY_ARE} the input {name}, {'unchanged' if same else 'only reshaped'}."
        if always(_transposed):
            return f"{_THEY_ARE} transposed."
        if always(lambda sample: sample.due):
            return f"{_THEY_ARE} made of the right numbers, in another shape."
        for decimals in range(MAX_DECIMALS):
            if always(_rounded, decimals) and any(any(sample.got) for sample in wrong):
                return f"{_THEY_ARE} rounded to {counted(decimals, 'decimal')}."
    elif _close(wrong[0].due, wrong[0].got, suite.tolerance):
        return None  # only its shape is wrong
    if all(map(_is_near_miss, wrong)):
        if all(_is_single_precision(number) for sample in wrong for number in sample.got):
            return f"{_THEY_ARE} only just wrong, and rounded to single precision (float32)."
        return f"{_THEY_ARE} only just wrong: by less than 1 part in {1 / NEAR_MISS:,.0f}."
    if len({tuple(sample.due) for sample in wrong}) < 2:
        return None
    if len(constants := {number for sample in wrong for number in sample.got}) == 1:
        return f"{_THEY_ARE} {brief(constants.pop())} whenever wrong."
    # An update can be out by a factor although its result isn't.
    starts = (at for at in range(len(suite.parameters)) if _origin(wrong[0], at))
    for start in [None, *starts]:
        for words, factor in _factors(suite, wrong, start).items():
            if always(_scaled, start, factor):
                if start is None:
                    return f"{_THEY_ARE} the expected value {words}."
                return f"the change in {{names}} is the expected change {words}."
    return None


def _factors(
    suite: Suite, wrong: list[OutputPair], start: int | None
) -> dict[str, Callable[[Case], float]]:
    """Ways to name the factor that one call is out by: after a size if possible."""
    for sample in wrong:
        rows = zip(_origin(sample, start), sample.due, sample.got, strict=False)
        changes = [(due - base, got - base) for base, due, got in rows]
        due, got = max(changes, key=lambda pair: abs(pair[0]), default=(0, 0))
        if abs(due) > suite.tolerance.atol:
            break
    else:
        return {}
    if abs(ratio := got / due) < _NOISE:
        return {}
    if math.isclose(ratio, -1, rel_tol=1e-3):
        return {"with the opposite sign": lambda case: -1.0}
    named = {
        words: lambda case, words=words: _named_factors(suite, case).get(words, 1.0)
        for words, factor in _named_factors(suite, sample.case).items()
        if math.isclose(factor, ratio, rel_tol=1e-3)
    }
    return {**named, f"multiplied by {ratio:.4g}": lambda case: ratio}


def _named_factors(suite: Suite, case: Case) -> dict[str, float]:
    arguments = zip(suite.parameters, case.passed, strict=False)
    numbers = tuple((name, x) for name, x in arguments if type(x) in (int, float) and x)
    return _factors_from(tuple(each for each in case.sizes.items() if each[1]), numbers)


@lru_cache(maxsize=64)  # there are hundreds, and each output and input asks for them
def _factors_from(named_sizes: _Named, numbers: _Named) -> dict[str, float]:
    sizes = dict(named_sizes)
    amounts = sizes | dict(numbers)
    amounts |= {f"sqrt({name})": math.sqrt(abs(size)) for name, size in sizes.items()}
    amounts |= {f"({n} / ({n} - 1))": size / (size - 1) for n, size in sizes.items() if size > 1}
    pairs = list(permutations(sizes, 2))
    amounts |= {f"({a} * {b})": sizes[a] * sizes[b] for a, b in pairs}
    factors: dict[str, float] = {}
    for name, amount in amounts.items():
        factors |= {f"multiplied by {name}": amount, f"divided by {name}": 1 / amount}
    return factors | {f"multiplied by {a} / {b}": sizes[a] / sizes[b] for a, b in pairs}


def _origin(sample: OutputPair, start: int | None) -> _Numbers:
    """Zeros, or the argument that the output is an update of. Empty if it can't be one."""
    numbers = [0.0] * len(sample.due) if start is None else sample.argument(start)
    return numbers if len(numbers) == len(sample.due) and _are_plain(numbers) else []


def _scaled(sample: OutputPair, start: int | None, factor: Callable[[Case], float]) -> _Numbers:
    times, pairs = factor(sample.case), zip(_origin(sample, start), sample.due, strict=False)
    return [base + times * (due - base) for base, due in pairs]


def _transposed(sample: OutputPair) -> _Numbers:
    rows = sample.expected.tolist() if type(sample.expected) is Array else sample.expected
    is_matrix = type(rows) is list and all(type(row) is list for row in rows)
    return leaves(list(zip(*rows, strict=False))) if is_matrix else []


def _rounded(sample: OutputPair, decimals: int) -> _Numbers:
    return [round(number, decimals) for number in sample.due]


def _is_near_miss(sample: OutputPair) -> bool:
    scale = max(map(abs, sample.due), default=0)
    near = Tolerance(0, NEAR_MISS * scale)
    return (
        type(scale) is float and sample.due != sample.got and _close(sample.due, sample.got, near)
    )


def _is_single_precision(number: float) -> bool:
    return abs(number) < 1e38 and struct.unpack("f", struct.pack("f", number)) == (number,)


def _close(predicted: _Numbers, got: _Numbers, tolerance: Tolerance) -> bool:
    return (
        len(predicted) == len(got)
        and _are_plain(predicted)
        and all(map(tolerance.allows, predicted, got))
    )


def _are_plain(numbers: list[Value]) -> bool:
    """Whether these are numbers, and small enough for arithmetic."""
    are_numbers = {float, int}.issuperset(map(type, numbers))
    return are_numbers and all(map(_LARGEST.__gt__, map(abs, numbers)))


def _is_same_shape(one: Value, other: Value) -> bool:
    try:
        return shape_of(one) == shape_of(other)
    except Ragged:
        return bool(one == other)
