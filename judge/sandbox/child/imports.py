"""Keeps imports from failing a program: `import torch` alone can take all of its memory."""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from importlib.util import find_spec

_IMPORT_LINE = r"(?m)^[ \t]*(?:import|from)[ \t][^;\n]*"


def one_module_each(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Split `import a, b`, so that a failure of one doesn't cost the other."""
    for statement in statements:
        if type(statement) is ast.Import and len(statement.names) > 1:
            for alias in statement.names:
                yield ast.copy_location(ast.Import([alias]), statement)
        else:
            yield statement


def package_of(statement: ast.stmt) -> str:
    """The top-level package that a statement imports, if any."""
    if type(statement) is ast.Import:
        return statement.names[0].name.partition(".")[0]
    if type(statement) is ast.ImportFrom and statement.module and not statement.level:
        return statement.module.partition(".")[0]
    return ""


class FatalImports:
    """An import hook: packages that ended an earlier process now raise instead."""

    def __init__(self, packages: list[str]) -> None:
        self._packages = packages

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self._packages:
            message = f"importing {name} crashes the process, probably for want of memory"
            raise ImportError(message, name=name)


class UnusedImports:
    def __init__(self, parts: dict[str, str], names: list[str]) -> None:
        self._parts = parts
        self._names = names

    def can_skip(self, statement: ast.stmt) -> bool:
        """Whether this imports an installed package under names that the program never spells."""
        package = package_of(statement)
        if not package or package in sys.modules or package == "__future__":
            return False
        assert isinstance(statement, ast.Import | ast.ImportFrom)
        names = {
            name for alias in statement.names for name in (alias.asname or alias.name).split(".")
        }
        if not names.isdisjoint(self._words):
            return False
        spec = find_spec(package)
        return bool(spec and spec.has_location)  # the program's own modules have none

    @cached_property
    def _words(self) -> set[str]:
        code = re.sub(_IMPORT_LINE, "", "\n".join(self._parts.values()))
        return {"*", *self._names, *re.findall(r"\w+", code)}
