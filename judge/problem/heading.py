"""Reads what a listing needs to know of a problem."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from judge.errors import ProblemError
from judge.problem.model import Problem
from judge.problem.paths import BANK, KIT_SUFFIX, shown
from judge.problem.practice import read_practice
from judge.problem.yaml_reader import MAX_BYTES, read_yaml

_LISTED = (
    rb"(?m)^(?:title|track|also_in|difficulty|function|defines|helpers|packages):.*\n(?:[ -].*\n)*"
)
_UNREAD = {  # stands in for the required keys that a listing doesn't show
    "statement": "-",
    "parameters": {},
    "returns": "None",
    "examples": [{"input": {}}],
    "hidden": [{"group": "-"}],
}


class Heading(NamedTuple):
    title: str
    track: str | None
    step: int | None
    difficulty: str
    names: list[str]
    uses_torch: bool
    also_in: dict[str, int]
    helpers: list[str]


def read_heading(path: Path) -> Heading:
    """Raises ProblemError if the file can't be read as a problem."""
    if path.suffix == KIT_SUFFIX:
        kept = read_practice(path)
        names = kept.defines or [kept.function]
        listed = kept.title, kept.track, kept.step, kept.difficulty
        return Heading(*listed, names, kept.uses_torch, kept.also_in, kept.helpers)
    if path.parent.parent == BANK:
        with suppress(OSError, ProblemError, msgspec.ValidationError):
            return _skim(path)
    return heading_of(_read(path))


def heading_of(problem: Problem) -> Heading:
    track, step = (problem.track.name, problem.track.step) if problem.track else (None, None)
    also_in = {other.name: other.step for other in problem.also_in}
    listed = problem.title, track, step, problem.difficulty
    return Heading(*listed, problem.names, problem.uses_torch, also_in, problem.helpers)


def _skim(path: Path) -> Heading:
    """Only the listed keys. A first run reads the whole bank, which is known to be sound."""
    data = path.read_bytes()
    listed = read_yaml(b"".join(re.findall(_LISTED, data)), path.name).data or {}
    heading = heading_of(msgspec.convert(listed | _UNREAD, Problem))
    return heading._replace(uses_torch=heading.uses_torch or b"tensor[" in data)


def _read(path: Path) -> Problem:
    """The rules are checked only if the structure is at fault."""
    with suppress(OSError, msgspec.ValidationError), path.open("rb") as file:
        document = read_yaml(file.read(MAX_BYTES + 1), str(shown(path)))
        if not document.has_faults and (problem := msgspec.convert(document.data, Problem)).names:
            return problem
    from judge.problem.source import ProblemSource

    return ProblemSource(path).problem
