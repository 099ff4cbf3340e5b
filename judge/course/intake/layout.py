"""Settles where the students are in each input. Where two readings fit, it stops."""

import os
import re
import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from judge.course.intake import gradescope
from judge.course.intake.batching import README, Gatherer, own_files
from judge.course.intake.hand_in import Batch, HandIn, Student
from judge.course.intake.names import Names, holds_students, is_numbered, is_section
from judge.course.intake.pattern import EACH_INPUT, Pattern
from judge.course.intake.shape import Shape, Shapes, are_rivals, shape_of
from judge.course.intake.sites import recognise
from judge.errors import UsageError, trying_to
from judge.report.safe_text import one_line
from judge.submission import files
from judge.submission.assembling import MAX_ANSWERS
from judge.submission.files import File, Folder, Refused
from judge.submission.work import is_code, is_zip
from judge.wording import cut, listed

_SAMPLE = 40  # entries of a folder that are enough to tell its shape
_Inputs = dict[Path, Folder | File]


class Layout:
    def __init__(self, problems: Mapping[str, Sequence[str]], opened: ExitStack) -> None:
        """`problems` are the names to define, by slug. Zips stay open in `opened`."""
        defined = [name for names in problems.values() for name in names]
        self._names, self._opened = Names([*problems, *defined]), opened
        self._shapes = Shapes(self._names, defined)
        self._gatherers: dict[Path, Gatherer] = {}

    def read(
        self, paths: Sequence[Path], out: Path, students: str | None, as_student: str | None
    ) -> list[Batch]:
        """Raises UsageError."""
        # Without following a link, whose name is the student's.
        given = {Path(os.path.abspath(path)): _list(path, out) for path in paths}
        if as_student is None:
            self._add_inputs(given, students)
        else:
            self._add_as(as_student, given)
        batches = [gatherer.batch for gatherer in self._gatherers.values()]
        if paths and not any(batch.hand_ins for batch in batches):
            fitting = f" that fit --students {students!r}" if students else ""
            raise UsageError(f"there are no submissions in {', '.join(map(str, paths))}{fitting}")
        return batches

    def _add_as(self, name: str, given: _Inputs) -> None:
        into = self._gatherer(next(iter(given)).parent, is_whole=False)
        for path, node in given.items():
            upload = recognise({_name(path): node}, self._names).get(_name(path))
            hand_in = upload or HandIn(Student(name), own_files(_name(path), node))
            source = f"{_origin(path.parent)}/{_name(path)}"
            into.add(replace(hand_in, student=Student(name)), into.batch.path, source, "--as")

    def _add_inputs(self, given: _Inputs, students: str | None) -> None:
        pattern = Pattern(students) if students not in (None, EACH_INPUT) else None
        packed = {path: node for path, node in given.items() if _is_packed(path.name, node)}
        wholes = {p: n for p, n in packed.items() if not recognise({p.name: n}, self._names)}
        for path in [] if pattern else [*wholes] if students else self._people_among(wholes, given):
            del wholes[path]
        for path, node in wholes.items():
            into, folder = self._gatherer(path), self._open(path, node)
            if pattern:
                into.add_matches(pattern, folder, into.batch.path, into.batch.path, 0, {})
            elif not self._add_folder(into, folder, into.batch.path):
                self._add_student(path, node)
        parents: dict[Path, Folder] = {}
        for path in sorted(given.keys() - wholes.keys()):
            files.add(parents.setdefault(path.parent, {}), _name(path), given[path])
        for path, folder in parents.items():
            into = self._gatherer(path, is_whole=False)
            origin = into.batch.path
            if pattern:
                into.add_matches(Pattern(pattern.steps[-1]), folder, origin, origin, 0, {})
            elif students or any(_is_packed(*entry) for entry in folder.items()):
                into.add_class(folder, origin)
            elif not self._add_folder(into, folder, origin):
                self._add_student(path, folder)

    def _people_among(self, wholes: _Inputs, given: _Inputs) -> list[Path]:
        """Folders and zips side by side are a student's each, unless each holds a class."""
        named = [path for path in wholes if self._is_person(path.name)]
        # As from `class/*`, the files beside a folder are its classmates'.
        beside = {path.parent for path in named if isinstance(wholes[path], dict)}
        classmates = [path for path in given.keys() - wholes.keys() if path.parent in beside]
        if len(named) + len(classmates) < 2:
            return []
        entries = {path: self._shapes.read({_name(path): wholes[path]})[0] for path in named}
        shapes = {path: self._shapes.within(entry) for path, entry in entries.items()}
        classes = {path: found for path, (shape, found) in shapes.items() if shape is Shape.CLASS}
        people = Counter(path.parent for path in [*named, *classmates] if path not in classes)
        # The odd one among its neighbours is a student with several answers.
        if all(people[p.parent] > len(classes) and len(classes[p]) <= MAX_ANSWERS for p in classes):
            return named
        path, answers = max(classes.items(), key=lambda item: len(item[1]))
        are_alike = all(sorted(found) == sorted(answers) for found in classes.values())
        if people or (are_alike and not any(map(is_numbered, answers))):
            _stop(
                path.name,
                (f"the work of {entries[path].name}, as each input is a student's", EACH_INPUT),
                (f"a class, with {_some(answers)}; pass no student's own beside it", "{student}"),
            )
        return []

    def _add_folder(self, into: Gatherer, folder: Folder, origin: str, at: str = "") -> bool:
        """Add its students, or return False if it is all one's. `at` is its path in the input."""
        here = f"{into.batch.path}/{at}".removesuffix("/")
        if isinstance(metadata := folder.get(gradescope.METADATA), File):
            hand_ins = gradescope.read_export(folder, metadata, here)
            for hand_in in hand_ins:
                into.add(hand_in, origin, hand_in.source, "Gradescope submitter")
            known = {gradescope.METADATA, *(os.path.basename(each.source) for each in hand_ins)}
            into.add_class({n: node for n, node in folder.items() if n not in known}, origin, here)
            return True
        uploads = recognise(folder, self._names)
        content = {name: node for name, node in folder.items() if not README.fullmatch(name)}
        name, only = next(iter(content.items()), ("", None))
        # One folder alone is a wrapper, but a person's name in a section is a student's.
        is_student = self._is_person(name) and is_section(_stem(here))
        if len(content) == 1 and isinstance(only, dict) and not uploads and not is_student:
            around = [into.batch.path if is_zip(into.batch.path) else "", *at.split("/")]
            is_one_file = len(only) < 2 and not any(_is_packed(*entry) for entry in only.items())
            is_owned = is_one_file and any(map(self._is_person, [into.batch.path, *around, name]))
            if is_owned or not self._add_folder(into, only, origin, f"{at}{name}/"):
                if any(map(self._is_person, around)) or not self._is_person(name):
                    return False  # the outermost personal name is the student's
                into.add_class(content, origin, here)
            into.add_class(
                {n: node for n, node in folder.items() if n not in content}, origin, here
            )
            return True
        sections = {
            n: node
            for n, node in content.items()
            if _is_packed(n, node) and holds_students(_stem(n))
        }
        rest = {name: node for name, node in content.items() if name not in sections}
        if rest and self._is_one_students(rest, uploads, here, at, sections):
            return False
        into.add_class({n: node for n, node in folder.items() if n not in sections}, origin, here)
        for name, node in sections.items():
            path = f"{origin}/{name}"
            if not self._add_folder(into, into.open_section(node, path), path, f"{at}{name}/"):
                into.add_class({name: node}, origin, here)
        return True

    def _is_one_students(
        self, folder: Folder, uploads: dict[str, HandIn], path: str, at: str, sections: Folder
    ) -> bool:
        whole = ("the work of one student", "")
        if len(uploads) == len(folder) or len(uploads) > _SAMPLE:
            if len({each.student.name for each in uploads.values()}) == 1:
                self._check_lone_name(uploads, path, at)
            return False

        def telling(name: str) -> tuple[bool, bool]:
            may_answer = is_code(name) or _is_packed(name, folder[name])
            return not may_answer, self._names.is_personal(self._names.author(name))

        entries = self._shapes.read({n: folder[n] for n in sorted(folder, key=telling)[:_SAMPLE]})
        answers, shape = [entry for entry in entries if entry.defines], shape_of(entries)
        if not uploads and self._shapes.are_sections(entries):
            inner = [name for entry in answers for name in self._shapes.within(entry)[1]]
            _stop(
                path,
                (f"a class, with {_some([entry.name for entry in answers])}", f"{at}{{student}}"),
                (f"several sections, with students such as {_some(inner)}", f"{at}*/{{student}}"),
            )
        is_doubtful = shape is Shape.STUDENT and (are_rivals(answers) or (sections and answers))
        if shape is Shape.SPARSE and answers and entries[1:] and at and self._is_person(path):
            is_doubtful = True  # late/cy/ with layers.py and essay.pdf
        if is_doubtful or (shape is Shape.EITHER and 2 * len(uploads) <= len(folder)):
            names = _some([entry.name for entry in entries])
            _stop(path, whole, (f"a class, with {names}", f"{at}{{student}}"))
        return shape is Shape.STUDENT and not sections

    def _check_lone_name(self, uploads: dict[str, HandIn], path: str, at: str) -> None:
        """`CS_101_20251001_ana.py` and `CS_101_20251002_bo.py` only look like Canvas's names."""
        canvas = [each for each in uploads.values() if each.student.site == "canvas"][:_SAMPLE]
        if len(canvas) > 1 and canvas[0].student.name != "anon":
            entries = self._shapes.read({n: node for u in canvas for n, node in u.files.items()})
            if are_rivals(named := [entry for entry in entries if entry.is_personal]):
                name, students = canvas[0].student.name, _some([entry.name for entry in named])
                _stop(
                    path,
                    (f"what {name} handed in on Canvas", ""),
                    (f"a class, with {students}", f"{at}{name}_*_*_{{student}}"),
                )

    def _add_student(self, path: Path, node: Folder | File) -> None:
        into = self._gatherer(path.parent, is_whole=False)
        into.add_class({_name(path): node}, into.batch.path)

    def _is_person(self, path: str) -> bool:
        return self._names.is_personal(_stem(path)) and not holds_students(_stem(path))

    def _gatherer(self, path: Path, is_whole: bool = True) -> Gatherer:
        if path not in self._gatherers:
            batch = Batch(_origin(path), is_whole)
            self._gatherers[path] = Gatherer(batch, self._names, self._opened)
        return self._gatherers[path]

    def _open(self, path: Path, node: Folder | File) -> Folder:
        if isinstance(node, dict):
            return node
        try:
            with trying_to(f"read {path}"):
                return files.list_zip(self._opened.enter_context(node.open()))
        except Refused as why:
            raise UsageError(f"{path} {why}; download it again") from None


def _stop(path: str, *readings: tuple[str, str]) -> NoReturn:
    """Each reading comes with the pattern that picks it, or with none for one student's work."""
    lines = [f"{os.path.basename(path)} can be read in two ways. Say which is meant:"]
    for meaning, pattern in readings:
        option = f"--students {shlex.quote(pattern)}" if pattern else "--as STUDENT"
        lines += [f"  {option}", f"      if it is {meaning}"]
    raise UsageError("\n".join(lines))


def _some(names: list[str]) -> str:
    return listed([one_line(cut(name, 24)) for name in dict.fromkeys(names)][:3])


def _list(path: Path, out: Path) -> Folder | File:
    real = path.resolve()
    with trying_to(f"read {path}"):
        if real.is_dir():
            return files.list_folder(str(real), skip=str(out))
        return files.on_disk(str(real), real.stat())


def _is_packed(name: str, node: Folder | File) -> bool:
    return isinstance(node, dict) or is_zip(name)


def _stem(path: str) -> str:
    return re.sub(r"(?i)\.zip$", "", os.path.basename(path))


def _name(path: Path) -> str:
    return files.clean_name(path.name)


def _origin(path: Path) -> str:
    return str(path.resolve()).encode(errors="replace").decode()
