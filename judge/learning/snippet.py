"""Completes a counterexample's snippet, so that it runs where the file was checked."""

import os
import sys
from keyword import iskeyword
from pathlib import Path

from msgspec.structs import replace

from judge.definitions import how_bound
from judge.problem.catalog import Entry
from judge.problem.paths import KIT_SUFFIX, shown
from judge.report.model import Report
from judge.sandbox.facts import Program
from judge.suite.model import Suite


def with_import(report: Report, path: Path, program: Program, suite: Suite, entry: Entry) -> Report:
    """A notebook or a folder gets no import: its snippet goes below the code."""
    example = report.counterexample
    if not example or path.suffix.lower() != ".py":
        return report
    text = "\n".join(program.parts.values())
    names = [name for name in suite.names if how_bound(text, name)] or suite.names
    lines = [*_import(path, program.depth, names), example.snippet]
    if suite.supplies.files and not all((path.parent / f).exists() for f in suite.supplies.files):
        lines[:0] = _find_provided(entry)
    return replace(report, counterexample=replace(example, snippet="\n".join(lines)))


def _find_provided(entry: Entry) -> list[str]:
    problem = Path(entry.path)
    folder = (
        problem.parent.with_name("starters") if problem.suffix == KIT_SUFFIX else problem.parent
    )
    return [f"import sys; sys.path.append({_literal(shown(folder))})"]


def _import(path: Path, depth: int, names: list[str]) -> list[str]:
    whole = Path(os.path.abspath(path)).with_suffix("")
    steps = whole.parts[-depth - 1 :]
    is_taken = steps[0] in (*sys.stdlib_module_names, "numpy")
    is_plain = all(step.isidentifier() and step.isascii() and not iskeyword(step) for step in steps)
    if is_taken or not is_plain or path.suffix != ".py":
        load = f"import runpy; solution = runpy.run_path({_literal(path)})"
        return [load, *(f"{name} = solution[{name!r}]" for name in names)]
    root = Path(os.path.normpath(path.parent.joinpath(*[".."] * depth)))
    is_here = os.path.abspath(root) == os.getcwd()
    find = [] if is_here else [f"import sys; sys.path.insert(0, {_literal(root)})"]
    return [*find, f"from {'.'.join(steps)} import {', '.join(names)}"]


def _literal(path: Path) -> str:
    """A long path goes on lines of its own, in pieces that Python joins."""
    text = str(path)
    if len(repr(text)) < 40:
        return repr(text)
    return "".join(f"\n    {text[at : at + 70]!r}" for at in range(0, len(text), 70))
