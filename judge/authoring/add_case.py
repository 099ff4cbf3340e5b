"""Adds an example or a fixed hidden case to a problem file."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from judge import storage
from judge.authoring.compiled import CompiledProblem, explain, failures
from judge.authoring.editing import Editor
from judge.authoring.numbers import map_numbers, rounded
from judge.comparison.numbers import Tolerance, agree
from judge.errors import Invalid, UsageError, trying_to
from judge.problem.catalog import Catalog
from judge.problem.model import case_stem
from judge.problem.paths import BANK, is_bundled, shown
from judge.problem.source import ProblemSource
from judge.sandbox.launcher import Sandbox, given_or_new
from judge.storage import StrPath
from judge.suite.model import EXAMPLES, Case
from judge.values.printing import written
from judge.values.walk import is_finite

ADDED = "added cases"


class Added(Struct, frozen=True):
    case: Case
    notes: list[str]
    """What else that changed: a new group takes a share of the score."""


def add_case(
    problem: StrPath,
    inputs: Mapping[str, Any],
    *,
    group: str = ADDED,
    explanation: str = "",
    sandbox: Sandbox | None = None,
) -> Added:
    """Add a case to a hidden group, which is made if need be, or to the group "examples".

    `inputs` are plain values by parameter, as in the file. On any error the file stays as it was.
    """
    source = ProblemSource(Catalog().find(problem).file)
    with given_or_new(sandbox) as box:
        return add_to(CompiledProblem.compile(source, box), dict(inputs), group, explanation)


def require_editable(source: ProblemSource) -> None:
    if is_bundled(source.path) and Path("problems").resolve() != BANK:
        copy = f"judge new {source.slug} --from {source.slug}"
        raise UsageError(f"{source.slug} is bundled; make a copy to change with `{copy}`")


def add_to(
    compiled: CompiledProblem, inputs: dict[str, Any], group: str, explanation: str = ""
) -> Added:
    source = compiled.source
    require_editable(source)
    if explanation and group != EXAMPLES:
        raise UsageError("only an example has an explanation")
    names = [other.group for other in source.problem.hidden]
    group = next((name for name in names if case_stem(name) == case_stem(group)), group)
    case = _answer(compiled, inputs, group)
    in_call_order = {name: inputs[name] for name in compiled.suite.parameters if name in inputs}
    entry: dict[str, Any] = {"input": in_call_order}
    editor = Editor(source.data, str(shown(source.path)))
    notes = []
    if group == EXAMPLES:
        entry |= {"raises": case.raises} if case.raises else {"output": _output(compiled, case)}
        if explanation:
            entry["explanation"] = explanation
        data = editor.append(("examples",), entry)
    elif group in names:
        data = editor.append(("hidden", names.index(group), "cases"), entry)
    else:
        data = editor.append(("hidden",), {"group": group, "cases": [entry]})
        share = 100 / (1 + sum(other.weight for other in source.problem.hidden))
        notes.append(
            f"The new group {group!r} takes {share:.3g}% of the score from the others."
            " Give it a `weight` to change that."
        )
    edited = CompiledProblem.compile(ProblemSource(source.path, data=data), compiled.sandbox)
    _replace(source, data)
    return Added([other for other in edited.suite.cases if other.group == group][-1], notes)


def _answer(compiled: CompiledProblem, inputs: dict[str, Any], group: str) -> Case:
    """The case, with the reference's answer. Raises UsageError if it is no fit case to add."""
    try:
        draft = compiled.maker.given("this input", group, inputs)
        compiled.maker.answer([draft])
    except Invalid as error:
        raise UsageError(str(error)) from None
    case = draft.case
    if not is_finite(case.expected):
        raise UsageError("the reference returns NaN or infinity for this input")
    counts = {other.group: other.count for other in compiled.source.problem.hidden}
    fixed = [other for kept in compiled.suite.groups for other in kept.cases[counts[kept.name] :]]
    for other in compiled.suite.examples if group == EXAMPLES else fixed:
        if other.arguments == case.arguments:
            raise UsageError(f"this input is there already, as {other.name}")
    if all(other.weight for other in compiled.suite.groups if other.name == group):
        for name, program in compiled.right_solutions():
            if failed := failures(compiled.marks(program, [case])):
                why = explain(compiled, program, failed[0])
                raise UsageError(
                    f"{name} fails this input, so only a group of weight 0 may have it: {why}"
                )
    return case


def _output(compiled: CompiledProblem, case: Case) -> Any:
    """The answer in as few digits as stay well within the tolerance."""
    close = Tolerance(compiled.suite.tolerance.rtol / 2, compiled.suite.tolerance.atol / 2)
    for digits in range(6, 17):
        short = map_numbers(case.expected, partial(rounded, digits))
        if agree(case.expected, short, close) and not failures(compiled.marks_for([case], [short])):
            return written(short)
    return written(case.expected)


def _replace(source: ProblemSource, data: bytes) -> None:
    path = source.path.resolve()
    with trying_to(f"write {source.path}"):
        with path.open("r+b") as file:  # a rename would get past a file that is read-only
            if file.read() != source.data:
                raise UsageError(f"{source.path} changed in the meantime; try again")
        mode = path.stat().st_mode
        storage.write_whole(path, data)
        path.chmod(mode)
