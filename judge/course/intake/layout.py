"""Finds the students in each input."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from judge.course.intake import gradescope, rule
from judge.course.intake.entries import README, Location, each_entry, is_packed, merged, own_files
from judge.course.intake.hand_in import Batch, HandIn, Student
from judge.course.intake.names import Names, is_class_name, is_section
from judge.course.intake.pattern import EACH_INPUT, Pattern
from judge.course.intake.sites import recognise
from judge.errors import UsageError, trying_to
from judge.submission import files
from judge.submission.files import File, Folder, Refused
from judge.submission.work import Budget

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
            name, at = files.clean_name(path.name), _location(path.parent)
            upload = recognise({name: node}, self._names).get(name)
            hand_in = upload or HandIn(Student(student), own_files(name, node), "")
            who = Student(student, hand_in.student.site)
            found.append(replace(at.holding(name, hand_in), student=who, kind=""))
        return Batch("", merged(found), is_whole=False)

    def _batches(self, given: _Inputs, students: str | None) -> Iterator[Batch]:
        pattern = None
        if students and students != EACH_INPUT:
            pattern = Pattern(students, self._names, self._unpack, self._students)
        packed = {
            path: node
            for path, node in given.items()
            if is_packed(path.name, node) and not recognise({path.name: node}, self._names)
        }
        people = [] if pattern else list(packed) if students else self._people(given, packed)
        loose = dict(given)
        for path in [path for path in packed if path not in people]:
            folder, at = self._open(path, given[path]), _location(path)
            found = pattern.find(folder, at, pattern.steps) if pattern else self._class(folder, at)
            if found is not None:
                del loose[path]
                yield _batch(folder, at, merged(found), is_whole=True)
        parents = _by_parent(loose)
        for path, folder in (parents if students else self._regrouped(parents)).items():
            at = _location(path)
            found = (
                pattern.find(folder, at, pattern.steps[-1:]) if pattern else self._each(folder, at)
            )
            yield _batch(folder, at, merged(found), is_whole=False)

    def _people(self, given: _Inputs, packed: _Inputs) -> list[Path]:
        """The folders and zips with personal names, if they are classmates."""
        named = {path: node for path, node in packed.items() if self._names.person(path.name)}
        homes = {path.parent for path in named}
        named |= {p: given[p] for p in given if p not in packed and p.parent in homes}  # `class/*`
        inputs = [
            hand_in
            for path, folder in _by_parent(named).items()
            for hand_in in each_entry(folder, _location(path), self._names)
        ]
        return list(named) if inputs[1:] and rule.are_students(inputs, self._names) else []

    def _regrouped(self, parents: dict[Path, Folder]) -> dict[Path, Folder]:
        """Files that are one student's go under the name of their folder."""
        listings = Counter(tuple(folder) for folder in parents.values())
        for path, folder in list(parents.items()):
            if not any(is_packed(*entry) for entry in folder.items()):
                found = merged(self._each(folder, at := _location(path)))
                if len(found) == 1 and self._names.personal_part(found[0].student.name):
                    is_own = listings[tuple(folder)] > 2  # as from `*/layers.py`
                else:
                    is_own = not rule.is_class(folder, found, at, self._names)
                if is_own:
                    files.add(parents[path.parent], files.clean_name(path.name), parents.pop(path))
        return parents

    def _class(self, folder: Folder, at: Location) -> list[HandIn] | None:
        """The students in a folder, or None if all of it is one student's."""
        if name := self._wrapper(folder, at):
            inside = self._class(self._unpack(folder, name, at), at.enter(name))
            if inside is None and rule.is_students_name(name, at, self._names):
                return list(self._each(folder, at))
            return inside
        found = merged(self._students(folder, at))
        return found if rule.is_class(folder, found, at, self._names) else None

    def _students(self, folder: Folder, at: Location) -> Iterator[HandIn]:
        """One for each entry of a class, and of any section in it."""
        sections = [n for n, node in folder.items() if is_packed(n, node) and is_class_name(n)]
        yield from self._each({n: node for n, node in folder.items() if n not in sections}, at)
        for name in sections:
            inside, there = self._unpack(folder, name, at), at.enter(name, is_section=True)
            while wrapper := self._wrapper(inside, there):
                inside, there = self._unpack(inside, wrapper, there), there.enter(wrapper)
            yield from self._students(inside, there)

    def _each(self, folder: Folder, at: Location) -> Iterator[HandIn]:
        if isinstance(metadata := folder.get(gradescope.METADATA), File):
            found = gradescope.read_export(folder, metadata, at)
            known = {gradescope.METADATA, *(os.path.basename(each.source) for each in found)}
            folder = {name: node for name, node in folder.items() if name not in known}
            yield from found
        yield from each_entry(folder, at, self._names)

    def _wrapper(self, folder: Folder, at: Location) -> str | None:
        """A folder that is alone in another, unless a section or a site makes it a student's."""
        match [name for name in folder if not README.fullmatch(name)]:
            case [name] if isinstance(folder[name], dict) and not recognise(folder, self._names):
                return None if is_section(at.path) and self._names.person(name) else name
        return None

    def _unpack(self, folder: Folder, name: str, at: Location) -> Folder:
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


def _batch(folder: Folder, at: Location, hand_ins: list[HandIn], is_whole: bool) -> Batch:
    taken = {file.open for each in hand_ins for _, file in files.walk(each.files)}
    left_out = [path for path, file in files.walk(folder) if file.open not in taken]
    return Batch(at.path, hand_ins, is_whole, left_out)


def _list(path: Path, out: Path) -> Folder | File:
    real = path.resolve()
    with trying_to(f"read {path}"):
        if real.is_dir():
            return files.list_folder(str(real), skip=str(out))
        return files.on_disk(str(real), real.stat())


def _location(path: Path) -> Location:
    text = str(path.resolve()).encode(errors="replace").decode()
    return Location(text, text)
