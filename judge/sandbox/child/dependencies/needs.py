"""Works out which top-level statements the graded code depends on, without running any."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from judge.sandbox.child.dependencies import libraries
from judge.sandbox.child.dependencies.effects import Effects, Links, Vocabulary
from judge.sandbox.child.dependencies.libraries import ANYTHING, SEED, SETTINGS
from judge.sandbox.child.dependencies.reader import EffectReader
from judge.sandbox.child.loading import imports
from judge.sandbox.child.loading.statements import DEFINITIONS, MAIN, Statement

_Want = tuple[str, str, int]  # a variable, as a module has it just before a statement


class Needs:
    """Statements go by their place in the list. `asked` is what the course's modules may take."""

    def __init__(
        self,
        statements: list[Statement],
        own: set[str],
        names: Sequence[str],
        asked: set[str],
        with_training: bool = False,
    ) -> None:
        self._names = names
        self._with_training = with_training
        self._statements = statements
        self._end = len(statements)
        self._words = _vocabulary(statements, own)
        self._effects = [self._read(at) for at in range(self._end)]
        self._binders: dict[str, list[int]] = defaultdict(list)
        for at, statement in enumerate(statements):
            for name in statement.binds:
                self._binders[name].append(at)
        self._constants = self._bound_only_by(_is_constant)
        self._definitions = self._bound_only_by(_is_definition)
        self._modules = {statement.module for statement in statements}
        self.needed: dict[int, set[str]] = {}
        """Each with the variables that it is needed for."""
        self.training: set[int] = set()
        """Those that would be needed, but that call the graded code in a loop."""
        for name in names:
            self._add_needs_of(name, asked)

    def reads(self, at: int) -> set[str]:
        return self._effects[at][0].reads

    def results(self, at: int) -> set[str]:
        """The globals that would be different if this statement didn't run to its end."""
        changed = self._changed(at, "") & self._binders.keys()
        return self._statements[at].binds | (changed - self._definitions)

    def follows_training(self, at: int) -> bool:
        """Whether it reads what a training loop that is left out would have given."""
        return any(loop < at and self.reads(at) & self.results(loop) for loop in self.training)

    def late_imports(self) -> Iterator[tuple[Statement, imports.Import]]:
        """The imports of its own modules that the graded code makes only once it is called."""
        for at in sorted(self.needed):
            for node in self._effects[at][1].imports:
                if imports.is_own(node, self._words.own_modules):
                    yield self._statements[at], node

    def _read(self, at: int) -> tuple[Effects, Effects]:
        node = self._statements[at].node
        try:
            reader = EffectReader(node, f"<code {at}>", self._words)
        except RecursionError:  # a very long expression, which may use any name that it spells
            effects = Effects()
            effects.reads = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
            effects.members = {getattr(each, "attr", "") for each in ast.walk(node)}
            return effects, effects
        if dotted := _lone_call(node, self._words.libraries):
            reader.now.changes |= libraries.state_of(dotted)
        return reader.now, reader.later

    def _bound_only_by(self, test: Callable[[ast.stmt], bool]) -> set[str]:
        return {
            name
            for name, binders in self._binders.items()
            if all(test(self._statements[at].node) for at in binders)
        }

    def _add_needs_of(self, graded: str, asked: set[str]) -> None:
        changers = defaultdict(list)
        for at in range(self._end):
            for variable in self._changed(at, graded):
                changers[variable].append(at)
        wants = [(name, MAIN, self._end) for name in (graded, SETTINGS)]
        wants += [(name, module, self._end) for name in asked for module in self._modules]
        always = [*changers[ANYTHING], *filter(self._imports_own_module, range(self._end))]
        found = [(at, ANYTHING) for at in always if not self._statements[at].guarded]
        seen: set[int] = set()
        served: dict[tuple[str, str, bool], range] = {}
        while found or wants:
            if wants:
                name, module, before = want = wants.pop()
                # A want from further down may have found all the suppliers already.
                if before not in served.get(key := (name, module, before < 0), ()):
                    start = self._settled_at(want)
                    served[key] = range(min(start + 1, before), before + 1)
                    found += ((at, name) for at in self._suppliers(want, start, changers[name]))
                continue
            at, name = found.pop()
            if at not in seen:
                seen.add(at)
                if self._with_training or not self._is_training(at):
                    wants += self._wants(at)
                else:
                    self.training.add(at)
            if at not in self.training:
                self.needed.setdefault(at, set()).add(name)

    def _is_training(self, at: int) -> bool:
        """Whether it calls the graded code in a loop, itself or through other functions."""
        statement = self._statements[at]
        is_naming = _is_definition(statement.node) or isinstance(statement.node, imports.IMPORTS)
        if is_naming or not statement.binds.isdisjoint(self._names):
            return False
        running = self._run_by(at, self._names)
        links = [self._words.links, *(effects.arguments for effects in running)]
        called = _closure(set().union(*(effects.repeats for effects in running)), _both(links))
        reached = self._reach(called, self._names)[1]
        return any(name in reached or f"{name}()" in reached for name in self._names)

    def _wants(self, at: int) -> Iterator[_Want]:
        module = self._statements[at].module
        now, later = self._effects[at]
        yield from ((name, module, at) for name in now.reads)
        # A function looks its globals up when it is called, and a library's settings last.
        lasting = {name for name in now.reads if name.startswith("<settings")}
        yield from ((name, module, self._end) for name in (later.reads - {SEED}) | lasting)
        yield from ((name, module, -1) for name in now.keeps & now.reads)
        if any(SEED in effects.reads for effects in self._run_by(at, ())):
            yield SEED, module, at
        # The graded file is full of scratch names, which an attribute may share by chance.
        names_a_module = (
            now.imports or later.imports or (now.reads | later.reads) & self._words.modules
        )
        members = (now.members | later.members) & self._binders.keys()
        for other in self._modules - ({module} if names_a_module else {module, MAIN}):
            yield from ((name, other, self._end) for name in members)

    def _suppliers(self, want: _Want, start: int, changers: list[int]) -> Iterator[int]:
        """Wanted before statement -1, a variable's object is wanted, whatever the name becomes."""
        name, module, before = want
        statements = self._statements
        if name == ANYTHING:
            yield from (at for at, each in enumerate(statements) if not each.guarded)
            return
        stars = [at for at in self._binders.get("*", ()) if statements[at].module == module]
        binders = self._binders.get(name, [])
        for at in binders:
            if statements[at].module == module:
                is_supplier = start <= at < before
            else:
                is_supplier = bool(stars) and statements[at].module != MAIN
            if is_supplier:
                yield at
        if name.isidentifier():
            yield from (at for at in stars if start < at < before)
        may_be_guarded = binders and all(statements[at].guarded for at in binders)
        for at in changers:
            is_in_time = before < 0 or start < at < before or statements[at].module != module
            if is_in_time and (may_be_guarded or not statements[at].guarded):
                yield at

    def _settled_at(self, want: _Want) -> int:
        """The statement before which the name's values don't matter, or -1."""
        name, module, before = want
        earlier = reversed(self._binders.get(name, []) if before < self._end else [])
        own = (at for at in earlier if at < before and self._statements[at].module == module)
        return next(filter(self._cannot_fail, own), -1)

    def _cannot_fail(self, at: int) -> bool:
        """Whether this assignment leaves nothing of the name's earlier values."""
        packages = (self._words.libraries.get(name, name) for name in self.reads(at))
        return isinstance(self._statements[at].node, ast.Assign) and all(
            package in ("numpy", "math", "range", "list", "dict", "set") for package in packages
        )

    def _imports_own_module(self, at: int) -> bool:
        own = self._words.own_modules
        return any(imports.is_own(node, own) for node in self._effects[at][0].imports)

    def _run_by(self, at: int, graded: Sequence[str]) -> list[Effects]:
        """The statement's effects, and those of every function that it may call.

        Trying the graded code out is no part of setting it up, so its own effects are left out.
        """
        now = self._effects[at][0]
        node = self._statements[at].node
        pending = [*now.reads, *self._imported(now)]
        if not _is_definition(node) or getattr(node, "decorator_list", None):
            pending.append(f"<code {at}>")
        return [now, *self._reach(pending, graded)[0]]

    def _reach(self, start: Iterable[str], graded: Sequence[str]) -> tuple[list[Effects], set[str]]:
        """The functions' effects and the variables that `start` leads to, up to the graded code."""
        running, pending, seen = [], list(start), set()
        ends = {*graded, *(f"{name}()" for name in graded)}
        links = self._words.links
        while pending:
            if (variable := pending.pop()) in seen:
                continue
            seen.add(variable)
            if variable in ends:
                continue
            pending += [*links.same.get(variable, ()), *links.shares.get(variable, ())]
            if variable.startswith("<code ") and variable.endswith(">"):
                later = self._effects[int(variable[6:-1])][1]
                running.append(later)
                pending += [*later.reads, *self._imported(later)]
        return running, seen

    def _imported(self, effects: Effects) -> set[str]:
        """The functions that it may reach as `module.name`."""
        if self._words.modules.isdisjoint(effects.reads) and not effects.imports:
            return set()
        return effects.members & self._definitions

    def _changed(self, at: int, graded: str) -> set[str]:
        if isinstance(self._statements[at].node, imports.IMPORTS):
            return set()
        running = self._run_by(at, [graded])
        links = [self._words.links, *(effects.arguments for effects in running)]
        changes = set().union(*(effects.changes for effects in running))
        lends = set().union(*(effects.lends for effects in running)) - {graded}
        itself = _closure(changes, [each.same for each in links])
        data = _closure(itself | lends, _both(links)) - self._definitions - self._words.modules
        data.discard(graded)
        changed = (itself | data) - self._constants - self._words.libraries.keys()
        return changed.union(*(effects.rebinds for effects in running))


def _both(links: list[Links]) -> list[dict[str, set[str]]]:
    return [edges for each in links for edges in (each.same, each.shares) if edges]


def _closure(start: Iterable[str], graphs: list[dict[str, set[str]]]) -> set[str]:
    found = set(start)
    pending = list(found)
    while pending:
        variable = pending.pop()
        more = {other for graph in graphs for other in graph.get(variable, ())} - found
        found |= more
        pending += more
    return found


def _vocabulary(statements: list[Statement], own: set[str]) -> Vocabulary:
    words = Vocabulary()
    words.own_modules = own
    pending: list[ast.AST] = [statement.node for statement in statements]
    words.globals.update(*(statement.binds for statement in statements))
    variables = set()
    while pending:
        node = pending.pop()
        if isinstance(node, imports.IMPORTS):
            _learn_import(node, words)
        elif isinstance(node, DEFINITIONS):
            words.functions.add(node.name)
            if not isinstance(node, ast.ClassDef):
                variables |= {each.arg for each in node.args.args}
        elif isinstance(node, ast.Assign) and not isinstance(node.value, ast.Constant):
            variables |= {each.id for each in node.targets if isinstance(each, ast.Name)}
        if hasattr(node, "body") or isinstance(node, ast.Match):
            pending += (
                each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr)
            )
    # A name that is also given a value of the program's own can't be taken for the library's.
    defined = {each.node.name for each in statements if isinstance(each.node, DEFINITIONS)}
    for name in variables | defined:
        words.libraries.pop(name, None)
    if not any(
        imports.is_own(node, own)
        for each in statements
        if "*" in each.binds
        for node in imports.inside(each.node)
    ):
        words.star = words.libraries.get("*", "").removesuffix(".*")
    return words


def _learn_import(node: imports.Import, words: Vocabulary) -> None:
    for alias in node.names:
        name = imports.name_of(alias)
        if isinstance(node, ast.Import):
            is_own = alias.name.partition(".")[0] in words.own_modules
            dotted = alias.name if alias.asname else name
        else:
            is_own, dotted = imports.is_own(node, words.own_modules), f"{node.module}.{alias.name}"
        if not is_own:
            words.libraries[name] = dotted
        elif alias.name.rpartition(".")[2] in words.own_modules:
            words.modules.add(name)


def _lone_call(node: ast.stmt, known: dict[str, str]) -> str:
    """The library function that a line such as `warnings.simplefilter("error")` calls."""
    if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)):
        return ""
    names = [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]
    if not all(name in known or name in libraries.BUILTINS or name.isupper() for name in names):
        return ""
    function, path = node.value.func, ""
    while isinstance(function, ast.Attribute):
        path = f".{function.attr}{path}"
        function = function.value
    root = known.get(function.id, "") if isinstance(function, ast.Name) else ""
    return root + path if root and libraries.may_be_setting(root + path) else ""


def _is_definition(node: ast.stmt) -> bool:
    is_lambda = isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)
    return is_lambda or isinstance(node, DEFINITIONS)


def _is_constant(node: ast.stmt) -> bool:
    if not isinstance(node, ast.Assign | ast.AnnAssign) or not node.value:
        return False
    immutable = ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load
    return all(isinstance(each, immutable) for each in ast.walk(node.value))
