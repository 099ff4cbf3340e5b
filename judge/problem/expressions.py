"""Arithmetic over dimensions, such as `C - 1`. It is parsed, and never passed to `eval`."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from judge.errors import Invalid
from judge.problem.model import Amount, Range

MAX_LENGTH = 500

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
}
_SECONDS = {"ms": 1e-3, "s": 1.0, "": 1.0}
_BYTES = {f"{prefix}{i}b": 1 << 10 * n for n, prefix in enumerate("kmg", 1) for i in ("", "i")}


@cache
def parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise Invalid(f"an expression or type may have at most {MAX_LENGTH} characters")
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        raise Invalid(f"can't read {text!r}") from None


def names_in(amount: Amount | None) -> set[str]:
    nodes = ast.walk(parse(amount)) if isinstance(amount, str) else ()
    return {node.id for node in nodes if isinstance(node, ast.Name)} - {"min", "max"}


def evaluate(amount: Amount, sizes: Mapping[str, Any]) -> Any:
    """Raises KeyError for a name that `sizes` lacks."""
    try:
        return _evaluate(parse(amount), sizes) if isinstance(amount, str) else amount
    except ArithmeticError as error:
        raise Invalid(f"{amount}: {error}") from None


def _evaluate(node: ast.expr, sizes: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant(int(number) | float(number)):
            return number
        case ast.Name(name):
            return sizes[name]
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand, sizes)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_evaluate(left, sizes), _evaluate(right, sizes))
        case ast.Call(ast.Name("min" | "max" as name), [_, *_] as terms, []):
            return (min if name == "min" else max)(_evaluate(term, sizes) for term in terms)
    raise Invalid(f"can't work out {ast.unparse(node)!r}: use numbers, names, + - * / //, min, max")


def ends(span: Range) -> tuple[Amount, Amount | None]:
    """The lowest and highest value of a range. The highest is None for `1..`."""
    if isinstance(span, int) or ".." not in span:
        return span, span
    low, _, high = span.partition("..")
    return low.strip(), high.strip() or None


def seconds(text: str | float) -> float:
    return _quantity(str(text), _SECONDS, "2s or 500ms")


def byte_count(text: str) -> int:
    return int(_quantity(text, _BYTES, "512MB or 1GB"))


def _quantity(text: str, units: Mapping[str, float], example: str) -> float:
    found = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*([a-z]*)", text.strip().lower())
    if not found or found[2] not in units or not float(found[1]):
        raise Invalid(f"can't read {text!r}: write it like {example}")
    return float(found[1]) * units[found[2]]
