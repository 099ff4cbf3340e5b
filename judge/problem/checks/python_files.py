"""Checks a problem against the Python files that it names. They are parsed here, never run."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET

from judge.definitions import defined_names, how_bound
from judge.errors import Invalid
from judge.problem.files import ProblemFiles
from judge.problem.forbid import Ban
from judge.problem.interface import declarations, definitions, parse_python
from judge.problem.model import Mistake, Parameter, Problem, Variant
from judge.problem.paths import shown
from judge.problem.yaml_files.document import Document, KeyPath, choices, describe_fault
from judge.sandbox.facts import Program


class _File(NamedTuple):
    name: str
    text: str
    tree: ast.Module


def check_python_files(problem: Problem, files: ProblemFiles, document: Document) -> None:
    key = "function" if problem.function else "defines"
    if reference := _parse(document, (key,), files.reference, files.reference_path):
        for index, name in enumerate(problem.names):
            _check_answer(document, (key, index), problem, reference, name)
        _check_helpers(document, problem, reference)
        _check_scopes(document, problem, reference)
        for path, variant in _variants(problem):
            with document.at(*path):
                if not files.programs(variant, nested=False) and not isinstance(variant, Mistake):
                    raise Invalid("give it `replace`, `edits` or `file`")
    for at, group in enumerate(problem.hidden):
        if group.joint_checker and not problem.checker:
            document.report(("hidden", at, "joint_checker"), "the problem needs a `checker` too")
    for path, function in _authors_functions(problem):
        if function and (code := _parse(document, path, files.code, files.code_path)):
            _require(document, path, code, function)


def _check_answer(
    document: Document, path: KeyPath, problem: Problem, reference: _File, name: str
) -> None:
    if not _require(document, path, reference, name):
        return
    found = definitions(reference.tree).get(name)
    if problem.scenario and not found:
        fix = "so that learners are shown its signature"
        document.report(path, f"define {name} with `def` or `class`, {fix}")
    elif not problem.scenario and isinstance(found, ast.FunctionDef):
        _check_signature(document, problem, found, reference)


def _check_helpers(document: Document, problem: Problem, reference: _File) -> None:
    others = [name for name in definitions(reference.tree) if name not in problem.names]
    for index, name in enumerate(problem.helpers):
        if name in problem.names:
            document.report(("helpers", index), f"{name} is the answer; don't hand it out")
        elif name not in others:
            fix = choices(name, others) if others else "add it"
            document.report(("helpers", index), f"{reference.name} has no `def {name}`; {fix}")


def _check_scopes(document: Document, problem: Problem, reference: _File) -> None:
    scopes = [*problem.names, *declarations(reference.tree, problem.names)]
    for index, ban in enumerate(map(Ban.of, problem.forbid)):
        if ban.scope and ban.scope not in scopes:
            message = f"the problem asks for no {ban.scope}; {choices(ban.scope, scopes)}"
            document.report(("forbid", index), message)


def _authors_functions(problem: Problem) -> Iterator[tuple[KeyPath, str | None]]:
    yield ("checker",), problem.checker
    for at, group in enumerate(problem.hidden):
        yield ("hidden", at, "generator"), group.generator
        yield ("hidden", at, "joint_checker"), group.joint_checker


def _parse(
    document: Document, path: KeyPath, read: Callable[[], Program], file: Path
) -> _File | None:
    name = str(shown(file))
    try:
        text = read().text
        return _File(name, text, parse_python(text))
    except Invalid as error:
        document.report(path, str(error))
    except SyntaxError as error:
        document.report_elsewhere(
            describe_fault(name, error.lineno or 1, error.text or "", error.msg)
        )
    except (ValueError, RecursionError, MemoryError):
        document.report_elsewhere(f"{name}: Python can't read this; save it as UTF-8 text")
    return None


def _require(document: Document, path: KeyPath, file: _File, name: str) -> bool:
    if how_bound(file.text, name):
        return True
    fix = choices(name, defined) if (defined := defined_names(file.text)) else "add it"
    document.report(path, f"{file.name} doesn't define {name}; {fix}")
    return False


def _check_signature(
    document: Document, problem: Problem, found: ast.FunctionDef, reference: _File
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
        line = reference.text.split("\n")[found.lineno - 1]
        message = f"the reference's signature differs from the problem's; {fix}"
        document.report_elsewhere(describe_fault(reference.name, found.lineno, line, message))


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
