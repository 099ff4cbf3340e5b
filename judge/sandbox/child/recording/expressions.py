"""Rewrites a loaded program's functions to pass on the values of their inner expressions.

Then `np.tanh(x @ W + b)` can match a stage although no variable holds `x @ W + b`.
"""

import ast
import gc
import linecache
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

# Built-ins that must return their first argument, a value.
COMPUTED = "__computed__"  # it also gets the file, the line and the source
STORING = "__storing__"  # it also gets the names that are about to be assigned

_COMPUTING = ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call, ast.ListComp, ast.Subscript
_ASSIGNING = ast.Assign, ast.AugAssign
_PLAIN = ast.Name, ast.Constant, ast.pattern
_WRITING = ast.Store, ast.Del
_MAX_SOURCE = 300


def expose_expressions(files: Collection[str]) -> None:
    """It can't be undone. A function that defeats it just stays as it is."""
    by_file = defaultdict(list)
    for each in gc.get_objects():
        if type(each) is FunctionType and each.__code__.co_filename in files:
            by_file[each.__code__.co_filename].append(each)
    for file, functions in by_file.items():
        with suppress(SyntaxError, ValueError, RecursionError):
            codes = {_identity(code): code for code in _nested(_rewritten(file))}
            for function in functions:
                function.__code__ = codes.get(_identity(function.__code__), function.__code__)


def _identity(code: CodeType) -> tuple[object, ...]:
    return code.co_name, code.co_firstlineno, code.co_varnames, code.co_freevars


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if type(constant) is CodeType and "<lambda>" not in constant.co_name:
            yield constant
            yield from _nested(constant)


def _rewritten(file: str) -> CodeType:
    lines = linecache.getlines(file)
    tree = ast.parse("".join(lines), file)
    kept = ast.FunctionDef, ast.ClassDef, ast.ImportFrom  # the last for `__future__`
    tree.body = [statement for statement in tree.body if isinstance(statement, kept)]
    _wrap_within(tree, file, lines)
    return compile(tree, file, "exec", dont_inherit=True)


def _wrap_within(node: ast.AST, file: str, lines: list[str]) -> None:
    for field in node._fields:
        child = getattr(node, field, None)
        if type(child) is list:
            child[:] = [_wrapped(each, file, lines) for each in child]
        elif isinstance(child, ast.expr):
            setattr(node, field, _wrapped(child, file, lines))


def _wrapped(node: object, file: str, lines: list[str]) -> object:
    if isinstance(node, _PLAIN) or not isinstance(node, ast.AST):
        return node
    _wrap_within(node, file, lines)
    if isinstance(node, _ASSIGNING) and (names := _names_bound(node)):
        node.value = _hooked(STORING, node.value, names)
    if not isinstance(node, _COMPUTING) or isinstance(getattr(node, "ctx", None), _WRITING):
        return node
    return _hooked(COMPUTED, node, (file, node.lineno, _source(node, lines)))


def _names_bound(statement: ast.Assign | ast.AugAssign) -> tuple[str, ...]:
    target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    return tuple(each.id for each in parts if isinstance(each, ast.Name))


def _hooked(name: str, node: ast.expr, details: Any) -> ast.Call:
    place: Any = {key: getattr(node, key) for key in node._attributes}
    arguments = [node, ast.Constant(details, **place)]
    return ast.Call(ast.Name(name, ast.Load(), **place), arguments, [], **place)


def _source(node: ast.expr, lines: list[str]) -> str:
    """On one line. It names the value, so nested expressions that start alike must differ in it."""
    own = [line.encode() for line in lines[node.lineno - 1 : node.end_lineno][:_MAX_SOURCE]]
    own[-1] = own[-1][: node.end_col_offset]
    own[0] = own[0][node.col_offset :]
    text = " ".join(line.strip().decode(errors="replace") for line in own)
    half = _MAX_SOURCE // 2
    return text if len(text) <= _MAX_SOURCE else f"{text[:half]}...{text[-half:]}"
