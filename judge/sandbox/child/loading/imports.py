"""What an import statement names, and what it would cost to run."""

import ast
import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec

IMPORTS = ast.Import, ast.ImportFrom
Import = ast.Import | ast.ImportFrom


def one_module_each(statements: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    """Split `import a, b`, so that a failure of one doesn't cost the other."""
    for statement in statements:
        if type(statement) is ast.Import and len(statement.names) > 1:
            for alias in statement.names:
                yield ast.copy_location(ast.Import([alias]), statement)
        else:
            yield statement


def inside(statement: ast.AST) -> Iterator[Import]:
    """The imports that a statement makes in its own scope."""
    pending = [statement]
    while pending:
        node = pending.pop()
        if isinstance(node, IMPORTS):
            yield node
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
            pending += ast.iter_child_nodes(node)


def name_of(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def module_of(node: Import) -> str:
    """Empty for a relative import."""
    if isinstance(node, ast.Import):
        return node.names[0].name
    return "" if node.level else node.module or ""


def package_of(node: Import) -> str:
    return module_of(node).partition(".")[0]


def is_own(node: Import, own: set[str]) -> bool:
    package = package_of(node)
    return not package or package in own


def is_loaded(node: Import) -> bool:
    module = module_of(node)
    return module in sys.modules or module == "__future__"


def is_installed(package: str) -> bool:
    """Raises what the import would, if the sandbox refuses it."""
    return package in sys.modules or find_spec(package) is not None
