"""Arithmetic over dimensions, such as `C - 1`. It is parsed, and never passed to `eval`."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from types import EllipsisType
from typing import Any

from judge.errors import Invalid
from judge.problem.model import Amount, Range

MAX_LENGTH = 500
ANY_RANK = "..."

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@cache
def parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise Invalid(f"an expression or type may have at most {MAX_LENGTH} characters")
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        raise Invalid(f"can't read {text!r}") from None


def names_in(amount: Amount | None) -> set[str]:
    """With `...` for `prod(...)`, and `options.stride` for a dict's entry."""
    return _names(parse(amount)) if isinstance(amount, str) else set()


def _names(node: ast.AST) -> set[str]:
    match node:
        case ast.Name() | ast.Attribute() | ast.Constant(EllipsisType()):
            return {ast.unparse(node)}
        case ast.Call(_, terms):
            return set().union(*map(_names, terms))
    return set().union(*map(_names, ast.iter_child_nodes(node)))


def evaluate(amount: Amount, sizes: Mapping[str, Any]) -> Any:
    """Raises KeyError for a name that `sizes` lacks."""
    try:
        return _evaluate(parse(amount), sizes) if isinstance(amount, str) else amount
    except (ArithmeticError, TypeError) as error:
        raise Invalid(f"{amount}: {error}") from None


def _evaluate(node: ast.expr, sizes: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant(int(number) | float(number)):
            return number
        case ast.Name() | ast.Attribute(ast.Name()):
            return sizes[ast.unparse(node) if isinstance(node, ast.Attribute) else node.id]
        case ast.Call(ast.Name("prod"), [ast.Constant(EllipsisType())], []):
            return math.prod(sizes[ANY_RANK])
        case ast.Compare(first, ops, others) if all(type(op) in _OPERATORS for op in ops):
            pairs = zip(
                ops, pairwise(_evaluate(term, sizes) for term in (first, *others)), strict=True
            )
            return all(_OPERATORS[type(op)](*pair) for op, pair in pairs)
        case ast.BoolOp(op, terms):
            return (all if type(op) is ast.And else any)(_evaluate(term, sizes) for term in terms)
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand, sizes)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_evaluate(left, sizes), _evaluate(right, sizes))
        case ast.Call(ast.Name("min" | "max" as name), [_, *_] as terms, []):
            return (min if name == "min" else max)(_evaluate(term, sizes) for term in terms)
    allowed = "numbers, names, + - * / // %, comparisons, min, max and prod(...)"
    raise Invalid(f"can't work out {ast.unparse(node)!r}: use {allowed}")


def ends(span: Range) -> tuple[Amount, Amount | None]:
    """The lowest and highest value of a range. The highest is None for `1..`."""
    if isinstance(span, int) or not (dots := re.search(r"(?<![(.])\.\.(?!\.\))", span)):
        return span, span
    return span[: dots.start()].strip(), span[dots.end() :].strip() or None
