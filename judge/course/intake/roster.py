"""Works out who handed in what, from files, folders and zips as they come."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.course.intake.nesting import Nesting, without_suffix
from judge.course.intake.sites import Upload, recognise
from judge.course.intake.student import Student
from judge.errors import UsageError
from judge.submission import files
from judge.submission.files import File, Folder, Refused
from judge.submission.work import MAX_ZIP_BYTES, unzip

_NOBODY = re.compile(r"(readme|license)(\.md|\.txt|\.rst)?", re.IGNORECASE)


class HandIn(Struct):
    student: Student
    attempts: dict[int, Folder]
    """There is only one, except in Blackboard's download."""
    loose: bool = False
    """Whether the files were named one by one, and so may not be all of the student's."""


def read_roster(
    paths: Sequence[Path], functions: Mapping[str, str], out: Path, opened: ExitStack
) -> list[HandIn]:
    """`functions` are the problems', by slug. Zips stay open in `opened`. Raises UsageError."""
    inputs = {_named(path): _open(path, out, opened) for path in paths}
    nesting = Nesting(functions)
    nesting.learn_names([n if isinstance(n, dict) else {p.name: n} for p, n in inputs.items()])
    roster = _Roster(nesting)
    roster.add_files({path: node for path, node in inputs.items() if isinstance(node, File)})
    roster.add_folders({path: node for path, node in inputs.items() if isinstance(node, dict)})
    if paths and not roster.found:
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

    def add_files(self, given: dict[Path, File]) -> None:
        folders: dict[Path, Folder] = {}
        for path, file in given.items():
            files.add(folders.setdefault(path.parent, {}), files.clean_name(path.name), file)
        for path, folder in folders.items():
            if self._nesting.is_one_students(folder):
                self._add_entry(path.name, folder, path.parent)
            else:
                self._add_class(folder, _origin(path))
        for hand_in in self.found.values():
            hand_in.loose = True

    def add_folders(self, given: dict[Path, Folder]) -> None:
        personal = {path for path, folder in given.items() if self._nesting.is_one_students(folder)}
        for path, folder in given.items():
            if (
                path in personal
                or recognise([path.name])
                # As from `judge grade class/*`: the folders beside a student's are students' too.
                or (
                    personal
                    and not recognise(folder)
                    and not self._nesting.has_rival_answers(folder)
                )
            ):
                name = path.name if path.is_dir() else without_suffix(path.name)
                self._add_entry(name, folder, path.parent)
            else:
                self._add_class(folder, _origin(path))

    def _add_entry(self, name: str, folder: Folder, parent: Path) -> None:
        name = files.clean_name(name)
        if upload := recognise([name]).get(name):
            self._add_upload(upload, folder, _origin(parent))
        else:
            self._add_named(name, folder, _origin(parent))

    def _add_class(self, folder: Folder, origin: str) -> None:
        uploads = recognise(folder)
        folder = {name: node for name, node in folder.items() if not _NOBODY.fullmatch(name)}
        alone = sum(isinstance(node, dict) or not node.refusal for node in folder.values()) == 1
        for name, node in folder.items():
            upload = uploads.get(name)
            if upload:
                self._add_upload(upload, node, origin)
            elif isinstance(node, dict) and self._nesting.wraps_class(node, alone):
                self._add_class(node, origin)
            elif part := self._part_of_class(name, node):
                self._add_class(part, f"{origin}/{name}")
            else:
                self._add_named(name, node, origin)

    def _part_of_class(self, name: str, node: Folder | File) -> Folder | None:
        """A section's folder, or the contents of a course site's zip that was left here."""
        if isinstance(node, dict):
            return node if self._nesting.is_section(name, node) else None
        if name.lower().endswith(".zip"):
            with suppress(Refused):
                if self._nesting.is_download(inside := unzip(node.read(MAX_ZIP_BYTES))):
                    return inside
        return None

    def _add_named(self, name: str, node: Folder | File, origin: str) -> None:
        if isinstance(node, File):
            self._add(Student(name=self._nesting.author(name), origin=origin), {name: node})
        else:
            self._add(Student(name=name, origin=origin), node)

    def _add_upload(self, upload: Upload, node: Folder | File, origin: str) -> None:
        student = Student(
            name=upload.name or upload.id,
            site=upload.site,
            id=upload.id,
            origin=origin,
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
        attempt = held.attempts.setdefault(student.attempt * (student.site == "blackboard"), {})
        if len(held.attempts) > 1:
            held.student.notes = ["There is more than one attempt. The latest was graded."]
        held.student.late |= student.late
        held.student.attempt = max(held.student.attempt, student.attempt)
        for name, node in folder.items():
            files.add(attempt, name, node)


def _origin(path: Path) -> str:
    return str(path.resolve()).encode(errors="replace").decode()
