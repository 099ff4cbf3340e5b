"""Makes the mutants of a source file. Each differs from it in one place, and keeps its layout."""

import ast
import difflib
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from judge.authoring.mutation.changes import changes
from judge.problem.interface import parse_python


class Mutant(Struct, frozen=True):
    line: int
    source: str

    def diff(self, original: str) -> str:
        lines = difflib.unified_diff(original.split("\n"), self.source.split("\n"), n=0)
        changed = [line for line in list(lines)[2:] if not line.startswith("@@")]
        return "\n".join(f"{line[0]} {line[1:].strip()}" for line in changed)


def mutants_of(source: str) -> list[Mutant]:
    """In the order of their lines, with no two alike. The source is parsed, never run."""
    data = source.encode()  # a node's columns count bytes
    starts = [0, *accumulate(len(line) + 1 for line in data.split(b"\n"))]
    seen = {_meaning(source), None}
    mutants = []
    for node in _changeable(parse_python(source)):
        assert node.end_lineno and node.end_col_offset is not None
        before = data[: starts[node.lineno - 1] + node.col_offset].decode()
        after = data[starts[node.end_lineno - 1] + node.end_col_offset :].decode()
        for text in map(ast.unparse, changes(node)):
            bare = before + text + after
            safe = bare if isinstance(node, ast.stmt) else f"{before}({text}){after}"
            if (meaning := _meaning(safe)) not in seen:
                seen.add(meaning)
                mutants.append(Mutant(node.lineno, bare if _meaning(bare) == meaning else safe))
    return sorted(mutants, key=lambda mutant: mutant.line)


def _changeable(node: ast.AST) -> Iterator[ast.expr | ast.stmt]:
    """All but docstrings, annotations and the wording of errors, which no case can tell apart."""
    match node:
        case ast.Expr(ast.Constant()) | ast.JoinedStr() | ast.Assert():
            return
        case ast.expr() | ast.stmt():
            yield node
    unread = [getattr(node, field, None) for field in ("annotation", "returns", "exc")]
    for child in ast.iter_child_nodes(node):
        if child not in unread:
            yield from _changeable(child)


def _meaning(source: str) -> str | None:
    try:
        return ast.dump(parse_python(source))
    except SyntaxError:
        return None
