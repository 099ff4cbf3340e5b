"""A YAML file's data, with the place of each part, and the faults found in it so far."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from judge.errors import Invalid, ProblemError
from judge.wording import cut, nearest

MAX_FAULTS = 50
MAX_QUOTED = 72

KeyPath = tuple[Any, ...]  # keys and indices, from the top of the file


class Document:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text
        self.data: Any = None
        self.root: yaml.Node | None = None
        self._faults: list[tuple[bool, int, str]] = []
        self._damaged: set[int] = set()

    @property
    def has_faults(self) -> bool:
        return bool(self._faults)

    def report(self, path: KeyPath, message: str) -> None:
        mark = self.nodes(path)[0].start_mark if self.root else None
        self.report_line(mark.line if mark else 0, mark.column if mark else 0, message)

    def line_inside(self, path: KeyPath, line: int) -> int:
        """The file's number for a line of a block of text. Both count from 1."""
        node = self.nodes(path)[1]
        return int(node.start_mark.line + 1 + (line if node.style == "|" else 0))

    def report_line(self, line: int, column: int, message: str) -> None:
        lines = split_lines(self.text, line + 1)
        text = lines[min(line, len(lines) - 1)].strip("\r\n")
        quoted = text if len(text.strip()) <= MAX_QUOTED else text[column:]
        self._add(False, line, describe_fault(self.file, line + 1, quoted, message))

    def report_elsewhere(self, fault: str) -> None:
        """A fault in one of the problem's Python files."""
        self._add(True, 0, fault)

    @contextmanager
    def at(self, *path: Any) -> Iterator[None]:
        """Report an Invalid that is raised inside, and carry on."""
        try:
            yield
        except Invalid as error:
            if id(self.nodes(path)[1]) not in self._damaged:
                self.report(path, str(error))

    def raise_faults(self) -> None:
        faults = [text for *_, text in sorted(self._faults, key=lambda fault: fault[:2])]
        if len(faults) > 1:
            more = " or more" if len(faults) >= MAX_FAULTS else ""
            faults.insert(0, f"{self.file} has {len(faults)}{more} errors:")
        if faults:
            raise ProblemError("\n".join(faults))

    def nodes(self, path: KeyPath) -> tuple[Any, Any]:
        """The key and the value at a path, or at as much of it as the file has."""
        key = value = self.root
        for step in path:
            if isinstance(value, yaml.SequenceNode) and step in range(len(value.value)):
                key = value = value.value[step]
            elif isinstance(value, yaml.MappingNode) and (pairs := _pairs(value, step)):
                key, value = pairs[-1]
            else:
                break
        return key, value

    def remove(self, path: KeyPath) -> None:
        """Drop a faulty part, so that the rest can be checked. What it leaves behind is excused."""
        node, step = self.nodes(path[:-1])[1], path[-1]
        del self.get(path[:-1])[step]
        self._damaged.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            del node.value[step]

    def rename(self, path: KeyPath, key: str) -> None:
        parent = self.get(path[:-1])
        parent[key] = parent.pop(path[-1])
        self.nodes(path)[0].value = key

    def get(self, path: KeyPath) -> Any:
        value = self.data
        for step in path:
            value = value[step]
        return value

    def _add(self, elsewhere: bool, line: int, text: str) -> None:
        if (elsewhere, line, text) not in self._faults:
            self._faults.append((elsewhere, line, text))
        if len(self._faults) >= MAX_FAULTS:
            self.raise_faults()


def describe_fault(file: str, line: int, text: str, message: str) -> str:
    text = cut(text.strip(), MAX_QUOTED)
    return f"{file}:{line}: `{text}`: {message}" if text else f"{file}:{line}: {message}"


def split_lines(text: str, limit: int = 0) -> list[str]:
    """Lines as YAML counts them, with their ends."""
    return re.split(r"(?<=[\n\x85\u2028\u2029])|(?<=\r)(?!\n)", text, maxsplit=limit)


def choices(name: object, known: Iterable[str]) -> str:
    """The fix for a name that isn't among those known."""
    known = list(known)
    if near := nearest(name, known):
        return f"did you mean {near!r}?"
    return f"use one of {', '.join(known)}" if known else "there is none"


def _pairs(node: yaml.MappingNode, step: object) -> list[tuple[Any, Any]]:
    return [pair for pair in node.value if pair[0].value == str(step)]
