"""Reads from the syntax tree what a function depends on, without running anything."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from copy import copy

from judge.sandbox.child.statements import DEFINITIONS, Pieces, read_program

_LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_Statement = tuple[str, ast.stmt]  # with its file


def outline(
    sources: dict[str, Pieces], names: list[str], without: list[tuple[str, int]]
) -> dict[str, object]:
    """The fields of an Outline for each of `names` that the top level binds, or may with a `*`.

    `Class.method` stands for that method alone, and `Class` for all of them.
    """
    binders = defaultdict(list)
    for statement in read_program(sources, [name.partition(".")[0] for name in names]):
        if (statement.file, statement.node.lineno) not in without:
            for name in statement.binds:
                binders[name].append((statement.file, statement.node))
    modules = {file.removesuffix(".py").rpartition("/")[2] for file in sources}
    bound = [name for name in names if name.partition(".")[0] in binders or "*" in binders]
    return {name: _trace(name, binders, modules) for name in bound}


def _trace(start: str, binders: dict[str, list[_Statement]], modules: set[str]) -> object:
    """Follow names from `start`, so that a student's own tests are left out."""
    start, _, method = start.partition(".")
    reached, nodes = _reach(start, method, binders, modules)
    aliases = _aliases([node for _, node, _ in nodes])
    # The function itself may be an import, which nothing in the file then mentions.
    for file, statement in (binders.get(start) or binders["*"])[-1:]:
        if isinstance(statement, ast.ImportFrom):
            nodes.append((file, ast.Name(start, ast.Load(), lineno=statement.lineno), set()))
    uses = {
        (used, (file, node.lineno))
        for file, node, local in nodes
        if isinstance(node, ast.expr | ast.For | ast.While)
        for used in _uses(node, aliases, local | binders.keys())
    }
    # On one line, `numpy.transpose` goes before the vaguer `.transpose`.
    ordered = sorted(uses, key=lambda use: (use[1], use[0].startswith("."), use[0]))
    return sorted(reached - {start, "*"}), ordered


def _reach(
    start: str, method: str, binders: dict[str, list[_Statement]], modules: set[str]
) -> tuple[set[str], list[tuple[str, ast.AST, set[str]]]]:
    """The names that `start` leads to, and their nodes, each with its file and local names."""
    reached, attributes = {start, "*"}, {method}
    nodes: list[tuple[str, ast.AST, set[str]]] = []
    pending = [(name, *binder) for name in (start, "*") for binder in _last(binders.get(name, []))]
    methods: list[tuple[str, str, ast.stmt]] = []  # of the classes reached, until they are named
    while pending:
        name, file, statement = pending.pop()
        if isinstance(statement, ast.ClassDef) and (name != start or method):
            own = [each for each in statement.body if isinstance(each, ast.FunctionDef)]
            dormant = [each for each in own if name == start or not _is_implicit(each.name)]
            methods += [(f".{each.name}", file, each) for each in dormant]
            statement = copy(statement)
            statement.body = [each for each in statement.body if each not in dormant]
        inside = list(ast.walk(_narrowed(statement, name)))
        local = _local_names(inside) if isinstance(statement, DEFINITIONS) else set()
        nodes += [(file, node, local) for node in inside]
        read = {other for node in inside for other in _names_read(node, modules)}
        for other in (read - local - reached) & binders.keys():
            reached.add(other)
            pending += [(other, *binder) for binder in _last(binders[other])]
        attributes.update(node.attr for node in inside if isinstance(node, ast.Attribute))
        pending += [each for each in methods if each[0][1:] in attributes]
        methods = [each for each in methods if each[0][1:] not in attributes]
    return reached, nodes


def _last(binders: list[_Statement]) -> list[_Statement]:
    """The last definition wins."""
    return binders[-1:] if binders and isinstance(binders[-1][1], DEFINITIONS) else binders


def _is_implicit(method: str) -> bool:
    """Whether it can be called without being named."""
    return method.startswith("__") or method == "forward"


def _narrowed(statement: ast.stmt, name: str) -> ast.stmt:
    """An import without its other names, which the function may use for variables of its own."""
    if not isinstance(statement, ast.ImportFrom):
        return statement
    kept = [alias for alias in statement.names if (alias.asname or alias.name) == name]
    return ast.ImportFrom(statement.module, kept, statement.level)


def _local_names(nodes: list[ast.AST]) -> set[str]:
    return {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in nodes
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    } | {node.name for node in nodes[1:] if isinstance(node, DEFINITIONS)}


def _names_read(node: ast.AST, modules: set[str]) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.Attribute) and len(modules) > 1:
        yield node.attr  # it may be a helper module's
    elif isinstance(node, ast.ImportFrom) and (node.module or "").rpartition(".")[2] in modules:
        yield from (alias.name for alias in node.names)


def _aliases(nodes: list[ast.AST]) -> dict[str, set[str]]:
    """The dotted names that each name may stand for, through imports and plain assignments."""
    aliases: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                root = alias.name.partition(".")[0]
                aliases[alias.asname or root].add(alias.name if alias.asname else root)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                aliases[alias.asname or alias.name].add(f"{node.module}.{alias.name}")
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    for node in assignments * 3:  # enough for an alias of an alias of an alias
        for target in node.targets:
            if isinstance(target, ast.Name):
                aliases[target.id] |= set(sorted(_resolve(node.value, aliases), key=len)[:8])
    return aliases


def _attribute(node: ast.expr) -> tuple[ast.expr, str] | None:
    match node:
        case ast.Attribute(owner, name):
            return owner, name
        case ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(name)), *_]):
            return owner, name
    return None


def _resolve(node: ast.expr, aliases: dict[str, set[str]]) -> set[str]:
    path = ""
    while attribute := _attribute(node):
        node, path = attribute[0], f".{attribute[1]}{path}"
    roots = aliases.get(node.id, ()) if isinstance(node, ast.Name) else ()
    return {root + path for root in roots}


def _uses(node: ast.AST, aliases: dict[str, set[str]], own: set[str]) -> Iterator[str]:
    if isinstance(node, _LOOPS):
        yield from ("loops", "while" if isinstance(node, ast.While) else "for")
    if not isinstance(node, ast.expr):
        return
    yield from _resolve(node, aliases)
    match node:
        case ast.Call(ast.Name("getattr"), [owner, name, *_]) if ast.unparse(owner) != "self":
            if not isinstance(name, ast.Constant):
                yield "getattr with a computed name"
    if attribute := _attribute(node):
        yield f".{attribute[1]}"
    elif isinstance(node, ast.Name) and node.id not in own and not aliases.get(node.id):
        yield node.id
        yield from (star[:-1] + node.id for star in aliases.get("*", ()))
