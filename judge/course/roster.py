"""Works out who handed in what, from files, folders and zips as they come."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.course.sites import Site, Upload, recognise
from judge.errors import UsageError
from judge.grading import files
from judge.grading.assembling import claim
from judge.grading.files import File, Folder, Refused
from judge.grading.submission import size_limit
from judge.grading.work import CODE_SUFFIXES

_USUAL_NAMES = r"(my_?)?(solutions?|submission|answers?|main|hw|homework|assignment|lab)_?\d*"
_NOBODY = re.compile(r"(readme|license)(\.md|\.txt|\.rst)?", re.IGNORECASE)


class Student(Struct, kw_only=True, omit_defaults=True):
    name: str
    site: Site = ""
    id: str = ""
    origin: str = ""
    """The folder or zip that held the work. Without a site's id, it tells namesakes apart."""
    late: bool = False
    attempt: int = 0
    notes: list[str] = []

    @property
    def identity(self) -> tuple[str, str]:
        return (self.site, self.id) if self.site else (self.origin, self.name)


class HandIn(Struct):
    student: Student
    folder: Folder


def read_roster(
    paths: Sequence[Path], functions: Mapping[str, str], out: Path, opened: ExitStack
) -> list[HandIn]:
    """`functions` are the problems', by slug. Zips stay open in `opened`. Raises UsageError."""
    roster = _Roster(functions)
    for path in dict.fromkeys(paths):
        real = path.resolve()
        name, parent = files.clean_name(path.name or real.name), _origin(path.absolute().parent)
        try:
            if real.is_dir():
                folder = files.list_folder(str(real), skip=str(out))
            elif real.suffix.lower() == ".zip" and not recognise([name]):
                folder = files.list_zip(opened.enter_context(real.open("rb")))
            else:
                roster.add_file(name, files.on_disk(str(real), real.stat()), parent)
                continue
        except OSError as error:
            raise UsageError(f"can't read {path}: {error.strerror}") from None
        except Refused as why:
            raise UsageError(f"{path} {why}; download it again") from None
        if real.is_dir() and (recognise([name]) or roster.is_one_students(folder)):
            roster.add_class({files.clean_name(real.name): folder}, _origin(real.parent), False)
        elif roster.is_one_students(folder):
            roster.add(Student(name=_without_suffix(name), origin=parent), folder)
        else:
            roster.add_class(folder, _origin(real))
    if not roster.found:
        raise UsageError(f"there are no submissions in {', '.join(map(str, paths))}")
    return list(roster.found.values())


class _Roster:
    def __init__(self, functions: Mapping[str, str]) -> None:
        self.found: dict[tuple[str, str], HandIn] = {}
        self._functions = list(functions.values())
        names = [re.escape(name.replace("-", "_")) for name in (*functions, *self._functions)]
        self._impersonal = re.compile("|".join([_USUAL_NAMES, *names]), re.IGNORECASE)

    def add_file(self, name: str, file: File, origin: str) -> None:
        if self._is_impersonal(name):  # as from `judge grade class/*/solution.py`
            origin, student = os.path.split(origin)
            self.add(Student(name=student or name, origin=origin), {name: file})
        else:
            self.add_class({name: file}, origin)

    def add_class(self, folder: Folder, origin: str, may_unwrap: bool = True) -> None:
        uploads = recognise(folder)
        folder = {name: node for name, node in folder.items() if not _NOBODY.fullmatch(name)}
        usable = sum(isinstance(node, dict) or not node.refusal for node in folder.values())
        for name, node in folder.items():
            if name in uploads:
                self._add_upload(uploads[name], node)
            elif isinstance(node, File):
                self.add(Student(name=_without_suffix(name), origin=origin), {name: node})
            elif may_unwrap and self._is_class(node, alone=usable == 1):
                self.add_class(node, origin)
            else:
                self.add(Student(name=name, origin=origin), node)

    def add(self, student: Student, folder: Folder) -> None:
        held = self.found.setdefault(student.identity, HandIn(student, {}))
        if student.site == "blackboard" and student.attempt != held.student.attempt:
            held.student.notes = ["There is more than one attempt. The latest was graded."]
            if student.attempt < held.student.attempt:
                return
            held.folder.clear()
        held.student.late |= student.late
        held.student.attempt = max(held.student.attempt, student.attempt)
        for name, node in folder.items():
            files.add(held.folder, name, node)

    def is_one_students(self, folder: Folder) -> bool:
        """Whether its only answers are at the top, under names that are nobody's."""
        if not any(map(self._is_impersonal, folder)):
            return False
        rest = {
            name: node
            for name, node in folder.items()
            if isinstance(node, dict) or not self._is_impersonal(name)
        }
        has_own = any(self._answers({n: folder[n] for n in folder if n not in rest}))
        return has_own and not any(self._answers(rest))

    def _is_class(self, folder: Folder, alone: bool) -> bool:
        """Whether a folder wraps a class, as in a zip made of a folder, or is one student's."""
        uploads = recognise(folder).values()
        if len({upload.id for upload in uploads}) > 1 or (alone and uploads):
            return True
        if not alone or not folder or self.is_one_students(folder):
            return False
        answers = self._answers(folder)
        first, second = next(answers, ""), next(answers, "")
        modules = "|".join(re.escape(_without_suffix(name)) for name in folder)
        return bool(second) or not re.search(rf"\b(import|from) +({modules})\b", first)

    def _add_upload(self, upload: Upload, node: Folder | File) -> None:
        student = Student(
            name=upload.name or upload.id,
            site=upload.site,
            id=upload.id,
            late=upload.late,
            attempt=upload.attempt,
        )
        if isinstance(node, File):
            node = replace(node, attempt=upload.attempt)
        if upload.file:
            self.add(student, {upload.file: node})
        else:
            self.add(student, node if isinstance(node, dict) else {})

    def _is_impersonal(self, name: str) -> bool:
        stem = _without_suffix(name).replace("-", "_")
        return name.lower().endswith(CODE_SUFFIXES) and bool(self._impersonal.fullmatch(stem))

    def _answers(self, folder: Folder) -> Iterator[str]:
        """The text of each file that defines one of the functions."""
        for name, node in folder.items():
            if isinstance(node, dict):
                yield from self._answers(node)
            elif name.lower().endswith(CODE_SUFFIXES):
                with suppress(Refused):
                    text = node.read(size_limit(name)).decode(errors="replace")
                    if any(claim(text, function) for function in self._functions):
                        yield text


def _without_suffix(name: str) -> str:
    return os.path.splitext(re.sub(r"(?i)(\.py)\.txt$|(\.tar)\.\w+$", r"\1\2", name))[0]


def _origin(path: Path) -> str:
    return str(path.resolve()).encode(errors="replace").decode()
