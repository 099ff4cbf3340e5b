"""Reads the lines of a program that the graded names use, as text and without parsing them."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from judge.definitions import bindings
from judge.sandbox.facts import Program
from judge.wording import cut

_MAX_QUOTED = 61  # what fits on one line beside a label
_LONG_STRING = r"""(?s)(\"""|''').*?\1"""


class CodeLine(NamedTuple):
    file: str
    number: int
    text: str

    @property
    def quoted(self) -> str:
        """Ends a sentence with where it is, and puts its text below."""
        return f"{self.file}, line {self.number}:\n  {cut(self.text.strip(), _MAX_QUOTED)}"


def graded_lines(program: Program, names: list[str]) -> list[CodeLine]:
    """The definitions of `names` and of all that they mention, without comments or docstrings.

    One file may answer several problems, and the others' lines say nothing about this one.
    """
    definitions: dict[str, dict[str, list[CodeLine]]] = defaultdict(dict)
    for file, source in (program.helpers | program.parts).items():
        module = "" if file in program.parts else file  # a later cell replaces a definition
        for statement in _statements(file, source):
            for binding in bindings(statement[0].text):
                definitions[binding.name][module] = statement
    lines: set[CodeLine] = set()
    pending = list(names)
    while pending:
        for statement in definitions.pop(pending.pop(), {}).values():
            lines.update(statement)
            pending += [word for line in statement for word in names_in(line.text)]
    return sorted(lines)


def lines_with(piece: str, lines: Sequence[CodeLine]) -> list[CodeLine]:
    """Spaces and the kind of quotation mark make no difference. Words must be whole."""
    tokens = re.findall(r"(\w+)|(\S)", piece.replace("'", '"'))
    pattern = r"\s*".join(rf"\b{word}\b" if word else re.escape(sign) for word, sign in tokens)
    return [line for line in lines if re.search(pattern, line.text.replace("'", '"'))]


def names_in(code: str) -> list[str]:
    return re.findall(r"[^\W\d]\w*", code)


def _statements(file: str, source: str) -> list[list[CodeLine]]:
    """Those of the top level."""
    source = re.sub(_LONG_STRING, lambda string: "\n" * string[0].count("\n"), source)
    statements: list[list[CodeLine]] = []
    for number, line in enumerate(source.split("\n"), 1):
        if text := line.partition("#")[0].rstrip():
            if not statements or not re.match(r"[\s)\]}]", text):
                statements.append([])
            statements[-1].append(CodeLine(file, number, text))
    return statements


def is_in_a_loop(program: Program, file: str, line: int) -> bool:
    """Directly, as a branch runs on some passes only. It goes by 200 lines' indentation."""
    indent = math.inf
    for at in range(line, max(line - 200, 0), -1):
        if (text := program.line(file, at)) is None:
            break
        if text.strip() and (own := len(text) - len(text.lstrip())) < indent:
            if at < line:
                return bool(re.match(r"\s*(for|while)\b", text))
            indent = own
    return False


def is_in_a_constructor(program: Program, file: str, line: int) -> bool:
    """By the nearest `def` among the 200 lines before it."""
    above = (program.line(file, at) or "" for at in range(line, max(line - 200, 0), -1))
    headers = (re.match(r"\s*def +(\w+)", text) for text in above)
    return next((header[1] for header in headers if header), "") == "__init__"
