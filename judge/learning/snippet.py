"""Completes a counterexample's snippet, so that it runs where the file was checked."""

import os
import sys
from keyword import iskeyword
from pathlib import Path

from msgspec.structs import replace

from judge.definitions import how_bound
from judge.problem.entry import Entry
from judge.problem.paths import shown
from judge.report.model import Report
from judge.sandbox.facts import Program
from judge.suite.model import Suite


def with_import(report: Report, path: Path, program: Program, suite: Suite, entry: Entry) -> Report:
    """A notebook or a folder gets no import: its snippet goes below the code."""
    example = report.counterexample
    if not example or path.suffix.lower() != ".py":
        return report
    text = program.text
    names = [name for name in suite.names if how_bound(text, name)] or suite.names
    has_provided = all(map(os.path.exists, suite.supplies.files))
    visit = None if has_provided else _home_of_provided(entry)
    lines = [*_import(path, program.depth, names, visit), example.snippet]
    return replace(report, counterexample=replace(example, snippet="\n".join(lines)))


def _import(path: Path, depth: int, names: list[str], visit: Path | None) -> list[str]:
    """`visit` is a folder to work in, for the provided files there."""
    path = path.absolute() if visit else path
    lines = [f"import os, sys; os.chdir({_literal(visit)}); sys.path.append('.')"] if visit else []
    steps = Path(os.path.abspath(path)).with_suffix("").parts[-depth - 1 :]
    is_taken = steps[0] in (*sys.stdlib_module_names, "numpy", "torch", "judge")
    is_plain = all(step.isidentifier() and step.isascii() and not iskeyword(step) for step in steps)
    if is_taken or not is_plain or path.suffix != ".py":
        lines.append(f"import runpy; solution = runpy.run_path({_literal(path)})")
        return lines + [f"{name} = solution[{name!r}]" for name in names]
    root = Path(os.path.normpath(path.parent.joinpath(*[".."] * depth)))
    if visit or os.path.abspath(root) != os.getcwd():
        lines.append(f"import sys; sys.path.insert(0, {_literal(root)})")
    return [*lines, f"from {'.'.join(steps)} import {', '.join(names)}"]


def _home_of_provided(entry: Entry) -> Path:
    folder = entry.file.parent
    return shown(folder.with_name("starters") if entry.is_from_kit else folder)


def _literal(path: Path) -> str:
    """A long path goes on lines of its own, in pieces that Python joins."""
    text = str(path)
    if len(repr(text)) < 40:
        return repr(text)
    return "".join(f"\n    {text[at : at + 70]!r}" for at in range(0, len(text), 70))
