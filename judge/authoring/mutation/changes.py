"""The small changes that can be made to one node of a syntax tree."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any

_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div, ast.Add),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Div, ast.Mod),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.MatMult: (ast.Mult,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq, ast.GtE, ast.LtE),
    ast.NotEq: (ast.Eq, ast.Gt, ast.Lt),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_FAMILIES = (
    ("sum", "mean", "max", "min"),
    ("std", "var"),
    ("any", "all"),
    ("argmax", "argmin"),
    ("maximum", "minimum"),
    ("cumsum", "cumprod"),
    ("log", "log2", "log1p"),
    ("exp", "exp2", "expm1"),
    ("sin", "cos", "tanh"),
    ("floor", "ceil"),
    ("zeros", "ones"),
    ("zeros_like", "ones_like"),
    ("triu", "tril"),
    ("lower", "upper"),
)
_RELATIVES = {name: [n for n in family if n != name] for family in _FAMILIES for name in family}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Raise, ast.Break, ast.Continue)


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """Nodes to put in this one's place."""
    if isinstance(node, _DROPPABLE):
        yield ast.Pass()
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(op), ()))
        case ast.Compare(ops=ops):
            for at, compare in enumerate(ops):
                for other in _OPERATORS[type(compare)]:
                    yield _with(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.Constant(value):
            yield from map(ast.Constant, _neighbours(value))
        case ast.Attribute(attr=name):
            yield from (_with(node, attr=other) for other in _RELATIVES.get(name, ()))
        case ast.Call(func, keywords=keywords):
            for dropped in keywords:
                yield _with(node, keywords=[kept for kept in keywords if kept is not dropped])
            if isinstance(func, ast.Name) and func.id in ("max", "min", "any", "all"):
                yield from (_with(node, func=ast.Name(other)) for other in _RELATIVES[func.id])
    yield from _parts(node)


def _parts(node: ast.AST) -> list[ast.expr]:
    """What is left of an expression when one step of it is forgotten."""
    match node:
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            return [left, right]
        case ast.BoolOp(_, values):
            return values
        case ast.UnaryOp(_, inner) | ast.Attribute(inner, "T"):
            return [inner]
        case ast.Call(ast.Attribute(inner), []) | ast.Call(_, [inner, *_]):
            return [] if isinstance(inner, ast.Starred) else [inner]
        case ast.Subscript(inner, ast.Slice(), ast.Load()):
            return [inner]
    return []


def _neighbours(value: object) -> list[Any]:
    match value:
        case bool():
            return [not value]
        case int():
            return [value + 1, value - 1]
        case float():
            return [value * 2, value / 2, 0.0] if value else [1.0]
        case str():
            return ["" if value else "x"]
    return []


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy(node)
    for name, value in fields.items():
        setattr(changed, name, value)
    return changed
