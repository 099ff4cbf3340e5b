"""Finds the students in each input."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from judge.course.intake import gradescope, rule
from judge.course.intake.entries import (
    README,
    Place,
    each_entry,
    is_packed,
    merged,
    own_files,
)
from judge.course.intake.hand_in import Batch, HandIn, Student
from judge.course.intake.names import Names, holds_students, is_section
from judge.course.intake.pattern import EACH_INPUT, Pattern
from judge.course.intake.sites import recognise
from judge.errors import UsageError, trying_to
from judge.submission import files
from judge.submission.files import File, Folder, Refused
from judge.submission.work import Budget, is_zip

_Inputs = dict[Path, Folder | File]


class Layout:
    def __init__(self, names: Names, opened: ExitStack) -> None:
        """Zips stay open in `opened`."""
        self._names, self._opened, self._budget = names, opened, Budget()

    def read(
        self, paths: Sequence[Path], out: Path, students: str | None, as_student: str | None
    ) -> list[Batch]:
        """Raises UsageError."""
        # Without following a link, whose name is the student's.
        given = {Path(os.path.abspath(path)): _list(path, out) for path in paths}
        batches = [self._as(as_student, given)] if as_student else [*self._batches(given, students)]
        if paths and not any(batch.hand_ins for batch in batches):
            fitting = f" that fit --students {students!r}" if students else ""
            raise UsageError(f"there are no submissions in {', '.join(map(str, paths))}{fitting}")
        return batches

    def _as(self, student: str, given: _Inputs) -> Batch:
        found = []
        for path, node in given.items():
            name, at = files.clean_name(path.name), _place(path.parent)
            upload = recognise({name: node}, self._names).get(name)
            hand_in = upload or HandIn(Student(student), own_files(name, node), "")
            found.append(replace(at.holding(name, hand_in), student=Student(student), kind=""))
        return Batch("", merged(found), is_whole=False)

    def _batches(self, given: _Inputs, students: str | None) -> Iterator[Batch]:
        pattern = None
        if students and students != EACH_INPUT:
            pattern = Pattern(students, self._names, self._unpack)
        wholes = [
            path
            for path, node in given.items()
            if is_packed(path.name, node) and not recognise({path.name: node}, self._names)
        ]
        if not pattern:
            people = wholes if students else self._people(given, wholes)
            wholes = [path for path in wholes if path not in people]
        loose = dict(given)
        for path in wholes:
            folder, at = self._open(path, given[path]), _place(path)
            found = (
                pattern.find(folder, at, pattern.steps, {}) if pattern else self._class(folder, at)
            )
            if found is not None:
                del loose[path]
                yield _batch(folder, at, merged(found), is_whole=True)
        yield from self._loose(loose, pattern)

    def _people(self, given: _Inputs, wholes: list[Path]) -> list[Path]:
        """Those with personal names are a student's each, if they have classmates beside them."""
        named = {path: given[path] for path in wholes if self._names.is_person(path.name)}
        homes = {path.parent for path in named if isinstance(named[path], dict)}  # as `class/*`
        is_several = len(named) > 1 or any(p.parent in homes for p in given if p not in wholes)
        is_each = is_several and rule.are_students([*_by_parent(named).values()], self._names)
        return list(named) if is_each else []

    def _loose(self, given: _Inputs, pattern: Pattern | None) -> Iterator[Batch]:
        """These inputs are entries of the folders that they are in."""
        parents = _by_parent(given)
        listings = Counter(tuple(folder) for folder in parents.values())
        for path, folder in list(parents.items()):
            is_files = not pattern and not any(is_packed(*entry) for entry in folder.items())
            is_usual = len(folder) == 1 and listings[tuple(folder)] > 2  # as from `*/layers.py`
            if is_files and (is_usual or not rule.is_class(folder, _place(path), self._names)):
                files.add(parents[path.parent], files.clean_name(path.name), parents.pop(path))
        for path, folder in parents.items():
            at = _place(path)
            if pattern:
                found = pattern.find(folder, at, pattern.steps[-1:], {})
            else:
                found = each_entry(folder, at, self._names)
            yield _batch(folder, at, merged(found), is_whole=False)

    def _class(self, folder: Folder, at: Place) -> list[HandIn] | None:
        """The students in a folder, or None if all of it is one student's."""
        if name := self._wrapper(folder, at):
            inside = self._class(self._unpack(folder, name, at), at.enter(name))
            students = {each.student for each in inside or []}
            if len(students) > 1 or any(each.id for each in students):
                return inside
            # One student's work goes under the first personal name. `mail/` may be no one's.
            is_person = self._names.is_person
            if is_person(name) and not (is_zip(at.path) and is_person(at.path)):
                return list(each_entry(folder, at, self._names))
            return None if is_person(at.path) else inside
        if isinstance(metadata := folder.get(gradescope.METADATA), File):
            found = gradescope.read_export(folder, metadata, at)
            known = {gradescope.METADATA, *(os.path.basename(each.source) for each in found)}
            unknown = {name: node for name, node in folder.items() if name not in known}
            return [*found, *each_entry(unknown, at, self._names)]
        sections = [n for n, node in folder.items() if is_packed(n, node) and holds_students(n)]
        if not rule.is_class(folder, at, self._names, sections):
            return None
        rest = {name: node for name, node in folder.items() if name not in sections}
        found = list(each_entry(rest, at, self._names))
        for name in sections:
            inside = self._class(self._unpack(folder, name, at), at.enter(name, is_section=True))
            found += inside or each_entry({name: folder[name]}, at, self._names)
        return found

    def _wrapper(self, folder: Folder, at: Place) -> str | None:
        """A folder that is alone in another, unless a section or a site makes it a student's."""
        match [name for name in folder if not README.fullmatch(name)]:
            case [name] if isinstance(folder[name], dict) and not recognise(folder, self._names):
                return None if is_section(at.path) and self._names.is_person(name) else name
        return None

    def _unpack(self, folder: Folder, name: str, at: Place) -> Folder:
        if isinstance(node := folder[name], File):
            nesting = sum(step.lower().endswith(".zip") for step in at.steps)
            try:
                node = folder[name] = self._budget.unzip(node, nesting, self._opened)
            except Refused as why:
                raise UsageError(f"{at.path}/{name} {why}; unpack it, and try again") from None
        return node

    def _open(self, path: Path, node: Folder | File) -> Folder:
        if isinstance(node, dict):
            return node
        try:
            with trying_to(f"read {path}"):
                return files.list_zip(self._opened.enter_context(node.open()))
        except Refused as why:
            raise UsageError(f"{path} {why}; download it again") from None


def _by_parent(given: _Inputs) -> dict[Path, Folder]:
    parents: dict[Path, Folder] = defaultdict(dict)
    for path in sorted(given):
        files.add(parents[path.parent], files.clean_name(path.name), given[path])
    return parents


def _batch(folder: Folder, at: Place, hand_ins: list[HandIn], is_whole: bool) -> Batch:
    taken = {file.open for each in hand_ins for _, file in files.walk(each.files)}
    left_out = [path for path, file in files.walk(folder) if file.open not in taken]
    return Batch(at.path, hand_ins, is_whole, left_out)


def _list(path: Path, out: Path) -> Folder | File:
    real = path.resolve()
    with trying_to(f"read {path}"):
        if real.is_dir():
            return files.list_folder(str(real), skip=str(out))
        return files.on_disk(str(real), real.stat())


def _place(path: Path) -> Place:
    text = str(path.resolve()).encode(errors="replace").decode()
    return Place(text, text)
