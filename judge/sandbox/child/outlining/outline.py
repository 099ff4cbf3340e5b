"""Reads from the syntax tree what a function depends on, without running anything."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from judge.sandbox.child.loading.statements import DEFINITIONS, Pieces, read_program
from judge.sandbox.child.outlining.bindings import END, Binder, Bindings

_LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def outline(
    sources: dict[str, Pieces], names: list[str], without: list[tuple[str, int]]
) -> dict[str, object]:
    """The fields of an Outline for each of `names` that the top level binds, or may with a `*`.

    `Class.method` stands for that method alone, and `Class` for all of them.
    """
    bindings = Bindings(read_program(sources, [name.partition(".")[0] for name in names]), without)
    modules = {file.removesuffix(".py").rpartition("/")[2] for file in sources}
    bound = [name for name in names if bindings.of(name.partition(".")[0]) or bindings.of("*")]
    return {name: _trace(name, bindings, modules) for name in bound}


def _trace(start: str, bindings: Bindings, modules: set[str]) -> object:
    """Follow names from `start`, so that a student's own tests are left out."""
    start, _, method = start.partition(".")
    reach = _Reach(start, method, bindings, modules)
    nodes = reach.nodes
    aliases = _aliases([node for _, node, _ in nodes])
    # The function itself may be an import, which nothing in the file then mentions.
    last = (bindings.of(start) or bindings.of("*"))[-1].statement
    if isinstance(last.node, ast.ImportFrom):
        nodes.append((last.file, ast.Name(start, ast.Load(), lineno=last.node.lineno), set()))
    uses = {
        (used, (file, node.lineno))
        for file, node, local in nodes
        if isinstance(node, ast.expr | ast.For | ast.While)
        for used in _uses(node, aliases, local | bindings.names.keys())
    }
    # On one line, `numpy.transpose` goes before the vaguer `.transpose`.
    ordered = sorted(uses, key=lambda use: (use[1], use[0].startswith("."), use[0]))
    return sorted(reach.names - {start, "*"}), ordered


class _Reach:
    """The names that `start` leads to, and their nodes, each with its file and local names."""

    def __init__(self, start: str, method: str, bindings: Bindings, modules: set[str]) -> None:
        self.names: set[str] = set()
        self.nodes: list[tuple[str, ast.AST, set[str]]] = []
        self._bindings, self._modules = bindings, modules
        self._pending: list[tuple[str, Binder]] = []
        self._attributes = {method}  # that are looked up on an object of any class
        self._graded = bindings.classes(ast.Name(start))
        self._classes = set(self._graded)
        for owner in self._graded:
            if not method:
                self._attributes |= bindings.members(owner)
        self._follow(start, END)
        self._follow("*", END)
        seen = set()
        while fresh := [each for each in dict.fromkeys(self._due()) if each not in seen]:
            seen.update(fresh)
            for name, binder in fresh:
                self._read(name, binder)

    def _due(self) -> Iterator[tuple[str, Binder]]:
        yield from self._pending
        for owner in self._classes:
            for name in self._bindings.members(owner):
                if name in self._attributes or (owner not in self._graded and _is_implicit(name)):
                    yield from ((name, each) for each in self._bindings.member([owner], name))

    def _follow(self, name: str, before: int, is_base: bool = False) -> None:
        for binder in self._bindings.of(name, before):
            self.names.add(name)
            self._pending.append((name, binder))
            if not is_base:
                self._classes.add(binder)

    def _read(self, name: str, binder: Binder) -> None:
        bindings, owner, node = self._bindings, binder.owner, binder.node
        bases: list[ast.expr] = []
        if isinstance(node, ast.ClassDef) and not owner:  # its members wait until they are named
            bases = node.bases
            node = ast.Tuple([*bases, *node.decorator_list, *(k.value for k in node.keywords)])
            node.lineno = binder.statement.node.lineno
        inside = list(ast.walk(_narrowed(node, name)))
        local = _local_names(inside) if isinstance(node, DEFINITIONS) else set()
        self.nodes += [(binder.statement.file, each, local) for each in inside]
        later = _in_functions(inside)
        for each in inside:
            before = END if each in later else binder.at
            found = []
            match each:
                case ast.Attribute(ast.Call(ast.Name("super")), member) if owner:
                    found = bindings.member(owner.bases, member)
                    if not found:  # it may be a sibling's, under several bases
                        self._attributes.add(member)
                case ast.Attribute(ast.Name(word) as named, member) if word not in local and (
                    found := bindings.member(bindings.classes(named, before), member, before)
                ):
                    # A class method may go on to the rest of its class, unless that is a base.
                    if owner and set(bindings.classes(named)) <= set(owner.bases):
                        bases = [*bases, named]
                case ast.Name(member, ast.Load()) if owner and each not in later:
                    found = bindings.member([owner], member, before)
                case ast.expr() if attribute := _attribute(each):
                    self._attributes.add(attribute[1])
            self._pending += [(member, other) for other in found]
            if not found:
                for word in set(_names_read(each, self._modules)) - local:
                    self._follow(word, before, each in bases)


def _in_functions(nodes: list[ast.AST]) -> set[ast.AST]:
    """Those that run only once a function is called."""
    later: set[ast.AST] = set()
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node not in later:
            later.update(*map(ast.walk, node.body))
        elif isinstance(node, ast.Lambda) and node not in later:
            later.update(ast.walk(node.body))
    return later


def _is_implicit(method: str) -> bool:
    """Whether it can be called without being named."""
    return method.startswith("__") or method == "forward"


def _narrowed(statement: ast.AST, name: str) -> ast.AST:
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
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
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
