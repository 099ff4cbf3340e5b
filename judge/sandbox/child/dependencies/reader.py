"""Reads a statement's effects from its syntax alone.

A doubt counts as a change: that costs time, where a missed change would cost marks.
"""

import ast
from collections.abc import Iterable

from judge.sandbox.child.dependencies import libraries
from judge.sandbox.child.dependencies.effects import Effects, Vocabulary
from judge.sandbox.child.dependencies.libraries import ANYTHING
from judge.sandbox.child.loading import imports
from judge.sandbox.child.loading.statements import bound_names

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class EffectReader(ast.NodeVisitor):
    """Reads one statement. `now` is what it does as it runs, and `later` what its functions do."""

    def __init__(self, node: ast.stmt, code: str, vocabulary: Vocabulary) -> None:
        """`code` is the variable that stands for its functions."""
        self.now, self.later = Effects(), Effects()
        self._effects = self.now
        self._code = code
        self._words = vocabulary
        self._locals: dict[str, str] = {}
        self._assigned: set[str] = set()  # by this statement, so not read from an earlier one
        self._function = self._class = ""
        self._discarded: ast.AST | None = None
        self._is_in_loop = False
        self.visit(node)

    def visit_Name(self, node: ast.Name) -> None:
        if not isinstance(node.ctx, ast.Load):
            self._bind(node.id)
        elif node.id not in self._assigned and not self._is_private(node.id):
            self._effects.reads.add(self._variable(node.id))

    def visit_Constant(self, node: ast.Constant) -> None:
        if isinstance(node.value, str) and node.value.isidentifier():
            self._effects.members.add(node.value)

    def visit_Attribute(self, node: ast.Attribute | ast.Subscript) -> None:
        self.generic_visit(node)
        if isinstance(node, ast.Attribute):
            self._effects.members.add(node.attr)
            if self._dotted(node) == "sys.modules":
                self._effects.reads.add(ANYTHING)
        if not isinstance(node.ctx, ast.Load) or self._is_changing_method(node):
            self._change(node.value)

    visit_Subscript = visit_Attribute

    def visit_Import(self, node: imports.Import) -> None:
        self._effects.imports.append(node)
        for alias in node.names:
            self._bind(name := imports.name_of(alias))
            if imports.is_own(node, self._words.own_modules):
                self._effects.members.add(alias.name)
                self._words.links.same[self._variable(name)].add(alias.name)
                self._words.links.shares[f"{name}()"].add(f"{alias.name}()")
            else:
                self._effects.reads.add(libraries.settings_of(imports.package_of(node)))

    visit_ImportFrom = visit_Import

    def visit_Assign(self, node: ast.Assign) -> None:
        self._assign(node.targets, node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> None:
        if isinstance(node, ast.AnnAssign) and self._class:  # dataclasses look for ClassVar
            self.visit(node.annotation)
        if node.value:
            self._assign([node.target], node.value)

    visit_NamedExpr = visit_AnnAssign

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Name):
            self.visit(ast.Name(node.target.id, ast.Load()))
            self._effects.lends.add(self._variable(node.target.id))
        self._assign([node.target], ast.List([node.value]))

    def visit_withitem(self, node: ast.withitem) -> None:
        self._assign([node.optional_vars] if node.optional_vars else [], node.context_expr)

    def visit_For(self, node: ast.For | ast.AsyncFor) -> None:
        before = set(self._assigned)
        self._iterate(node.target, node.iter)
        self._repeat(node.body)
        self._assigned = before
        self._block(node.orelse)

    visit_AsyncFor = visit_For

    def visit_While(self, node: ast.While) -> None:
        self._repeat([node.test, *node.body])
        self._block(node.orelse)

    def visit_If(self, node: ast.AST) -> None:
        for _, field in ast.iter_fields(node):
            self._block(field if isinstance(field, list) else [field])

    visit_Try = visit_TryStar = visit_ExceptHandler = visit_If
    visit_match_case = visit_IfExp = visit_BoolOp = visit_If

    def visit_ListComp(self, node: _Comprehension) -> None:
        outer, start = self._locals, f"{self._code}{self._function}:"
        for loop in node.generators:
            self.visit(loop.iter)
            shared = self._shared(loop.iter)
            own = {name: f"{start}{node.lineno}:{name}" for name in bound_names(loop.target)}
            self._locals = self._locals | own
            for variable in own.values():
                self._words.links.shares[variable] |= shared
            self._block(loop.ifs)
        if node is self._discarded and not isinstance(node, ast.DictComp):
            self._discarded = node.elt
        self._repeat([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt])
        self._locals = outer

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_Expr(self, node: ast.Expr) -> None:
        self._discarded = node.value
        self.visit(node.value)

    def visit_Return(self, node: ast.Return | ast.Yield | ast.YieldFrom) -> None:
        if node.value:
            self.visit(node.value)
            self._words.links.shares[f"{self._function}()"] |= self._shared(node.value)

    visit_Yield = visit_YieldFrom = visit_Return

    def visit_FunctionDef(self, node: _Function) -> None:
        given = node.args
        defaults = [each for each in given.defaults + given.kw_defaults if each]
        self._block(defaults)
        named = [*given.posonlyargs, *given.args, *given.kwonlyargs]
        rest = [each for each in (given.vararg, given.kwarg) if each]
        name = "lambda"
        if not isinstance(node, ast.Lambda):
            name = node.name
            if node.decorator_list:  # such as singledispatch, which looks annotations up
                self._block(each.annotation for each in named)
            self._define(node)
        body: list[ast.stmt] = (
            [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        )
        inside = {each.arg for each in named + rest}.union(*map(bound_names, body))
        outer = self._effects, self._locals, self._assigned, self._function, self._class
        own = {each: f"{self._code}{name}:{each}" for each in inside - _declared(body)}
        self._locals = self._locals | own
        kept = set().union(*map(self._shared, defaults))
        self._effects.keeps |= kept
        self._link_parameters(name, named, rest, kept)
        self._effects, self._assigned, self._function, self._class = self.later, set(), name, ""
        self._block(body)
        self._effects, self._locals, self._assigned, self._function, self._class = outer

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._block([*node.bases, *node.keywords])
        bases = set().union(*map(self._shared, node.bases))
        self._words.links.shares[f"{node.name}()"] |= {self._code, *(f"{b}()" for b in bases)}
        outer = self._class, set(self._assigned)
        self._class = node.name
        self._block(node.body)
        self._class, self._assigned = outer
        self._define(node)

    def visit_Call(self, node: ast.Call) -> None:
        is_discarded = node is self._discarded
        self.generic_visit(node)
        given = [*node.args, *(each.value for each in node.keywords)]
        dotted, name = self._dotted(node.func), _last_name(node.func)
        if isinstance(node.func, ast.Name) and self._words.star and not dotted:
            is_bound = name in self._locals or name in self._words.globals
            dotted = "" if is_bound else f"{self._words.star}.{name}"
        effects = self._effects
        if self._is_in_loop and not dotted:
            effects.repeats |= self._shared(node.func)
        if name == "open" and any(map(_is_writing_mode, given)):
            effects.changes.add(libraries.FILES)
        effects.reads |= libraries.state_read(dotted, name)
        effects.changes |= libraries.state_changed(dotted, name)
        for each in node.keywords:
            if each.arg == "out":
                self._change(each.value)
        if dotted in ("builtins.setattr", "builtins.delattr") and given:
            self._change(given[0])
        elif dotted == "builtins.getattr" and given and self._is_own_module(given[0]):
            effects.reads.add(ANYTHING)
        elif name in self._words.functions and not dotted:
            self._pass(node, name)
        if dotted:
            if libraries.may_change_arguments(dotted, is_discarded):
                effects.lends.update(*map(self._shared, given))
        elif isinstance(node.func, ast.Attribute) and not self._is_own_module(node.func.value):
            if name not in libraries.READING_METHODS:
                self._change(node.func.value)
                self._hold(node.func.value, set().union(*map(self._shared, given)))
            if name not in libraries.GENTLE_METHODS and name not in self._words.functions:
                effects.lends.update(*map(self._shared, given))
        elif name not in self._words.functions:  # such as a closure, or an object with __call__
            effects.lends.update(*map(self._shared, [node.func, *given]))

    def _block(self, nodes: Iterable[object]) -> None:
        """Code that may not run, so what it assigns can't be relied on afterwards."""
        before = set(self._assigned)
        for node in nodes:
            if isinstance(node, ast.AST):
                self.visit(node)
        self._assigned = before

    def _repeat(self, nodes: Iterable[object]) -> None:
        outer, self._is_in_loop = self._is_in_loop, True
        self._block(nodes)
        self._is_in_loop = outer

    def _variable(self, name: str) -> str:
        return self._locals.get(name, name)

    def _is_private(self, name: str) -> bool:
        """Whether it is a local that lasts for one call, unlike one that a closure holds."""
        variable = self._locals.get(name, "")
        return variable.endswith(":self") or variable.startswith(f"{self._code}{self._function}:")

    def _bind(self, name: str) -> None:
        if name in self._locals:
            return
        if self._effects is self.now:
            self._assigned.add(name)
        elif not self._class:
            self.later.rebinds.add(name)

    def _define(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> None:
        variable = f"{self._class}.{node.name}" if self._class else self._variable(node.name)
        self._words.links.shares[variable].add(self._code)
        for decorator in node.decorator_list:
            call = ast.Call(decorator, [], [])
            self.visit(call)
            self._words.links.shares[variable] |= self._shared(call)
            self._effects.arguments.same[f"{_last_name(decorator)}(0)"].add(variable)
        self._bind(node.name)

    def _assign(self, targets: list[ast.expr], value: ast.expr) -> None:
        self.visit(value)
        shared = self._shared(value)
        for target in targets:
            if self._class and isinstance(target, ast.Name):
                self._share_in_class(value, shared)
            elif isinstance(target, ast.Name) and isinstance(value, ast.Name):
                self._words.links.same[self._variable(target.id)] |= shared
                self._effects.keeps |= shared
            else:
                self._hold(target, shared)
            self.visit(target)

    def _iterate(self, target: ast.expr, over: ast.expr) -> None:
        if isinstance(over, ast.Tuple | ast.List) and over.elts:
            for each in over.elts:
                self._assign([target], each)
        else:
            self._assign([target], ast.Subscript(over, ast.Constant(0), ast.Load()))

    def _share_in_class(self, value: ast.expr, shared: set[str]) -> None:
        """A method can change a class's own variables through any instance."""
        if not isinstance(value, ast.Constant):
            state = f"<class {self._class}>"
            self._words.links.shares[f"{self._class}:self"] |= {state, *shared}
            self.later.reads |= {state, *shared}

    def _hold(self, holder: ast.expr, shared: set[str]) -> None:
        self._effects.keeps |= shared
        for variable in self._shared(holder):
            self._words.links.shares[variable] |= shared

    def _change(self, node: ast.expr) -> None:
        if (dotted := self._dotted(node)) and not dotted.startswith("builtins."):
            self._effects.changes |= libraries.state_of(dotted)
        else:
            self._effects.changes |= self._shared(node)

    def _link_parameters(
        self, name: str, named: list[ast.arg], rest: list[ast.arg], defaults: set[str]
    ) -> None:
        links = self._words.links
        if self._class and named and named[0].arg in ("self", "cls"):
            first, *named = named
            self._locals[first.arg] = self._class if first.arg == "cls" else f"{self._class}:self"
            name = self._class if name == "__init__" else name
        for at, each in enumerate(named):
            variable = self._variable(each.arg)
            links.same[variable] |= {f"{name}({at})", f"{name}({each.arg})"}
            links.shares[variable] |= {f"{name}(*)", *defaults}
        for each in rest:
            links.shares[self._variable(each.arg)].add(f"{name}(all)")

    def _pass(self, call: ast.Call, name: str) -> None:
        arguments = self._effects.arguments
        given = [(str(at), each) for at, each in enumerate(call.args)]
        given += [(each.arg or "*", each.value) for each in call.keywords]
        for slot, value in given:
            shared = self._shared(value)
            links = arguments.same if isinstance(value, ast.Name) else arguments.shares
            links[f"{name}({'*' if isinstance(value, ast.Starred) else slot})"] |= shared
            arguments.shares[f"{name}(all)"] |= shared
            self._effects.keeps |= shared

    def _shared(self, node: ast.AST) -> set[str]:
        """The variables whose objects the value of this expression may be, hold or be part of."""
        match node:
            case ast.Name(name):
                return {self._variable(name)}
            case ast.Attribute(owner, name) if self._is_own_module(owner):
                return {name, *self._shared(owner)}
            case ast.Attribute(_, name) if name in libraries.PLAIN_ATTRIBUTES:
                return set()
            case ast.Attribute(owner) | ast.Subscript(owner):
                return self._shared(owner)
            case ast.Lambda():
                return {self._code}
            case ast.Call(function, positional, named):
                dotted, name = self._dotted(function), _last_name(function)
                if dotted in ("builtins.globals", "builtins.locals", "builtins.vars"):
                    return self._shared(positional[0]) if positional else {ANYTHING}
                if name not in self._words.functions and libraries.is_fresh(dotted, name):
                    return set()
                parts: list[ast.AST] = [*positional, *named]
                if isinstance(function, ast.Attribute) and not dotted:
                    parts.append(function.value)
                elif not dotted and name not in self._words.functions:
                    parts.append(function)
                return {f"{name}()"}.union(*map(self._shared, parts))
            case ast.BinOp(left, _, right) if ast.List not in (type(left), type(right)):
                return set()
            case ast.Compare() | ast.UnaryOp() | ast.JoinedStr():
                return set()
        return set().union(*map(self._shared, ast.iter_child_nodes(node)))

    def _dotted(self, node: ast.expr) -> str:
        """The full name of something in a library, such as `numpy.random.seed`. Else empty."""
        match node:
            case ast.Name(name) if name in self._words.libraries:
                return self._words.libraries[name]
            case ast.Name(name) if name not in self._locals and name not in self._words.globals:
                return f"builtins.{name}" if name in libraries.BUILTINS else ""
            case ast.Attribute(owner, name):
                return (start := self._dotted(owner)) and f"{start}.{name}"
            case ast.Call(function, [], []) if _last_name(function).startswith("get"):
                return self._dotted(function)  # as in `decimal.getcontext().prec = 50`
        return ""

    def _is_changing_method(self, node: ast.expr) -> bool:
        """Even to name one counts, as in `map(table.append, rows)`."""
        if not isinstance(node, ast.Attribute) or self._dotted(node):
            return False
        is_method = node.attr in self._words.functions and not self._is_own_module(node.value)
        return is_method or node.attr in libraries.CONTAINER_CHANGES

    def _is_own_module(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Attribute):
            return node.attr in self._words.own_modules and self._is_own_module(node.value)
        return isinstance(node, ast.Name) and node.id in self._words.modules


def _last_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def _is_writing_mode(node: ast.expr) -> bool:
    mode = set(str(node.value)) if isinstance(node, ast.Constant) else set()
    return mode <= set("rwaxbt+") and not mode.isdisjoint("wax+")


def _declared(body: list[ast.stmt]) -> set[str]:
    """The names under `global` or `nonlocal` in a function's own statements."""
    names: set[str] = set()
    pending: list[ast.AST] = list(body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Global | ast.Nonlocal):
            names.update(node.names)
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            pending += ast.iter_child_nodes(node)
    return names
