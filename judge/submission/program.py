"""Makes one file of a student's work into a program, with the modules and data that it needs."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from judge.definitions import Bound, how_bound
from judge.sandbox.environment import is_installed
from judge.sandbox.facts import Program, folders_around
from judge.submission.model import is_notebook
from judge.submission.references import (
    Mentions,
    follow,
    original_path,
    package_depth,
    stem_and_copy,
)
from judge.submission.work import Source, Work

_DOTTED_IMPORT = re.compile(r"(?m)^[ \t]*(?:from|import)[ \t]+(\w+)\.(\w+)")


def program_of(work: Work, chosen: str, names: Sequence[str] = ()) -> Program:
    """Any of `names` that the chosen file lacks is imported from the module that defines it."""
    if len(work.sources) > 1:
        work, chosen = _in_its_package(work, chosen)
    source = work.sources[chosen]
    if len(work.sources) == 1 and not work.data:
        return Program(source.parts, depth=package_depth(chosen, source.text, lambda _: False))
    modules = _modules(work, chosen)
    parts = _imports_of(names, source.text, modules) | source.parts
    listing = defaultdict(set)
    for path in [*modules, *work.data]:
        around = folders_around(path)
        for folder, entry in zip(around, [path, *around], strict=False):
            listing[folder].add(entry)
    mentions = Mentions(parts.values())
    helpers, others = follow(chosen, mentions, listing.__getitem__, modules.get)
    data = mentions.data_among({path: len(work.data[path]) for path in others})
    depth = package_depth(chosen, source.text, lambda folder: f"{folder}__init__.py" in modules)
    return Program(parts, helpers, {path: work.data[path] for path in data}, depth)


def _in_its_package(work: Work, chosen: str) -> tuple[Work, str]:
    """Put back the folder `course`, if `course.layers` is imported and only layers.py came."""
    present = {step for path in work.sources for step in path.removesuffix(".py").split("/")}
    for package, module in _DOTTED_IMPORT.findall(work.sources[chosen].text):
        if module in present and package not in present and not is_installed(package):
            for folder in folders_around(chosen):
                inside = f"{folder}{module}.py", f"{folder}{module}/"
                if any(path.startswith(inside) for path in work.sources):
                    move = partial(_moved, folder, package)
                    sources = {move(path): _relabelled(s, move) for path, s in work.sources.items()}
                    data = {move(path): content for path, content in work.data.items()}
                    return replace(work, sources=sources, data=data), move(chosen)
    return work, chosen


def _moved(folder: str, package: str, path: str) -> str:
    return f"{folder}{package}/{path.removeprefix(folder)}" if path.startswith(folder) else path


def _relabelled(source: Source, move: Callable[[str], str]) -> Source:
    return replace(source, parts={move(label): text for label, text in source.parts.items()})


def _modules(work: Work, chosen: str) -> dict[str, str]:
    """By the path that their author gave them. Of several copies, the latest."""
    by_age = sorted(work.sources, key=lambda p: (work.sources[p].attempt, stem_and_copy(p)[1]))
    importable = [path for path in by_age if path != chosen and not is_notebook(path)]
    return {f"{original_path(path)}.py": work.sources[path].text for path in importable}


def _imports_of(names: Sequence[str], text: str, modules: dict[str, str]) -> dict[str, str]:
    parts = {}
    missing = [name for name in names if how_bound(text, name) < Bound.ELSEWHERE]
    for name in missing:
        homes = [path for path in modules if how_bound(modules[path], name) is Bound.AS_DEFINITION]
        steps = homes[0].removesuffix(".py").split("/") if len(homes) == 1 else [""]
        while steps and not all(map(str.isidentifier, steps)):  # such as hw.zip/forward.py
            del steps[0]
        if steps:
            parts[f"the import of {name}"] = f"from {'.'.join(steps)} import {name}"
    return parts
