"""Runs a program's top level one statement at a time, so that one failure costs nothing else."""

import __future__

import ast
import linecache
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import CodeType, FunctionType, ModuleType
from typing import Any

from judge.sandbox.child.imports import FatalImports, UnusedImports, one_module_each, package_of
from judge.sandbox.child.outline import bound_names

_VARIADIC = 0x04  # inspect.CO_VARARGS


class Loader:
    """Also the import hook that serves the program's helper modules from memory."""

    def __init__(
        self,
        parts: dict[str, str],
        helpers: dict[str, str],
        reached: Callable[[str, int, str], None],
        skipped: Callable[[str, int, list[str], BaseException], None],
    ) -> None:
        self.sources = parts | helpers
        self.module = ModuleType("submission")
        self._parts = parts
        self._helpers = helpers
        self._reached = reached
        self._skipped = skipped

    def load(self, function: str, fatal: list[str]) -> None:
        if fatal:
            sys.meta_path.insert(0, FatalImports(fatal))
        sys.modules[self.module.__name__] = self.module
        if self._helpers:
            sys.meta_path.insert(0, self)
        unused = UnusedImports(self._parts, function)
        for file, source in self._parts.items():
            self._run(file, source, self.module, unused)

    def describe(self, name: str) -> tuple[object, ...]:
        """The fields of a Definition."""
        namespace = vars(self.module)
        function = namespace.get(name)
        if not callable(function):
            defined = [key for key, value in namespace.items() if type(value) is FunctionType]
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

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = any(file.startswith(f"{stem}/") for file in self._helpers)
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if not is_package and file not in self._helpers:
            return None
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        file = module.__spec__.origin
        self._run(file, self._helpers.get(file, ""), module)

    def _run(
        self, file: str, source: str, module: ModuleType, unused: UnusedImports | None = None
    ) -> None:
        module.__file__ = file
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        if "__file__" in source:
            _write_out(file, source)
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


def _write_out(file: str, source: str) -> None:
    """Let a program read its own source. Few do, and a used scratch folder costs time."""
    if not os.path.isabs(file) and ".." not in file.split("/"):
        with suppress(OSError):
            os.makedirs(os.path.dirname(file) or ".", exist_ok=True)
            with open(file, "w", encoding="utf-8") as copy:
                copy.write(source)
