"""Runs a program's top level one statement at a time, so that one failure costs nothing else."""

import __future__

import ast
import linecache
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import CodeType, FunctionType, ModuleType
from typing import Any

from judge.sandbox.child.imports import FatalImports, UnusedImports, one_module_each, package_of
from judge.sandbox.child.modules import OwnModules
from judge.sandbox.child.outline import bound_names

_VARIADIC = 0x04  # inspect.CO_VARARGS


class Loader:
    def __init__(
        self,
        top: str,
        parts: dict[str, str],
        modules: dict[str, str],
        folders: list[str],
        reached: Callable[[str, int, str], None],
        skipped: Callable[[str, int, list[str], BaseException], None],
    ) -> None:
        self.sources = modules | parts
        self._parts = parts
        self._modules = OwnModules(top, self.sources, folders, self._import)
        self._reached = reached
        self._skipped = skipped

    def load(self, names: list[str], depth: int, fatal: list[str]) -> ModuleType:
        if fatal:
            sys.meta_path.insert(0, FatalImports(fatal))
        if depth or len(self.sources) > len(self._parts):
            sys.meta_path.insert(0, self._modules)
        *_, own_file = self._parts
        name = self._modules.name_of(own_file, depth)
        package, _, stem = name.rpartition(".")
        if depth:
            import_module(name if own_file.endswith("__init__.py") else package)
        parts = dict(self._parts)
        if depth and name in sys.modules:  # its package has imported it already
            del parts[own_file]
        else:
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__package__ = package
        module = sys.modules[name]
        if package:
            vars(sys.modules[package]).setdefault(stem, module)
        unused = UnusedImports(self._parts, names)
        for file in parts:
            self._run(file, module, unused)
        return module

    def _import(self, file: str, module: ModuleType) -> None:
        self._run(file, module, None)

    def _run(self, file: str, module: ModuleType, unused: UnusedImports | None) -> None:
        source = self.sources[file]
        module.__file__ = self._modules.top + file
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        if "__file__" in source and ".." not in file.split("/"):
            _write_out(module.__file__, source)
        try:
            statements = ast.parse(source, file).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self._skipped(file, getattr(error, "lineno", None) or 1, [], error)
            return
        for statement, code in _compiled(statements, file):
            if type(statement) is not ast.FunctionDef or statement.decorator_list:
                self._reached(file, statement.lineno, package_of(statement))
            try:
                if unused and unused.can_skip(statement):
                    continue
                if isinstance(code, Exception):
                    raise code
                exec(code, vars(module))
            except BaseException as error:
                self._skipped(file, statement.lineno, sorted(bound_names(statement)), error)


def describe(namespace: dict[str, Any], name: str) -> tuple[object, ...]:
    """The fields of a Definition."""
    function = namespace.get(name)
    if not callable(function):
        defined = [key for key, value in namespace.items() if type(value) in (FunctionType, type)]
        other = type(function).__name__[:80] if name in namespace else ""
        return False, None, defined[:200], other
    if type(function) is not FunctionType:
        return True, None, []
    code = function.__code__
    signature = (
        (code.co_filename, code.co_firstlineno),
        code.co_varnames[: code.co_argcount],
        code.co_argcount - len(function.__defaults__ or ()),
        bool(code.co_flags & _VARIADIC),
        bool(code.co_kwonlyargcount),
        [_literal(default) for default in function.__defaults__ or ()],
    )
    return True, signature, []


def _compiled(statements: list[ast.stmt], file: str) -> list[tuple[ast.stmt, CodeType | Exception]]:
    """All before any runs, as in Python: a warnings filter or recursion limit mustn't reach it."""
    flags = 0
    compiled: list[tuple[ast.stmt, CodeType | Exception]] = []
    for statement in one_module_each(statements):
        try:
            code = compile(ast.Module([statement], []), file, "exec", flags, dont_inherit=True)
        except Exception as error:
            compiled.append((statement, error))
        else:
            flags |= code.co_flags & __future__.annotations.compiler_flag
            compiled.append((statement, code))
    return compiled


def _literal(value: Any) -> str:
    kind = type(value)
    is_short = (kind is int and abs(value) < 2**63) or (kind is str and len(value) <= 60)
    return repr(value) if is_short or kind in (float, bool) else ""


def _write_out(path: str, source: str) -> None:
    """Let a program read its own source. Few do, and a used scratch folder costs time."""
    with suppress(OSError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as copy:
            copy.write(source)
