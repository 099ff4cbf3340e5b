"""Reads what a listing needs to know of a problem."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.errors import ProblemError
from judge.problem.entry import Entry
from judge.problem.model import Problem
from judge.problem.paths import BANK, KIT_SUFFIX, shown
from judge.problem.practice import read_practice
from judge.problem.yaml_files.reader import MAX_BYTES, read_yaml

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


def read_entry(path: Path) -> Entry:
    """With an `error` if the file can't be read as a problem."""
    try:
        if path.suffix == KIT_SUFFIX:
            return _practice_entry(path)
        if path.parent.parent == BANK:
            with suppress(OSError, ProblemError, msgspec.ValidationError):
                return _skim(path)
        return entry_of(path, _read(path))
    except ProblemError as error:
        return Entry(path.stem, str(path), error=str(error))


def entry_of(path: Path, problem: Problem) -> Entry:
    track, step = (problem.track.name, problem.track.step) if problem.track else (None, None)
    also_in = {other.name: other.step for other in problem.also_in}
    heading = path.stem, str(path), problem.title, track, step, problem.difficulty
    return Entry(*heading, problem.names, problem.uses_torch, also_in, problem.helpers)


def _practice_entry(path: Path) -> Entry:
    kept = read_practice(path)
    names = kept.defines or [kept.function]
    heading = path.stem, str(path), kept.title, kept.track, kept.step, kept.difficulty
    return Entry(*heading, names, kept.uses_torch, kept.also_in, kept.helpers)


def _skim(path: Path) -> Entry:
    """Only the listed keys. A first run reads the whole bank, which is known to be sound."""
    data = path.read_bytes()
    listed = read_yaml(b"".join(re.findall(_LISTED, data)), path.name).data or {}
    entry = entry_of(path, msgspec.convert(listed | _UNREAD, Problem))
    return replace(entry, uses_torch=entry.uses_torch or b"tensor[" in data)


def _read(path: Path) -> Problem:
    """The rules are checked only if the structure is at fault."""
    with suppress(OSError, msgspec.ValidationError), path.open("rb") as file:
        document = read_yaml(file.read(MAX_BYTES + 1), str(shown(path)))
        if not document.has_faults and (problem := msgspec.convert(document.data, Problem)).names:
            return problem
    from judge.problem.source import ProblemSource

    return ProblemSource(path).problem
