"""Completes a counterexample's snippet, so that it runs where the file was checked."""

import os
import sys
from keyword import iskeyword
from pathlib import Path

from msgspec.structs import replace

from judge.report.model import Report


def with_import(report: Report, path: Path, function: str) -> Report:
    """A notebook or a folder gets no import: its snippet goes below the code."""
    example = report.counterexample
    if not example or path.suffix.lower() != ".py":
        return report
    snippet = f"{_import(path, function)}\n{example.snippet}"
    return replace(report, counterexample=replace(example, snippet=snippet))


def _import(path: Path, function: str) -> str:
    name = path.stem
    is_taken = name in (*sys.stdlib_module_names, "numpy") or iskeyword(name)
    if is_taken or not name.isidentifier() or not name.isascii() or path.suffix != ".py":
        load = f"import runpy; solution = runpy.run_path({_literal(path)})"
        return f"{load}\n{function} = solution[{function!r}]"
    is_here = os.path.abspath(path.parent) == os.getcwd()
    find = "" if is_here else f"import sys; sys.path.insert(0, {_literal(path.parent)})\n"
    return f"{find}from {name} import {function}"


def _literal(path: Path) -> str:
    """A long path goes on lines of its own, in pieces that Python joins."""
    text = str(path)
    if len(repr(text)) < 40:
        return repr(text)
    return "".join(f"\n    {text[at : at + 70]!r}" for at in range(0, len(text), 70))
