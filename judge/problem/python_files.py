"""Checks a problem against the Python files that it names. They are parsed here, never run."""

import ast
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import UNSET

from judge.errors import Invalid
from judge.problem.document import Document, Path, choices, describe_fault
from judge.problem.model import Mistake, Parameter, Problem, Variant
from judge.sandbox.facts import Program

if TYPE_CHECKING:
    from judge.problem.source import ProblemSource


def check_python_files(source: "ProblemSource", document: Document) -> None:
    problem = source.problem
    reference = str(source.shown(source.reference_path))
    if tree := _parse(document, ("function",), source.reference, reference):
        if problem.function and (
            found := _find(document, ("function",), tree, problem.function, reference)
        ):
            _check_signature(document, problem, found, source.reference(), reference)
        for path, variant in _variants(problem):
            with document.at(*path):
                if not source.programs(variant, nested=False) and not isinstance(variant, Mistake):
                    raise Invalid("give it `replace`, `edits` or `file`")
    named: dict[Path, str | None] = {("checker",): problem.checker}
    named |= {("hidden", at, "generator"): g.generator for at, g in enumerate(problem.hidden)}
    for at, group in enumerate(problem.hidden):
        named["hidden", at, "joint_checker"] = group.joint_checker
        if group.joint_checker and not problem.checker:
            document.report(("hidden", at, "joint_checker"), "the problem needs a `checker` too")
    code = str(source.shown(source.code_path))
    for path, name in named.items():
        if name and (tree := _parse(document, path, source.code, code)):
            _find(document, path, tree, name, code)


def parse_python(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text)


def _parse(
    document: Document, path: Path, read: Callable[[], Program], file: str
) -> ast.Module | None:
    try:
        [text] = read().parts.values()
        return parse_python(text)
    except Invalid as error:
        document.report(path, str(error))
    except SyntaxError as error:
        document.report_elsewhere(
            describe_fault(file, error.lineno or 1, error.text or "", error.msg)
        )
    except (ValueError, RecursionError, MemoryError):
        document.report_elsewhere(f"{file}: Python can't read this; save it as UTF-8 text")
    return None


def _find(
    document: Document, path: Path, tree: ast.Module, name: str, file: str
) -> ast.FunctionDef | None:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    bound = {
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
    }
    if name not in functions and name not in bound:
        fix = choices(name, functions) if functions else "add it"
        document.report(path, f"{file} doesn't define {name}; {fix}")
    return functions.get(name)


def _check_signature(
    document: Document, problem: Problem, found: ast.FunctionDef, program: Program, file: str
) -> None:
    declared = {
        name: given.default if isinstance(given, Parameter) else UNSET
        for name, given in problem.parameters.items()
    }
    names = [argument.arg for argument in found.args.posonlyargs + found.args.args]
    theirs = dict.fromkeys(names, UNSET) | {
        name: _literal(node, declared.get(name))
        for name, node in zip(names[::-1], found.args.defaults[::-1], strict=False)
    }
    if list(theirs.items()) != list(declared.items()):
        due = [name if value is UNSET else f"{name}={value!r}" for name, value in declared.items()]
        fix = f"write `def {found.name}({', '.join(due)}):`, or change `parameters`"
        line = program.line(next(iter(program.parts)), found.lineno) or ""
        message = f"the reference's signature differs from the problem's; {fix}"
        document.report_elsewhere(describe_fault(file, found.lineno, line, message))


def _literal(node: ast.expr, declared: object) -> object:
    """A default's value. One that would have to be computed is taken on trust."""
    with suppress(ValueError, TypeError):
        value = ast.literal_eval(node)
        return list(value) if type(value) is tuple else value
    return None if declared is UNSET else declared


def _variants(problem: Problem) -> Iterator[tuple[Path, str | Variant]]:
    yield from ((("also_correct", at), entry) for at, entry in enumerate(problem.also_correct))
    for at, mistake in enumerate(problem.mistakes):
        yield ("mistakes", at, "replace" if mistake.replace else "edits"), mistake
        for number, variant in enumerate(mistake.variants):
            yield ("mistakes", at, "variants", number), variant
