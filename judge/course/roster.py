"""Works out who handed in what, from files, folders and zips as they come."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.course.nesting import Nesting, without_suffix
from judge.course.sites import Site, Upload, recognise
from judge.errors import UsageError
from judge.grading import files
from judge.grading.files import File, Folder, Refused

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
    inputs = {_named(path): _open(path, out, opened) for path in paths}
    # A name that most of the inputs use, as in `judge grade class/*/final.py`, is nobody's.
    uses = Counter(
        name
        for path, node in inputs.items()
        for name in (node if isinstance(node, dict) else [path.name])
    )
    shared = {name for name, count in uses.items() if count > max(2, len(inputs) / 2)}
    nesting = Nesting(functions, shared)
    roster = _Roster(nesting)
    folders = {path: node for path, node in inputs.items() if isinstance(node, dict)}
    personal = {path for path, folder in folders.items() if nesting.is_one_students(folder)}
    for path, node in inputs.items():
        name, parent = files.clean_name(path.name), _origin(path.parent)
        if isinstance(node, File):
            roster.add_file(name, node, parent)
        elif (
            path in personal
            or recognise([name])
            # As from `judge grade class/*`: the folders beside a student's are students' too.
            or (personal and not recognise(node) and not nesting.has_rival_answers(node))
        ):
            roster.add_entry(name if path.is_dir() else without_suffix(name), node, parent)
        else:
            roster.add_class(node, _origin(path))
    if not roster.found:
        raise UsageError(f"there are no submissions in {', '.join(map(str, paths))}")
    return list(roster.found.values())


def _named(path: Path) -> Path:
    return Path(os.path.abspath(path))  # without following a link, whose name is the student's


def _open(path: Path, out: Path, opened: ExitStack) -> Folder | File:
    real = path.resolve()
    try:
        if real.is_dir():
            return files.list_folder(str(real), skip=str(out))
        if real.suffix.lower() == ".zip" and not recognise([path.name]):
            return files.list_zip(opened.enter_context(real.open("rb")))
        return files.on_disk(str(real), real.stat())
    except OSError as error:
        raise UsageError(f"can't read {path}: {error.strerror}") from None
    except Refused as why:
        raise UsageError(f"{path} {why}; download it again") from None


class _Roster:
    def __init__(self, nesting: Nesting) -> None:
        self.found: dict[tuple[str, str], HandIn] = {}
        self._nesting = nesting

    def add_file(self, name: str, file: File, origin: str) -> None:
        if self._nesting.is_impersonal(name):
            origin, student = os.path.split(origin)
            self.add_entry(files.clean_name(student) or name, {name: file}, origin)
        else:
            self.add_entry(name, file, origin)

    def add_entry(self, name: str, node: Folder | File, origin: str) -> None:
        self._add_named(name, node, origin, recognise([name]).get(name))

    def add_class(self, folder: Folder, origin: str) -> None:
        uploads = recognise(folder)
        folder = {name: node for name, node in folder.items() if not _NOBODY.fullmatch(name)}
        alone = sum(isinstance(node, dict) or not node.refusal for node in folder.values()) == 1
        for name, node in folder.items():
            upload = uploads.get(name)
            if not upload and isinstance(node, dict) and self._nesting.wraps_class(node, alone):
                self.add_class(node, origin)
            else:
                self._add_named(name, node, origin, upload)

    def _add_named(
        self, name: str, node: Folder | File, origin: str, upload: Upload | None
    ) -> None:
        if upload:
            self._add_upload(upload, node)
        elif isinstance(node, File):
            self._add(Student(name=without_suffix(name), origin=origin), {name: node})
        else:
            self._add(Student(name=name, origin=origin), node)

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
            self._add(student, {upload.file: node})
        else:
            self._add(student, node if isinstance(node, dict) else {})

    def _add(self, student: Student, folder: Folder) -> None:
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


def _origin(path: Path) -> str:
    return str(path.resolve()).encode(errors="replace").decode()
