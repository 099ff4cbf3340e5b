"""Checks a scenario's lines against the rest of its problem. They are parsed here, never run."""

import ast
import builtins
import symtable
import warnings
from collections.abc import Iterator

from judge.errors import Invalid
from judge.problem.model import Problem
from judge.problem.yaml_files.document import Document, choices
from judge.wording import nearest


def check_scenario(problem: Problem, document: Document) -> None:
    if problem.function and problem.defines:
        document.report(("defines",), "keep either `function` or `defines`")
    elif not problem.names:
        fix = "add it, or `defines` and a `scenario`"
        with document.at():
            raise Invalid(f"the key 'function' is missing; {fix}")
    elif len(problem.names) > 1 and not problem.scenario:
        document.report(("defines",), "add a `scenario` that uses these")
    if problem.scenario:
        for name in problem.parameters:
            if name in problem.names:
                document.report(("parameters", name), f"{name} is in `defines` too; rename one")
        _check_lines(problem, problem.scenario, document)


def _check_lines(problem: Problem, source: str, document: Document) -> None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "scenario", "exec", dont_inherit=True)
            tree, table = ast.parse(source), symtable.symtable(source, "scenario", "exec")
    except SyntaxError as error:
        is_folded = "\n" not in source.strip() and document.nodes(("scenario",))[1].style != "|"
        fix = "; write `scenario: |` to keep its lines apart" if is_folded else ""
        _report(document, error.lineno or 1, f"the scenario isn't valid Python: {error.msg}{fix}")
    except (ValueError, RecursionError, MemoryError):
        _report(document, 1, "Python can't read the scenario")
    else:
        _check_names(problem, tree, table, document)


def _check_names(
    problem: Problem, tree: ast.Module, table: symtable.SymbolTable, document: Document
) -> None:
    shared = [symbol for symbol in _symbols(table) if symbol.is_global()]
    bound = {
        s.get_name() for s in (*table.get_symbols(), *shared) if s.is_assigned() or s.is_imported()
    }
    bound.update(problem.parameters)
    for name in problem.outputs or ["result"]:
        if name not in bound:
            fix = choices(name, sorted(bound)) if problem.outputs else "or name its outputs here"
            document.report(("returns", name), f"the scenario never assigns {name}; {fix}")

    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.alias) and node.name == "*" for node in nodes):
        return
    known = {*bound, *problem.names, "np", *(["torch"] if problem.uses_torch else [])}
    unknown = {symbol.get_name() for symbol in shared} - known - vars(builtins).keys()
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in unknown:
            unknown.remove(node.id)
            near = nearest(node.id, known)
            fix = f"did you mean {near}?" if near else "import it, or add it to `defines`"
            _report(
                document, node.lineno, f"the scenario uses {node.id}, which nothing defines; {fix}"
            )


def _report(document: Document, line: int, message: str) -> None:
    document.report_line(document.line_inside(("scenario",), line) - 1, 0, message)


def _symbols(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from table.get_symbols()
    for inner in table.get_children():
        yield from _symbols(inner)
