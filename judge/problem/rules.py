"""The rules that a problem must meet beyond its structure."""

import builtins
from collections import Counter
from collections.abc import Iterable

from msgspec import UNSET
from msgspec.structs import astuple

from judge.errors import Invalid
from judge.problem.expressions import byte_count, ends, names_in, seconds
from judge.problem.model import Amount, Draw, Group, Problem, Range
from judge.problem.signature import Signature, at
from judge.problem.types import ANY_RANK, ANY_SIZE, Type, dimensions_in, parse_type


def check_rules(problem: Problem, signature: Signature) -> None:
    """Raises Invalid at the first rule that is broken."""
    known = {*signature.dimensions, *signature.parameters, ANY_SIZE}
    optional = False
    for name, parameter in signature.parameters.items():
        with at(f"parameters.{name}"):
            _check_type(signature.types[name], known)
            _check_names([amount for _, _, amount in signature.bounds(name)], known)
            _check_draw(parameter.draw, known)
            if optional and parameter.default is UNSET:
                raise Invalid("needs a default, because an earlier parameter has one")
            optional = parameter.default is not UNSET
    with at("dimensions"):
        _check_ranges(problem.dimensions, known)
    with at("returns"):
        _check_type(signature.returns, known)
    with at("preserve"):
        _check_among(problem.preserve, signature.parameters, "parameter")
    with at("limits"):
        seconds(problem.limits.time)
        seconds(problem.limits.load_time)
        byte_count(problem.limits.memory)
    for name in problem.raises:
        if not isinstance(kind := vars(builtins).get(name), type) or not issubclass(
            kind, Exception
        ):
            raise Invalid(f"raises: {name!r} isn't a built-in exception")
    for number, example in enumerate(problem.examples, 1):
        with at(f"example {number}"):
            _, sizes = signature.admit_input(example.input)
            if (example.output is UNSET) == (example.raises is None):
                raise Invalid("give either `output` or `raises`")
            if example.raises is None:
                with at("output"):
                    signature.admit_result(example.output, sizes)
    for group in problem.hidden:
        with at(f"group {group.group!r}"):
            _check_group(group, signature, known)
    if not any(group.weight for group in problem.hidden):
        raise Invalid("hidden: at least one group needs a weight above 0")
    _check_unique(["examples", *(group.group for group in problem.hidden)], "group")
    _check_unique([mistake.name for mistake in problem.mistakes], "mistake")


def _check_group(group: Group, signature: Signature, known: set[str]) -> None:
    if not group.count and not group.cases:
        raise Invalid("has no cases: give it a `count`")
    for draw in group.draw.values():
        _check_draw(draw, known | group.sizes.keys())
    narrowed = [parse_type(draw.type) for draw in group.draw.values() if draw.type]
    _check_ranges(group.sizes, known.union(*map(dimensions_in, narrowed)))
    _check_among(group.draw, signature.parameters, "parameter")
    trailing = list(signature.parameters)[len(signature.parameters) - len(group.omit) :]
    for name in group.omit:
        if name not in trailing or signature.parameters[name].default is UNSET:
            raise Invalid(f"can't omit {name!r}: only the last parameters, with defaults, can go")
    for case in group.cases:
        signature.admit_input(case.input)


def _check_draw(draw: Draw, known: set[str]) -> None:
    if sum(field is not None for field in astuple(draw)[:5]) + (draw.constant is not UNSET) > 1:
        raise Invalid("give one distribution, not several")
    _check_names(draw.normal or draw.uniform or draw.log_uniform or (), known)
    if draw.type:
        _check_type(parse_type(draw.type), known)


def _check_type(kind: Type, known: set[str]) -> None:
    _check_names([name for name in dimensions_in(kind) if name != ANY_RANK], known)


def _check_ranges(ranges: dict[str, Range], known: set[str]) -> None:
    _check_among(ranges, known, "dimension")
    _check_names([end for span in ranges.values() for end in ends(span)], known)


def _check_names(amounts: Iterable[Amount | None], known: set[str]) -> None:
    _check_among([name for amount in amounts for name in names_in(amount)], known, "dimension")


def _check_among(names: Iterable[str], known: Iterable[str], noun: str) -> None:
    for name in sorted(set(names) - set(known)):
        raise Invalid(f"{name!r} isn't a {noun} of this problem")


def _check_unique(names: list[str], noun: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise Invalid(f"more than one {noun} is named {name!r}")
