"""The inputs that a case may have, and the result that it must give."""

import operator
from contextlib import suppress
from typing import Any

from msgspec import UNSET

from judge.errors import Invalid, found_in
from judge.problem.coercion import Sizes, coerce
from judge.problem.expressions import ANY_RANK, ends, evaluate, names_in
from judge.problem.model import Amount, Parameter, Problem, Range
from judge.problem.types import ANY_SIZE, ArrayOf, FieldsOf, ListOf, dimensions_in, parse_type
from judge.values.model import Value
from judge.values.walk import leaves
from judge.wording import named_sizes

_BOUNDS = {
    "min": (operator.ge, "at least"),
    "above": (operator.gt, "above"),
    "max": (operator.le, "at most"),
    "below": (operator.lt, "below"),
}


class Signature:
    def __init__(self, problem: Problem) -> None:
        self.parameters = {
            name: Parameter(given) if isinstance(given, str) else given
            for name, given in problem.parameters.items()
        }
        self.types = {name: parse_type(each.type) for name, each in self.parameters.items()}
        self.returns = (
            parse_type(problem.returns)
            if isinstance(problem.returns, str)
            else FieldsOf({key: parse_type(each.type) for key, each in problem.outputs.items()})
        )
        named = [name for kind in self.types.values() for name in dimensions_in(kind)]
        self.dimensions: dict[str, Range] = {
            name: "1.."
            for name in named
            if name.isidentifier() and name != ANY_SIZE and name not in self.parameters
        } | problem.dimensions
        self.constraints = problem.constraints
        self.entries = [
            f"{name}.{key}"
            for name, kind in self.types.items()
            if isinstance(kind, FieldsOf)
            for key in kind.fields
        ]
        """How an expression names the entries of dict parameters."""
        self._passes_defaults = bool(problem.scenario)

    @property
    def axes(self) -> dict[str, tuple[str, ...]]:
        """By parameter and output. Those of a single result are under the empty name."""
        outputs = self.returns.fields if isinstance(self.returns, FieldsOf) else {"": self.returns}
        return {
            name: kind.dimensions
            for name, kind in (self.types | outputs).items()
            if isinstance(kind, ArrayOf | ListOf)
        }

    def bounds(self, name: str) -> list[tuple[str, str, Amount]]:
        """A parameter's bounds: the key, the words for it and the amount."""
        given = [(key, getattr(self.parameters[name], key)) for key in _BOUNDS]
        return [(key, _BOUNDS[key][1], amount) for key, amount in given if amount is not None]

    def coerce_input(self, given: dict[str, Any]) -> tuple[list[Value], Sizes]:
        """Typed arguments in call order, and their sizes. Raises Invalid on a broken constraint."""
        if unknown := sorted(given.keys() - self.parameters.keys(), key=str):
            raise Invalid(
                f"{unknown[0]!r} isn't a parameter; they are {', '.join(self.parameters)}"
            )
        values = {name: given.get(name, self.parameters[name].default) for name in self.parameters}
        for name in values:
            if values[name] is UNSET:
                raise Invalid(f"{name} is missing")
        sizes = _scalars_in(values)
        for _ in range(2):  # the second pass checks expressions over later dimensions
            for name, kind in self.types.items():
                with found_in(name):
                    values[name] = coerce(kind, values[name], sizes)
        self._check_dimensions(sizes)
        for name, value in values.items():
            self._check_bounds(name, value, sizes)
        if broken := self.broken_constraint(sizes):
            found = {name: sizes[name] for name in sorted(names_in(broken) & sizes.keys())}
            raise Invalid(f"{broken} doesn't hold with {named_sizes(found)}")
        if self._passes_defaults:  # a scenario has no defaults of its own to fall back on
            return list(values.values()), sizes
        passed = max((list(values).index(name) + 1 for name in given), default=0)
        return list(values.values())[:passed], sizes

    def coerce_result(self, value: Value, sizes: Sizes) -> Value:
        return coerce(self.returns, value, dict(sizes))

    def broken_constraint(self, sizes: Sizes) -> str | None:
        for constraint in self.constraints:
            with suppress(KeyError):  # over a dimension that this case doesn't have
                if not evaluate(constraint, sizes):
                    return constraint
        return None

    def named_sizes(self, sizes: Sizes) -> dict[str, int]:
        """The sizes of the dimensions alone."""
        return {name: sizes[name] for name in self.dimensions if name in sizes and name != ANY_RANK}

    def _check_dimensions(self, sizes: Sizes) -> None:
        for name, size in self.named_sizes(sizes).items():
            low, high = ends(self.dimensions[name])
            with suppress(KeyError):  # bounded by a dimension that this call doesn't have
                is_small = size < evaluate(low, sizes)
                if is_small or (high is not None and size > evaluate(high, sizes)):
                    raise Invalid(f"{name} is {size}, outside its range {self.dimensions[name]}")

    def _check_bounds(self, name: str, value: Value, sizes: Sizes) -> None:
        bounds = self.bounds(name)
        numbers = [leaf for leaf in leaves(value) if type(leaf) in (int, float)] if bounds else []
        for key, words, amount in bounds:
            with suppress(KeyError):
                limit, holds = evaluate(amount, sizes), _BOUNDS[key][0]
                if outside := [number for number in numbers if not holds(number, limit)]:
                    fault = f"{name} holds {outside[0]}, but must be {words} {amount}"
                    raise Invalid(fault, key=name)


def _scalars_in(values: dict[str, Value]) -> Sizes:
    """The arguments, and the entries of dicts among them, that an expression can name."""
    named = dict(values)
    for name, value in values.items():
        if type(value) is dict:
            named |= {f"{name}.{key}": entry for key, entry in value.items()}
    return {name: value for name, value in named.items() if type(value) in (int, float)}
