"""Tells a class's folder from one student's, and stops where both readings fit."""

import os
import re
import shlex
from collections import Counter
from collections.abc import Collection, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import NoReturn

from msgspec import Struct

from judge.course.intake.entries import README, Place, is_packed
from judge.course.intake.hand_in import HandIn
from judge.course.intake.names import Names, is_numbered
from judge.course.intake.sites import recognise
from judge.errors import UsageError
from judge.report.safe_text import one_line
from judge.submission.assembling import MAX_ANSWERS
from judge.submission.files import File, Folder, clean_name
from judge.submission.references import Mentions
from judge.submission.work import claims, is_code, is_zip, read_work
from judge.wording import cut, listed

_SAMPLE = 40  # entries of a folder that are enough to tell its shape
_ONE = "the work of one student", ""
_Sketch = dict[str, set[str]]  # for each file's path, the problems' names that it defines


class _Shape(Enum):
    CLASS = auto()
    STUDENT = auto()
    SPARSE = auto()  # only personal names, and one answer at most
    EITHER = auto()


class _Entry(Struct):
    """The files, folder or zip of one name."""

    name: str
    is_personal: bool
    defines: set[str] = set()
    inside: _Sketch = {}
    imports: set[str] = set()


class Shapes:
    def __init__(self, names: Names, defined: Collection[str]) -> None:
        self._names, self._defined = names, defined

    def is_one_students(
        self, folder: Folder, at: Place, has_sections: bool = False, is_owned: bool = False
    ) -> bool:
        """`is_owned` if it is inside a folder or zip with a personal name. Raises UsageError."""
        folder = {name: node for name, node in folder.items() if not README.fullmatch(name)}
        uploads = recognise(folder, self._names)
        if len(uploads) == len(folder) or len(uploads) > _SAMPLE:
            self._check_canvas([u for u in uploads.values() if u.student.site == "canvas"], at)
            return False
        entries = self._read(folder)
        shape, answers = _shape_of(entries), [entry for entry in entries if entry.defines]
        if not uploads and (students := self._in_sections(answers)):
            deeper = f"several sections, with {_some(students)}", "*/{student}"
            _stop(at.path, at.steps, (f"a class, with {_some(answers)}", "{student}"), deeper)
        if shape is _Shape.SPARSE and is_owned:
            shape = _Shape.EITHER if entries[1:] else _Shape.STUDENT
        # hw_1.py and hw_2.py are one person's drafts, or two people's work.
        is_numbered_class = _are_rivals(answers) and (not is_owned or len(answers) > MAX_ANSWERS)
        if shape is _Shape.STUDENT and (is_numbered_class or (has_sections and answers)):
            shape = _Shape.EITHER
        is_download = 2 * len(uploads) > len(folder) and all(each.is_personal for each in answers)
        if shape is _Shape.EITHER and not is_download:
            _stop(at.path, at.steps, _ONE, (f"a class, with {_some(entries)}", "{student}"))
        return shape is _Shape.STUDENT and not has_sections

    def people_among(
        self, wholes: Mapping[Path, Folder | File], given: Collection[Path]
    ) -> set[Path]:
        """Folders and zips side by side are a student's each, unless each holds a class."""
        named = {path for path in wholes if self._names.is_person(path.name)}
        # As from `class/*`, the files beside a folder are its classmates'.
        beside = {path.parent for path in named if isinstance(wholes[path], dict)}
        everyone = named | {path for path in given if path not in wholes and path.parent in beside}
        if len(everyone) < 2:
            return set()
        classes: dict[Path, list[_Entry]] = {}
        for path in sorted(named):
            shape, answers = self._within(self._read({clean_name(path.name): wholes[path]})[0])
            if shape is _Shape.CLASS:
                classes[path] = answers
        people = Counter(path.parent for path in everyone - classes.keys())
        # The odd one among its neighbours is a student with several answers.
        if all(people[p.parent] > len(classes) and not _are_many(classes[p]) for p in classes):
            return named
        path, answers = max(classes.items(), key=lambda item: len(item[1]))
        are_alike = len({frozenset(each.name for each in found) for found in classes.values()}) == 1
        if people or (are_alike and not any(is_numbered(each.name) for each in answers)):
            a_class = f"a class, with {_some(answers)}; then pass no student's own beside it"
            _stop(path.name, (), ("one student's, as each input is", "."), (a_class, "{student}"))
        return set()

    def _check_canvas(self, uploads: list[HandIn], at: Place) -> None:
        """`CS_101_20251001_ana.py` and `CS_101_20251002_bo.py` only look like Canvas's names."""
        who = {each.student.name for each in uploads}
        if (
            len(who) == 1
            and who != {"anon"}
            and len({u.student.id for u in uploads}) < len(uploads)
        ):
            entries = self._read({n: node for each in uploads for n, node in each.files.items()})
            if _are_rivals(named := [entry for entry in entries if entry.is_personal]):
                a_class = f"a class, with {_some(named)}", f"{who.pop()}_*_*_{{student}}"
                _stop(at.path, at.steps, ("a download from Canvas", "{student}"), a_class)

    def _in_sections(self, answers: list[_Entry]) -> list[_Entry]:
        """The students one level down, if most entries hold a class each, or one holds many."""
        found = [self._within(entry) for entry in answers]
        classes = [inner for shape, inner in found if shape is _Shape.CLASS]
        students = sum(shape is _Shape.STUDENT for shape, _ in found)
        are_most = len(classes) > students and 2 * len(classes) >= len(found)
        return max(classes, key=len) if are_most or any(map(_are_many, classes)) else []

    def _read(self, folder: Folder) -> list[_Entry]:
        """Each entry is read as one student's work would be, within the same budget."""

        def telling_first(name: str) -> tuple[bool, bool]:
            may_answer = is_code(name) or is_packed(name, folder[name])
            return not may_answer, self._names.is_personal(self._names.author(name))

        sketch: _Sketch = {}
        imports = {}
        for name in sorted(folder, key=telling_first)[:_SAMPLE]:
            reading = read_work({name: folder[name]}, self._defined)
            sketch |= {path: set() for path in reading.paths or [f"{name}/"]}
            for path, source in reading.work.sources.items():
                sketch[path] = set(claims(source.text, self._defined))
                if path == name and sketch[path]:
                    imports[self._names.author(name)] = Mentions([source.text]).imported
        entries = self._entries(sketch, owner="")
        for entry in entries:
            entry.imports = imports.get(entry.name, set()) - {entry.name}
        return entries

    def _within(self, entry: _Entry) -> tuple[_Shape, list[_Entry]]:
        """The shape of what an entry holds, and the answers there."""
        wrappers = os.path.commonpath([os.path.dirname(path) for path in entry.inside] or [""])
        sketch = {path.removeprefix(f"{wrappers}/"): names for path, names in entry.inside.items()}
        entries = self._entries(sketch, entry.name if entry.is_personal else "")
        tops: Folder = {path.partition("/")[0]: File() for path in sketch if sketch[path]}
        is_download = tops and len(recognise(tops, self._names)) == len(tops)
        return _Shape.CLASS if is_download else _shape_of(entries), [
            e for e in entries if e.defines
        ]

    def _entries(self, sketch: _Sketch, owner: str) -> list[_Entry]:
        entries: dict[str, _Entry] = {}
        for path, defined in sketch.items():
            top, slash, rest = path.partition("/")
            name = top if slash and not is_zip(top) else self._names.author(top)
            entry = entries.setdefault(name, _Entry(name, self._names.is_personal(name, owner)))
            entry.defines |= defined
            if slash:
                entry.inside[rest] = defined
        return list(entries.values())


def _shape_of(entries: list[_Entry]) -> _Shape:
    """Classmates have personal names and answer the same problem. One student's files don't."""
    answers = [entry for entry in entries if entry.defines]
    personal = [entry for entry in entries if entry.is_personal]
    named = [entry for entry in answers if entry.is_personal]
    if not personal or (answers and not named):
        return _Shape.STUDENT
    if _are_rivals(answers):
        return _Shape.CLASS if 4 * len(named) > 3 * len(answers) else _Shape.EITHER
    folders = [entry for entry in personal if entry.inside]
    is_package = len(folders) == 1 and folders[0] in named and "__init__.py" in folders[0].inside
    if named and personal != entries:
        return _Shape.STUDENT if len(personal) == 1 or is_package else _Shape.EITHER
    is_linked = any(other.name in entry.imports for entry in named for other in entries)
    is_project = len(named) > 1 or is_linked or (is_package and len(entries) > 1)
    return _Shape.EITHER if is_project else _Shape.SPARSE


def _are_rivals(entries: list[_Entry]) -> bool:
    homes = Counter(name for entry in entries for name in entry.defines)
    return any(count > 1 for count in homes.values())


def _are_many(answers: list[_Entry]) -> bool:
    """More than would be graded as one student's, and not just `try1`, `try2` and so on."""
    return len({re.sub(r"(?<=\D)\d\d?$", "", each.name) for each in answers}) > MAX_ANSWERS


def _stop(path: str, steps: tuple[str, ...], *readings: tuple[str, str]) -> NoReturn:
    """Each reading comes with the pattern that picks it, or with none for one student's work."""
    lines = [f"{one_line(os.path.basename(path))} can be read in two ways. Say which is meant:"]
    for meaning, pattern in readings:
        option = (
            f"--students {shlex.quote('/'.join((*steps, pattern)))}" if pattern else "--as STUDENT"
        )
        lines += [f"  {option}", f"      if it is {meaning}"]
    raise UsageError("\n".join(lines))


def _some(entries: list[_Entry]) -> str:
    names = [one_line(cut(entry.name, 24)) for entry in entries]
    return listed([*names[:2], "others"] if len(names) > 3 else names)
