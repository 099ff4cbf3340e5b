"""Rewrites a definition that has raised, so that a failing part costs only what uses it."""

import ast
import sys
from copy import deepcopy
from typing import Any, TypeVar

from judge.sandbox.child.loading.statements import bound_names

HELPER = "__salvage__"  # the global through which rewritten code reaches its Salvage
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Node = TypeVar("_Node", bound=ast.AST)


class _Unset:
    """Stands for a default argument that raised."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


class Salvage:
    def __init__(self) -> None:
        self.failures: list[tuple[int, set[str], BaseException]] = []
        """Each with its line, and the members that it should have defined."""

    def failed(self, line: int, *binds: str) -> _Unset:
        error = sys.exc_info()[1]
        assert error
        self.failures.append((line, set(binds), error))
        return _Unset(error)

    def use(self, value: Any) -> Any:
        if type(value) is _Unset:
            raise value.error.with_traceback(None)
        return value


def in_parts(definition: ast.stmt) -> list[ast.stmt]:
    """Its default arguments and the lines of a class's body may each fail alone."""
    return _in_parts(deepcopy(definition))


def _in_parts(node: ast.stmt) -> list[ast.stmt]:
    if isinstance(node, ast.ClassDef):
        first = 0 if ast.get_docstring(node) is None else 1
        node.body[first:] = [
            _attempt(_in_parts(line), "", line, bound_names(line)) for line in node.body[first:]
        ]
    elif isinstance(node, _Function):
        return _with_defaults_apart(node)
    return [node]


def _with_defaults_apart(node: _Function) -> list[ast.stmt]:
    given = node.args
    before: list[ast.stmt] = []
    after: list[ast.stmt] = []
    doubtful = set()

    def apart(parameter: ast.arg, default: ast.expr) -> ast.expr:
        doubtful.add(parameter.arg)
        holder = f"__default_{parameter.arg}__"
        assignment = _located(ast.Assign([ast.Name(holder, ast.Store())], default), default)
        before.append(_attempt([assignment], f"{holder} = ", default, set()))
        after.append(_located(ast.Delete([ast.Name(holder, ast.Del())]), default))
        return _located(ast.Name(holder, ast.Load()), default)

    optional = [*given.posonlyargs, *given.args][-len(given.defaults) :]
    given.defaults = list(map(apart, optional, given.defaults))
    named = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    given.kw_defaults = [default and apart(parameter, default) for parameter, default in named]
    node.body = list(map(_CheckedUses(doubtful).visit, node.body))
    return [*before, node, *after]


class _CheckedUses(ast.NodeTransformer):
    """Any use of a missing default raises, even `is None`, so that it can't pass for a value."""

    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self._names or not isinstance(node.ctx, ast.Load):
            return node
        use = ast.Attribute(ast.Name(HELPER, ast.Load()), "use", ast.Load())
        return _located(ast.Call(use, [node], []), node)


def _attempt(
    body: list[ast.stmt], store: str, at: ast.stmt | ast.expr, binds: set[str]
) -> ast.stmt:
    handler = f"{store}{HELPER}.failed({at.lineno}, *{sorted(binds)})"
    [attempt] = ast.parse(f"try: pass\nexcept Exception: {handler}").body
    assert isinstance(attempt, ast.Try)
    for each in ast.walk(attempt):
        ast.copy_location(each, at)
    attempt.body = body
    return attempt


def _located(node: _Node, at: ast.AST) -> _Node:
    return ast.fix_missing_locations(ast.copy_location(node, at))
