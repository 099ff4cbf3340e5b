"""Runs a program's top level one statement at a time, so that one failure costs nothing else.

The process that is graded runs only what the graded code depends on, which is settled from the
syntax. The other statements run in a trial, a process of their own, for what they print and raise.
"""

import __future__

import ast
import linecache
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any, Protocol

from judge.sandbox import protocol, scratch
from judge.sandbox.child.dependencies.needs import Needs
from judge.sandbox.child.loading import imports, salvage, shell
from judge.sandbox.child.loading.modules import OwnModules
from judge.sandbox.child.loading.statements import (
    DEFINITIONS,
    MAIN,
    LeftOut,
    Pieces,
    Statement,
    is_notebook,
    own_modules,
    read_program,
)

_COROUTINE = 0x80  # inspect.CO_COROUTINE
_FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
_UNTRAINED = LeftOut("it uses the results of a loop that tries the graded code out")


class Listener(Protocol):
    def reached(self, number: int, statement: Statement, needed_for: list[str]) -> None: ...
    def skipped(self, statement: Statement, needed: bool, error: BaseException) -> None: ...
    def announce(self, kind: int) -> None: ...


class _TooSlow(BaseException):
    pass


class Loader:
    def __init__(
        self,
        top: str,
        modules: dict[str, Pieces],
        provided: dict[str, str],
        folders: list[str],
        listener: Listener,
    ) -> None:
        """`modules` are the student's by path, with the graded one under MAIN."""
        self._own_file = modules[MAIN][-1][0]
        self._pieces = modules
        self._provided = provided
        self._listener = listener
        paths = {*modules, *provided, self._own_file} - {MAIN}
        self._modules = OwnModules(top, paths, folders, self._import)
        self._needs: Needs | None = None
        self._is_trial = self._is_cut = False
        self._running: list[int] = []
        self._absent: dict[str, str] = {}  # names that a trial lacks, with the package to blame

    def load(
        self, names: list[str], depth: int, mode: int, dropped: list[int], with_training: bool
    ) -> ModuleType:
        """`dropped` are the statements that ended an earlier process."""
        self._dropped = dropped
        self._plan(names, mode, with_training)
        if depth or len(self._pieces) > 1 or self._provided:
            sys.meta_path.insert(0, self._modules)
        name = self._modules.name_of(self._own_file, depth)
        package, _, stem = name.rpartition(".")
        if depth:
            import_module(name if self._own_file.endswith("__init__.py") else package)
        if not (depth and name in sys.modules):  # unless its package has imported it already
            module = sys.modules[name] = ModuleType(name)
            module.__package__ = package
            if is_notebook(*self._pieces[MAIN][-1]):
                module.__name__ = "__main__"
                sys.modules["__main__"] = module
            if package:
                vars(sys.modules[package]).setdefault(stem, module)
            self._import(self._own_file, module)
        self._import_ahead()
        return sys.modules[name]

    def cut_short(self) -> None:
        """From a signal handler: end the statement that is running, if it is only being tried."""
        if self._is_trial and self._running and not self._is_needed(self._running[-1]):
            self._is_cut = True
            raise _TooSlow

    def _plan(self, names: list[str], mode: int, with_training: bool) -> None:
        statements = read_program(self._pieces, names, protect=mode != protocol.WHOLE)
        # All before any runs, as in Python: a warnings filter or recursion limit mustn't reach it.
        self._code = [_compile(each) for each in statements]
        self._statements = statements
        self._instant = [not each.guarded and _is_instant(each.node) for each in statements]
        self._has_rest = False
        if mode != protocol.WHOLE and not self._is_plain(names):
            own = own_modules(self._pieces)
            asked = _asked_by(self._provided, own)
            self._needs = Needs(statements, own, names, asked, with_training)
            if self._needs.training:
                self._listener.announce(protocol.UNTRAINED)
            self._has_rest = any(map(self._is_for_trial, range(len(statements))))
        self._is_trial = self._has_rest and mode == protocol.TRY
        if self._is_trial:
            self._listener.announce(protocol.TRYING)
        self._homes: dict[str, ModuleType] = {}
        self._given = scratch.contents(self._modules.top) if self._needs else None

    def _is_plain(self, names: list[str]) -> bool:
        """Whether there is nothing to work out, as in a file of imports and definitions."""
        outside = [at for at, each in enumerate(self._statements) if not each.guarded]
        if len(self._pieces) > 1 or not all(self._instant[at] for at in outside):
            return False
        supplied = {name for each in self._statements if each.guarded for name in each.binds}
        used = (name for at in outside for name in _names_in(self._code[at]))
        return not supplied or ("*" not in supplied and supplied.isdisjoint([*names, *used]))

    def _is_needed(self, at: int) -> bool:
        return at in self._needs.needed if self._needs else not self._statements[at].guarded

    def _is_for_trial(self, at: int) -> bool:
        statement = self._statements[at]
        is_free = self._instant[at] or isinstance(statement.node, imports.IMPORTS)
        return not (is_free or statement.guarded or self._is_needed(at))

    def _is_planned(self, at: int) -> bool:
        if self._is_for_trial(at):
            return self._is_trial
        return self._is_needed(at) or not self._statements[at].guarded

    def _import(self, path: str, module: ModuleType) -> None:
        module.__file__ = self._modules.top + path
        if path in self._provided:
            self._publish(module, [(path, self._provided[path])])
            exec(compile(self._provided[path], path, "exec", dont_inherit=True), vars(module))
            return
        path = MAIN if path == self._own_file else path
        self._homes[path] = module
        self._publish(module, self._pieces[path])
        if any(shell.is_used_in(source) for _, source in self._pieces[path]):
            vars(module)["get_ipython"] = shell.Shell
        for at, statement in enumerate(self._statements):
            if statement.module == path and self._is_planned(at):
                self._run(at, vars(module))
        if self._running:  # back in the statement that imported it
            self._tell_reached(self._running[-1])

    def _publish(self, module: ModuleType, pieces: Pieces) -> None:
        """Let a program read its own source."""
        for file, source in pieces:
            linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
            if "__file__" in source and ".." not in file.split("/"):
                _write_out(module.__file__ or "", source)

    def _import_ahead(self) -> None:
        """Load the modules that functions import, so that no call has to pay for a top level."""
        for statement, node in self._needs.late_imports() if self._needs else ():
            if home := self._homes.get(statement.module):
                with suppress(Exception):  # the call will raise it again
                    code = compile(ast.Module([node], []), statement.file, "exec")
                    exec(code, {"__name__": home.__name__, "__package__": home.__package__})

    def _run(self, at: int, namespace: dict[str, Any]) -> None:
        statement, needed = self._statements[at], self._is_needed(at)
        if statement.spare and all(namespace.get(name) is not None for name in statement.binds):
            return
        try:
            if at in self._dropped or (not needed and self._lacks_input(at)):
                self._leave_out(at)
            elif needed or not self._is_idle_import(statement):
                self._execute(at, namespace)
        except BaseException as error:
            is_the_trials = self._has_rest and not (needed or self._is_trial)
            is_knock_on = not needed and isinstance(error, NameError) and error.name in self._absent
            if isinstance(error, LeftOut) or (is_knock_on and self._is_trial):
                self._leave_out(at)
            if not (statement.spare or is_the_trials or self._is_cut or is_knock_on):
                is_untrained = needed and self._needs and self._needs.follows_training(at)
                self._listener.skipped(statement, needed, _UNTRAINED if is_untrained else error)
        if self._is_cut:
            self._is_cut = False
            self._leave_out(at)
            self._listener.announce(protocol.CUT)
        if (
            self._given
            and not self._instant[at]
            and scratch.outgrew(self._modules.top, self._given)
        ):
            self._listener.announce(protocol.OVERFULL)

    def _execute(self, at: int, namespace: dict[str, Any]) -> None:
        statement, code = self._statements[at], self._code[at]
        if isinstance(code, Exception):
            raise code
        if not self._instant[at]:
            self._tell_reached(at)
        for name in statement.binds:
            self._absent.pop(name, None)
        kept = {name: namespace[name] for name in statement.keeps if name in namespace}
        before = {} if self._instant[at] else dict(namespace)
        try:
            self._running.append(at)
            result = eval(code, namespace)
            if code.co_flags & _COROUTINE:  # a top-level `await`, which IPython allows
                shell.finish(result)
        except BaseException as error:
            namespace.update(before)
            is_definition = isinstance(statement.node, DEFINITIONS)
            if not (is_definition and isinstance(error, Exception) and self._is_needed(at)):
                raise
            self._salvage(statement, namespace)
        finally:
            self._running.pop()
            namespace.update(kept)

    def _salvage(self, statement: Statement, namespace: dict[str, Any]) -> None:
        """Run a definition again, without those of its parts that raise."""
        helper = namespace.setdefault(salvage.HELPER, salvage.Salvage())
        helper.failures = []
        module = ast.Module(salvage.in_parts(statement.node), [])
        exec(compile(module, statement.file, "exec", _FLAGS, dont_inherit=True), namespace)
        for line, binds, error in helper.failures:
            part = Statement(statement.module, statement.file, ast.Pass(lineno=line, col_offset=0))
            part.binds = binds
            self._listener.skipped(part, True, error)

    def _tell_reached(self, at: int) -> None:
        statement = self._statements[at]
        needed_for = self._needs.needed.get(at, ()) if self._needs else [f"<code {at}>"]
        self._listener.reached(at, statement, sorted(needed_for)[:50])

    def _is_idle_import(self, statement: Statement) -> bool:
        """Whether to leave an import that isn't needed: a large package takes seconds to load."""
        node = statement.node
        if not isinstance(node, imports.IMPORTS) or imports.is_loaded(node):
            return False
        package = imports.package_of(node)
        if self._is_trial and (package in sys.stdlib_module_names or package == "numpy"):
            return False
        if any(path.partition("/")[0].removesuffix(".py") == package for path in self._provided):
            return not self._is_trial
        if not imports.is_installed(package):
            raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        self._absent.update(dict.fromkeys(statement.binds, package))
        return True

    def _lacks_input(self, at: int) -> bool:
        """Raises LeftOut for the first statement that lacks each package."""
        assert self._needs
        lacking = sorted(self._needs.reads(at) & self._absent.keys())
        package = next(filter(None, map(self._absent.get, lacking)), "")
        if package and self._is_trial:
            self._absent = {k: "" if v == package else v for k, v in self._absent.items()}
            raise LeftOut(f"it uses {package}, which the graded code doesn't need")
        return bool(lacking)

    def _leave_out(self, at: int) -> None:
        if self._needs and self._is_trial:
            self._absent.update(dict.fromkeys(self._needs.results(at), ""))


def _is_instant(node: ast.AST | None) -> bool:
    """Whether it only names things, so that it takes no time and changes no object."""
    parts: list[Any]
    match node:
        case None | ast.Constant() | ast.Name() | ast.Pass():
            return True
        case ast.Import() | ast.ImportFrom():
            return imports.is_loaded(node)
        case ast.FunctionDef(
            args=given, decorator_list=[] | [ast.Name("property" | "staticmethod" | "classmethod")]
        ) | ast.Lambda(given):
            parts = [*given.defaults, *given.kw_defaults]
        case ast.ClassDef(bases=[], keywords=[], decorator_list=[], body=body):
            parts = body
        case ast.Assign([ast.Name()], value) | ast.AnnAssign(ast.Name(), _, value):
            parts = [value]
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            parts = [*names, *values]
        case ast.Expr(ast.Constant()) | ast.Attribute(ast.Name("np" | "math")):
            return True
        case ast.UnaryOp(_, ast.Constant()):
            return True
        case ast.Tuple(elements) | ast.List(elements):
            parts = elements
        case _:
            return False
    return all(map(_is_instant, parts))


def _asked_by(provided: dict[str, str], own: set[str]) -> set[str]:
    """The names that the course's modules may take from the student's."""
    asked: set[str] = set()
    for source in provided.values():
        lines = re.findall(r"(?m)^[ \t]*(?:from|import) (?:[^(\n]*\([^)]*\)|.*)", source)
        imported = set(re.findall(r"\w+", " ".join(lines)))
        if imported & own:
            asked |= imported | set(re.findall(r"""[."'](\w+)""", source))
    return asked


def _compile(statement: Statement) -> CodeType | Exception:
    try:
        module = ast.Module([statement.node], [])
        return statement.error or compile(module, statement.file, "exec", _FLAGS, dont_inherit=True)
    except Exception as error:
        return error


def _names_in(code: object) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from _names_in(constant)


def _write_out(path: str, source: str) -> None:
    """Few programs read themselves, and a used scratch folder costs time."""
    with suppress(OSError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as copy:
            copy.write(source)
