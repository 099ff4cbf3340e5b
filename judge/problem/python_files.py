"""Checks a problem against the Python files that it names. They are parsed here, never run."""

import ast
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec import UNSET

from judge.definitions import defined_names, how_bound
from judge.errors import Invalid
from judge.problem.document import Document, KeyPath, choices, describe_fault
from judge.problem.files import ProblemFiles
from judge.problem.forbid import Ban
from judge.problem.interface import declarations, definitions
from judge.problem.model import Mistake, Parameter, Problem, Variant
from judge.problem.paths import shown
from judge.sandbox.facts import Program


def check_python_files(problem: Problem, source: ProblemFiles, document: Document) -> None:
    reference = str(shown(source.reference_path))
    key = "function" if problem.function else "defines"
    if tree := _parse(document, (key,), source.reference, reference):
        defined = definitions(tree)
        for index, name in enumerate(problem.names):
            if _require(document, (key, index), source.reference(), name, reference):
                found = defined.get(name)
                if problem.scenario and not found:
                    fix = "so that learners are shown its signature"
                    document.report((key, index), f"define {name} with `def` or `class`, {fix}")
                elif not problem.scenario and isinstance(found, ast.FunctionDef):
                    _check_signature(document, problem, found, source.reference(), reference)
        others = [name for name in defined if name not in problem.names]
        for index, name in enumerate(problem.helpers):
            if name in problem.names:
                document.report(("helpers", index), f"{name} is the answer; don't hand it out")
            elif name not in others:
                fix = choices(name, others) if others else "add it"
                document.report(("helpers", index), f"{reference} has no `def {name}`; {fix}")
        scopes = [*problem.names, *declarations(tree, problem.names)]
        for index, ban in enumerate(map(Ban.of, problem.forbid)):
            if ban.scope and ban.scope not in scopes:
                message = f"the problem asks for no {ban.scope}; {choices(ban.scope, scopes)}"
                document.report(("forbid", index), message)
        for path, variant in _variants(problem):
            with document.at(*path):
                if not source.programs(variant, nested=False) and not isinstance(variant, Mistake):
                    raise Invalid("give it `replace`, `edits` or `file`")
    named: dict[KeyPath, str | None] = {("checker",): problem.checker}
    named |= {("hidden", at, "generator"): g.generator for at, g in enumerate(problem.hidden)}
    for at, group in enumerate(problem.hidden):
        named["hidden", at, "joint_checker"] = group.joint_checker
        if group.joint_checker and not problem.checker:
            document.report(("hidden", at, "joint_checker"), "the problem needs a `checker` too")
    code = str(shown(source.code_path))
    for path, function in named.items():
        if function and _parse(document, path, source.code, code):
            _require(document, path, source.code(), function, code)


def parse_python(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text)


def _parse(
    document: Document, path: KeyPath, read: Callable[[], Program], file: str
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


def _require(document: Document, path: KeyPath, program: Program, name: str, file: str) -> bool:
    [text] = program.parts.values()
    if not how_bound(text, name):
        fix = choices(name, defined) if (defined := defined_names(text)) else "add it"
        document.report(path, f"{file} doesn't define {name}; {fix}")
    return bool(how_bound(text, name))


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


def _variants(problem: Problem) -> Iterator[tuple[KeyPath, str | Variant]]:
    yield from ((("also_correct", at), entry) for at, entry in enumerate(problem.also_correct))
    for at, mistake in enumerate(problem.mistakes):
        yield ("mistakes", at, "replace" if mistake.replace else "edits"), mistake
        for number, variant in enumerate(mistake.variants):
            yield ("mistakes", at, "variants", number), variant
