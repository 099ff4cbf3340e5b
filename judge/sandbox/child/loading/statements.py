"""Reads a program into top-level statements. The loader and `forbid` both start from these."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.definitions import conflict_line, is_from_colab
from judge.sandbox.child.loading import imports, joined_cells

MAIN = ""  # stands for the path of the module that is graded
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
Pieces = list[tuple[str, str]]  # a module's source with its labels: one file, or cells


class Statement:
    def __init__(self, module: str, file: str, node: ast.stmt) -> None:
        self.module = module
        self.file = file
        self.node = node
        self.binds = bound_names(node)
        self.error: Exception | None = None
        """What it raises in place of running."""
        self.guarded = False
        """Under a script's `if __name__ == "__main__":`, so it runs only for want of a name."""
        self.spare = False
        """A second go at an import in a `try`, which an earlier one there may have cut off."""
        self.keeps: set[str] = set()
        """The student's definitions that its star import must leave as they are."""


class LeftOut(Exception):
    """Why the judge itself skips a statement."""


def read_program(
    modules: dict[str, Pieces], names: Sequence[str], *, protect: bool = True
) -> list[Statement]:
    """With `protect`, a later import doesn't replace what the student has defined."""
    own = own_modules(modules)
    program = []
    for module, pieces in modules.items():
        statements = [each for file, source in pieces for each in _read(module, file, source)]
        statements = _without_rivals(statements)
        program += _protected(statements, names, own) if protect else statements
    return program


def own_modules(modules: dict[str, Pieces]) -> set[str]:
    """The words by which an import may name one of them."""
    paths = [*modules, modules[MAIN][-1][0]] if len(modules) > 1 else []
    steps = {step for path in paths for step in path.removesuffix(".py").split("/")}
    return steps - {"", "numpy", "scipy", "torch"}


def is_notebook(file: str, source: str) -> bool:
    """Whether this was written for IPython, where `__name__` is `"__main__"`."""
    is_cell = file == "cell" or file.rstrip("0123456789").endswith(", cell ")
    return is_cell or is_from_colab(source)


def bound_names(node: ast.AST) -> set[str]:
    """The names that a statement binds in its own scope. `*` stands for a star import."""
    names = set()
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(imports.name_of(node))
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif not isinstance(node, ast.comprehension):
            if isinstance(node, ast.MatchAs | ast.MatchStar) and node.name:
                names.add(node.name)
            pending += ast.iter_child_nodes(node)
    return names


def _read(module: str, file: str, source: str) -> Iterator[Statement]:
    try:
        is_joined = is_from_colab(source) and not conflict_line(source)
        body, faults = (
            joined_cells.parse(source, file) if is_joined else (ast.parse(source, file).body, [])
        )
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        yield _unparsed(module, file, source, error)
        return
    yield from (_unparsed(module, file, "", fault) for fault in faults)
    for node in body:
        if not _is_guard(node):
            yield from _split(module, file, [node])
            continue
        assert isinstance(node, ast.If)
        if module == MAIN and is_notebook(file, source):
            yield from _split(module, file, node.body)
            continue
        yield from _split(module, file, node.orelse)
        for statement in _split(module, file, node.body if module == MAIN else []):
            statement.guarded = True
            yield statement


def _unparsed(module: str, file: str, source: str, error: Exception) -> Statement:
    if marked := conflict_line(source):
        advice = "keep one version, and delete the lines with <<<<<<<, ======= and >>>>>>>"
        where = file, marked, 1, ""
        error = SyntaxError(f"there are merge-conflict markers here: {advice}", where)
    line = getattr(error, "lineno", None) or 1
    statement = Statement(module, file, ast.Pass(lineno=line, col_offset=0))
    statement.error = error
    return statement


def _is_guard(node: ast.stmt) -> bool:
    match node:
        case ast.If(
            ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
            | ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")])
        ):
            return True
    return False


def _split(module: str, file: str, nodes: list[ast.stmt]) -> Iterator[Statement]:
    for node in nodes:
        for each in imports.one_module_each(_timed_code(node) or [node]):
            yield Statement(module, file, each)
        if isinstance(node, ast.Try):
            tried = [each for each in node.body if isinstance(each, imports.IMPORTS)]
            for each in list(imports.one_module_each(tried))[1:]:
                statement = Statement(module, file, each)
                statement.spare = True
                yield statement


def _timed_code(node: ast.stmt) -> list[ast.stmt]:
    """What ran under `%time` or `%%capture`, which Jupyter's export to .py puts in a string."""
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(ast.Call(ast.Name("get_ipython"))),
                [ast.Constant("time" | "capture"), *_, ast.Constant(str(source))],
            )
        ):
            with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
                tree = ast.parse(source)
                for inner in ast.walk(tree):
                    ast.copy_location(inner, node)
                return tree.body
    return []


def _without_rivals(statements: list[Statement]) -> list[Statement]:
    """A script's main block may supply a name that the rest lacks, but never replace one."""
    if not any(each.guarded for each in statements):
        return statements
    taken = {name for each in statements if not each.guarded for name in each.binds}
    taken.update(vars(builtins))
    return [
        each
        for each in statements
        if not each.guarded or ("*" not in taken and taken.isdisjoint(each.binds))
    ]


def _protected(statements: list[Statement], names: Sequence[str], own: set[str]) -> list[Statement]:
    bound = [name for statement in statements for name in statement.binds]
    if "*" not in bound and len(bound) == len(set(bound)):
        return statements
    last: dict[str, int] = {}
    for at, statement in enumerate(statements):
        if not statement.guarded:
            last.update(dict.fromkeys(_defined(statement, names, own), at))
    # An import ahead of the graded code is what that code was written with, so it stands.
    written = max((last.get(name, -1) for name in names), default=-1)
    result = []
    for at, statement in enumerate(statements):
        if "*" in statement.binds or any(last.get(name, at) < at for name in statement.binds):
            kept = {name for name in last if last[name] < at and (name in names or written < at)}
            result += _keeping(statement, kept, names, own)
        else:
            result.append(statement)
    return result


def _defined(statement: Statement, names: Sequence[str], own: set[str]) -> set[str]:
    """The functions and classes that it gives the student's own code for."""
    match statement.node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return statement.binds
        case ast.Assign(value=ast.Lambda()):
            return statement.binds
        case ast.Assign(value=ast.Name() | ast.Call()):
            return statement.binds.intersection(names)
        case ast.ImportFrom() if imports.is_own(statement.node, own):
            return statement.binds - {"*"}
        case ast.If() | ast.With():
            inside = (node for node in statement.node.body if isinstance(node, DEFINITIONS))
            return {node.name for node in inside}.intersection(names)
    return set()


def _keeping(
    statement: Statement, kept: set[str], names: Sequence[str], own: set[str]
) -> list[Statement]:
    """The statement with its imports of `kept` bound to another name, and a note of that."""
    refused = []
    for node in imports.inside(statement.node):
        if imports.is_own(node, own) and isinstance(node, ast.ImportFrom):
            continue
        for alias in node.names:
            name = imports.name_of(alias)
            if name == "*":
                statement.keeps = kept
            elif name in kept and (name in names or isinstance(node, ast.ImportFrom)):
                alias.asname = f"imported {name}"
                note = Statement(
                    statement.module, statement.file, ast.copy_location(ast.Pass(), node)
                )
                note.error = LeftOut(f"its import would replace your own {name}")
                note.guarded = statement.guarded
                refused.append(note)
    statement.binds = bound_names(statement.node)
    return [statement, *refused]
