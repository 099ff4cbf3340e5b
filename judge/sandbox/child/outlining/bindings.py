"""Which code a top-level name or a class's member stands for, at each point of a program."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from judge.sandbox.child.loading.statements import DEFINITIONS, Statement, bound_names

END = 1 << 60  # the point at which functions are called


class Binder:
    """Code that gives a name its value. `owner` is the class in whose body it stands."""

    def __init__(
        self, statement: Statement, node: ast.AST, at: int, owner: "Binder | None" = None
    ) -> None:
        self.statement = statement
        self.node = node
        self.at = at
        self.owner = owner
        self.is_sure = isinstance(node, DEFINITIONS)
        """Whether it leaves nothing of the earlier values."""
        self.bases: list[Binder] = []
        self.members: dict[str, list[Binder]] = defaultdict(list)


class Bindings:
    def __init__(self, statements: list[Statement], without: list[tuple[str, int]]) -> None:
        """The statements that start at the places in `without` don't count."""
        self.names: dict[str, list[Binder]] = defaultdict(list)
        self._without = without
        self._at = 0
        for statement in statements:
            if (statement.file, statement.node.lineno) not in without:
                self._add(statement)

    def of(self, name: str, before: int = END) -> list[Binder]:
        binders = self.names.get(name, [])
        earlier = [each for each in binders if each.at < before] or binders
        last = next((each for each in reversed(earlier) if each.is_sure), None)
        if last is None:
            return list(earlier)
        if last is earlier[-1]:
            return [last]
        module = last.statement.module
        return [each for each in earlier if each.at >= last.at or each.statement.module != module]

    def classes(self, node: ast.AST, before: int = END) -> list[Binder]:
        """What a name stands for, through aliases."""
        found = self.of(getattr(node, "id", None) or getattr(node, "attr", ""), before)
        for binder in found:  # which grows
            match binder.node:
                case ast.Assign(value=ast.Name(other)):
                    found += [each for each in self.of(other, binder.at) if each not in found]
        return found

    def member(self, owners: list[Binder], name: str, before: int = END) -> list[Binder]:
        """As Python looks it up in a class with these bases."""
        found = []
        for owner in _lineage(owners):
            for binder in reversed(owner.members.get(name, [])):
                if binder.at < before:
                    found.append(binder)
                    if binder.is_sure:
                        return found
        return found

    def members(self, owner: Binder) -> set[str]:
        return {name for each in _lineage([owner]) for name in each.members}

    def _binder(self, statement: Statement, node: ast.AST, owner: Binder | None = None) -> Binder:
        self._at += 1
        return Binder(statement, node, self._at, owner)

    def _add(self, statement: Statement) -> None:
        node = statement.node
        binder = self._binder(statement, node)
        if isinstance(node, ast.ClassDef):
            self._add_body(binder, node)
        else:
            self._add_patches(statement)
        for name in statement.binds:
            self.names[name].append(binder)

    def _add_body(self, owner: Binder, node: ast.ClassDef) -> None:
        statement = owner.statement
        owner.bases = [each for base in node.bases for each in self.classes(base)]
        for line in node.body:
            if (statement.file, line.lineno) not in self._without:
                binder = self._binder(statement, line, owner)
                binder.is_sure |= isinstance(line, ast.Assign)
                for name in bound_names(line):
                    owner.members[name].append(binder)
        for inner in ast.walk(node):  # an instance's own method hides its class's
            match inner:
                case ast.Assign(
                    [ast.Attribute(ast.Name("self"), name)],
                    ast.Lambda() | ast.Attribute(ast.Name("self")),
                ):
                    owner.members[name].append(self._binder(statement, inner.value, owner))

    def _add_patches(self, statement: Statement) -> None:
        for target, name, value, is_sure in self._patches(statement.node):
            binder = self._binder(statement, value)
            # A value that names nothing raises, and the earlier one stays.
            binder.is_sure = is_sure and (not isinstance(value, ast.Name) or value.id in self.names)
            for owner in self.classes(target):
                if owner.statement.guarded or not statement.guarded:
                    owner.members[name].append(binder)

    def _patches(self, node: ast.stmt) -> Iterator[tuple[ast.AST, str, ast.AST, bool]]:
        """What it may attach to a class: the class, the member, its value, and whether surely."""
        if direct := list(_stores(node.value if isinstance(node, ast.Expr) else node)):
            yield from ((*each, True) for each in direct)
        elif isinstance(node, ast.FunctionDef):
            # As in `@add_to_class(Net)`, and in `@patch` above `def loss(self: Net)`.
            calls = [each for each in node.decorator_list if isinstance(each, ast.Call)]
            targets = [each for call in calls for each in call.args]
            for each in node.args.args if node.decorator_list else ():
                if each.arg == "self" and each.annotation:
                    targets.append(each.annotation)
            yield from ((target, node.name, node, True) for target in targets)
        else:
            yield from ((*each, False) for each in self._indirect_patches(node))

    def _indirect_patches(self, node: ast.stmt) -> Iterator[tuple[ast.AST, str, ast.AST]]:
        """Those made under a condition, in a loop or by a function that the statement names."""
        inside = list(ast.walk(node))
        used = {getattr(each, "func", None) for each in inside}
        used |= {each.value for each in inside if isinstance(each, ast.Attribute)}
        names = [each for each in inside if isinstance(each, ast.Name)]
        handed = [each for each in names if each not in used]
        functions = {self._function(each) for each in names}
        run = [each for function in functions if function for each in ast.walk(function)]
        for inner in inside + run:
            stores = list(_stores(inner))
            match inner:
                case ast.Call(ast.Name("setattr"), [target, ast.Attribute(attr="__name__"), _]):
                    stores = [(target, each.id, each) for each in names]
                case ast.Call(ast.Name("setattr"), [target, ast.Name(), _]):
                    stores = [(target, *pair) for each in inside for pair in _labelled(each)]
            for owner, name, value in stores:
                if any(isinstance(each.node, ast.ClassDef) for each in self.classes(owner)):
                    yield owner, name, value
                elif isinstance(value, ast.Lambda) or self._function(value):
                    yield from ((each, name, value) for each in handed)

    def _function(self, name: ast.AST) -> ast.FunctionDef | None:
        binders = self.names.get(name.id) if isinstance(name, ast.Name) else None
        node = binders[-1].node if binders else None
        return node if isinstance(node, ast.FunctionDef) else None


def _labelled(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """The values that follow a string, as in `attach(Net, "loss", loss)`."""
    for label, value in (
        zip(node.keys, node.values, strict=True)
        if isinstance(node, ast.Dict)
        else pairwise(ast.iter_child_nodes(node))
    ):
        if isinstance(label, ast.Constant) and isinstance(label.value, str):
            yield label.value, value


def _stores(node: ast.AST) -> Iterator[tuple[ast.AST, str, ast.AST]]:
    match node:
        case ast.Assign(targets, value):
            for target in targets:
                if isinstance(target, ast.Attribute):
                    yield target.value, target.attr, value
                elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                    for one, its in zip(target.elts, value.elts, strict=False):
                        yield from _stores(ast.Assign([one], its))
        case ast.Call(ast.Name("setattr"), [owner, ast.Constant(str(name)), value]):
            yield owner, name, value


def _lineage(classes: list[Binder]) -> list[Binder]:
    """They and their bases, each before its own bases."""
    order: list[Binder] = []
    for each in classes:
        line = [each, *_lineage(each.bases)]
        order = [earlier for earlier in order if earlier not in line] + line
    return order
