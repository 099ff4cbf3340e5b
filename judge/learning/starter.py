"""Writes the file that a learner fills in: for one problem, or for a whole assignment."""

import json
import os
import re
import shlex
import textwrap
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.errors import UsageError, trying_to
from judge.learning.description import def_line, parameter, returned
from judge.learning.showing import show
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.problem.interface import definitions, parse_python
from judge.problem.paths import module_name
from judge.problem.practice import read_practice
from judge.problem.source import ProblemSource
from judge.report.code import wrap_code
from judge.storage import StrPath
from judge.suite.model import Suite

_NUMPY = "import numpy as np"
_UNWRITTEN = "raise NotImplementedError"
_IMPORT = re.compile(r"^(?:import|from) [^(\\\n]+\n", re.MULTILINE)


class _Piece(Struct, frozen=True):
    entry: Entry
    code: str
    provided: dict[str, bytes]


def start(
    problem: StrPath | Sequence[StrPath], folder: StrPath = ".", *, name: str | None = None
) -> Path:
    """Write one starter for these slugs, YAML files and tracks, and return its path.

    A `name` that ends in .ipynb makes it a notebook. What the problems provide goes beside it.
    Nothing is ever overwritten.
    """
    entries = Catalog().select(problem)
    path = Path(folder, name or _usual_name(entries))
    if path.suffix.lower() not in (".py", ".ipynb"):
        raise UsageError(f"a starter is a .py file or an .ipynb notebook, which {path} isn't")
    if os.path.lexists(path):
        raise UsageError(f"{path} already exists; move it away to start afresh")
    pieces = list(map(_piece, entries))
    _require_distinct_names(pieces)
    pieces = _without_repeats(pieces)
    text = _module(pieces) if path.suffix.lower() == ".py" else _notebook(pieces, path.name)
    files = {path.parent / n: data for piece in pieces for n, data in piece.provided.items()}
    for file, data in (files | {path: text.encode()}).items():
        if not os.path.lexists(file):
            with trying_to(f"write {file}"):
                file.parent.mkdir(parents=True, exist_ok=True)
                with file.open("xb") as stream:
                    stream.write(data)
    return path


def starter(source: ProblemSource) -> str:
    problem = source.problem
    if problem.starter:
        return source.handed_out()
    if problem.scenario:
        code = source.excerpt(problem.names, _UNWRITTEN, problem.helpers)
    else:
        code = f"{source.handed_out()}\n\n\n{_function(source)}".lstrip()
    lines = [
        part
        for line in code.split("\n")
        for part in (wrap_code(line, 100) if line.lstrip().startswith("def ") else [line])
    ]
    library = "import torch" if problem.uses_torch else _NUMPY
    if library not in lines:
        lines[:0] = [library] if _IMPORT.match(f"{lines[0]}\n") else [library, "", ""]
    return "\n".join(lines).rstrip() + "\n"


def _function(source: ProblemSource) -> str:
    heading, fields = returned(source)
    items = [f"{name}: {parameter(source.signature, name)}" for name in source.signature.types]
    lines = [f"{source.problem.title}.", "", "Args:", *_indented(items), "", "Returns:"]
    lines += _indented([heading, *(f"{key}: {words}" for key, words in fields)])
    docstring = "\n".join(lines).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    body = textwrap.indent(f'"""{docstring}\n"""\n{_UNWRITTEN}', "    ")
    return f"{def_line(source)}\n{body}"


def _indented(items: list[str]) -> list[str]:
    wrapper = textwrap.TextWrapper(92, initial_indent="    ", subsequent_indent="        ")
    return [line for item in items for line in wrapper.wrap(item)]


def _usual_name(entries: list[Entry]) -> str:
    if len(entries) == 1:
        return module_name(entries[0].slug)
    tracks = {entry.track for entry in entries}
    track = tracks.pop() if len(tracks) == 1 else None
    return module_name(re.sub(r"\W", "_", track or "assignment"))


def _require_distinct_names(pieces: list[_Piece]) -> None:
    """Only a helper may be in two problems, and then it must be the same in both."""
    owners: dict[str, _Piece] = {}
    for piece in pieces:
        for name in (*piece.entry.names, *piece.entry.helpers):
            if (other := owners.setdefault(name, piece)) is piece:
                continue
            both = f"{other.entry.slug} and {piece.entry.slug}"
            if name in other.entry.names and name in piece.entry.names:
                raise UsageError(f"{both} both ask for {name}; start them apart")
            if _definitions(other.code).get(name) != _definitions(piece.code).get(name):
                raise UsageError(f"{both} each have their own {name}; start them apart")


def _without_repeats(pieces: list[_Piece]) -> list[_Piece]:
    """Leaves out a whole starter, or a definition in one, that an earlier starter has made."""
    in_force: dict[str, str] = {}
    codes: dict[str, str] = {}
    for code in dict.fromkeys(piece.code for piece in pieces):
        found = _definitions(code)
        codes[code] = code
        for _, text in found.items() & in_force.items():
            codes[code] = re.sub(rf"(?m)^{re.escape(text)}$\n*", "", codes[code], count=1)
        in_force |= found
    return [replace(piece, code=codes.pop(piece.code, "")) for piece in pieces]


def _definitions(code: str) -> dict[str, str]:
    """The text of each function and class at the top level."""
    try:
        found = definitions(parse_python(code))
    except SyntaxError:  # an author's own starter may leave gaps to fill in
        return {}
    lines = code.split("\n")
    return {
        name: "\n".join(lines[[*node.decorator_list, node][0].lineno - 1 : node.end_lineno])
        for name, node in found.items()
    }


def _piece(entry: Entry) -> _Piece:
    if entry.is_from_kit:
        kept = read_practice(entry.file)
        return _Piece(entry, kept.starter, storage.unseal(kept.suite, Suite).supplies.files)
    source = ProblemSource(entry.file, python=False)
    return _Piece(entry, starter(source), source.supplies.files)


def _module(pieces: list[_Piece]) -> str:
    if not any(piece.code for piece in pieces[1:]):
        return pieces[0].code
    imports: list[str] = []
    sections = []
    for piece in (piece for piece in pieces if piece.code):
        code = piece.code.lstrip("\n")
        while found := _IMPORT.match(code):
            imports.append(found[0])
            code = code[found.end() :].lstrip("\n")
        heading = f"# {' '.join(piece.entry.title.split())}: judge show {piece.entry.slug}"
        sections.append(f"{heading}\n\n\n{code.rstrip()}\n")
    ordered = sorted(dict.fromkeys(imports), key=lambda line: "__future__" not in line)
    return "\n\n".join(["".join(ordered), *sections]).lstrip()


def _notebook(pieces: list[_Piece], name: str) -> str:
    cells = []
    for piece in pieces:
        cells.append(_cell("markdown", show(piece.entry.path)))
        if piece.code:
            cells.append(_cell("code", piece.code))
    options = [word for piece in pieces for word in ("-p", piece.entry.slug)]
    command = f"# Save the notebook first.\n!{shlex.join(['judge', 'check', name, *options])}"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {
        "cells": [*cells, _cell("code", command)],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _cell(kind: str, text: str) -> dict[str, object]:
    lines = text.rstrip().splitlines(keepends=True)
    cell: dict[str, object] = {"cell_type": kind, "metadata": {}, "source": lines}
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
