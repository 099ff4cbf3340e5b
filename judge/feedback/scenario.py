"""Says in a student's terms why a scenario couldn't use their code, and writes it as a snippet."""

import ast
import re

from msgspec.structs import replace

from judge.definitions import Bound, defined_names
from judge.feedback.exceptions import describe_raised
from judge.feedback.loading import undefined
from judge.report.model import Finding, Verdict
from judge.sandbox.facts import Loading, Program, Raised, Scenario
from judge.sandbox.protocol import SCENARIO_FILE
from judge.suite.model import Suite
from judge.wording import counted, nearest

# Python's own messages.
_UNDEFINED = r"name '(\w+)' is not defined"
_NO_ATTRIBUTE = r"(?:type object )?'(\w+)' (?:object )?has no attribute '(\w+)'"
_NOT_CALLABLE = r"'(\w+)' object is not callable"
_BAD_CALL = r"(?:\w+\.)*?((?:\w+\.)?\w+)\(\) (?:takes|missing|got) "
_NOT_ITERABLE = r"cannot unpack non-iterable ([\w.]+) object"
_WRONG_COUNT = r"(?:too many|not enough) values to unpack \(expected \d+(?:, got (\d+))?"


def beside(program: Program, scenario: Scenario) -> Program:
    """The program with the scenario's lines among those that a traceback may quote."""
    if not scenario.source:
        return program
    return replace(program, provided=program.provided | {SCENARIO_FILE: scenario.source})


def misfit(suite: Suite, program: Program, loading: Loading, raised: Raised) -> Finding | None:
    """For an exception on the scenario's own line, which Python words in the scenario's terms."""
    if not suite.scenario.source or not raised.places or raised.places[-1].file != SCENARIO_FILE:
        return None
    if (found := re.match(_UNDEFINED, raised.message)) and found[1] in loading.missing:
        return undefined(suite, program, loading, found[1])
    message = (
        _missing_member(suite, program, raised.message)
        or _wrong_parameters(suite, raised.message)
        or _wrong_result(suite.scenario, raised.places[-1].line, raised.message)
        or _missing_key(raised)
        or f"{describe_raised(raised, [])}\nThis line can't use what your code gave it."
    )
    return Finding(Verdict.RUNTIME_ERROR, message)


def as_snippet(scenario: Scenario, inputs: list[str]) -> list[str]:
    """Lines that print the result. At Python's prompt, a blank line ends a block."""
    if not scenario.source:
        return [f"print({scenario.defines[0]}({', '.join(inputs)}))"]
    tree = ast.parse(scenario.source)
    ends = {
        node.end_lineno for node in tree.body if hasattr(node, "body") or hasattr(node, "cases")
    }
    texts = [node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.JoinedStr)]
    quoted = {line for node in texts for line in range(node.lineno, node.end_lineno or 0)}
    lines = []
    for number, line in enumerate(scenario.source.split("\n"), 1):
        if line.strip() or number in quoted:
            lines += [line, ""] if number in ends else [line]
    if len(scenario.outputs) > 1:
        return [*lines, f'print({", ".join(scenario.outputs)}, sep="\\n")']
    return [*lines, f"print({next(iter(scenario.outputs), 'result')})"]


def _missing_member(suite: Suite, program: Program, error: str) -> str | None:
    if found := re.match(_NO_ATTRIBUTE, error):
        owner, name = found.groups()
    elif found := re.match(_NOT_CALLABLE, error):
        owner, name = found[1], "__call__"
    else:
        return None
    if owner not in suite.names:
        return None
    text = program.text
    if declaration := suite.declarations.get(f"{owner}.{name}"):
        own = [each for each in defined_names(text, Bound.ELSEWHERE)[:200] if each != name]
        own = [each for each in own if f"{owner}.{each}" not in suite.declarations]
        kind, advice = "method", f"It should begin: {declaration}"
    else:
        own = [each for each in re.findall(r"\bself\.(\w+)", text)[:200] if each != name]
        kind, advice = "attribute", f"Set self.{name} before the scenario reads it."
    if near := nearest(name, own, 0.75):
        advice = f"Is {near} a misspelling of it?"
    return f"{owner} has no {kind} named {name}. {advice}"


def _missing_key(raised: Raised) -> str | None:
    words = f"This line needs the key {raised.message[:80]}, and your code's dict doesn't have it."
    return words if raised.builtin == "KeyError" else None


def _wrong_parameters(suite: Suite, error: str) -> str | None:
    if not (found := re.match(_BAD_CALL, error)):
        return None
    name = found[1].removesuffix(".__init__")
    is_class = suite.declarations.get(name, "").startswith("class")
    bare = "def __init__(self):" if is_class else None
    declaration = suite.declarations.get(f"{name}.__init__" if is_class else name, bare)
    subject = f"The constructor of {name}" if is_class else name
    detail = error[found.end(1) + len("() ") :].partition(". Did you mean")[0][:200]
    return declaration and (
        f"{subject} can't be called as this line calls it: it {detail}. "
        f"It should begin: {declaration}"
    )


def _wrong_result(scenario: Scenario, line: int, error: str) -> str | None:
    if found := re.match(_NOT_ITERABLE, error):
        got = "None" if found[1] == "NoneType" else f"one {found[1]}"
    elif found := re.match(_WRONG_COUNT, error):
        got = f"something with {counted(int(found[1][:9]), 'item')}" if found[1] else "more"
    else:
        return None
    for node in ast.walk(ast.parse(scenario.source)):
        match node:
            case ast.Assign([ast.Tuple(names) | ast.List(names)], ast.Call(called)) if (
                node.lineno <= line <= (node.end_lineno or line)
            ):
                function = ast.unparse(called).rpartition(".")[2]
                due = f"{len(names)} values, ({', '.join(map(ast.unparse, names))})"
                return f"{function} should return {due}, but it returned {got}."
    return None
