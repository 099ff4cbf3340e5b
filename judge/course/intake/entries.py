"""Gives each entry of a class's folder to its student."""

import os
import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from judge.course.intake.hand_in import HandIn, Student
from judge.course.intake.names import Names
from judge.course.intake.sites import recognise
from judge.errors import UsageError
from judge.submission.files import File, Folder, add
from judge.submission.work import is_code, is_zip

README = re.compile(r"(readme|license)(\.md|\.txt|\.rst)?", re.IGNORECASE)


class Location(Struct, frozen=True):
    """A folder in an input."""

    root: str
    origin: str
    """The input's path with any section's name, but with no wrapper's."""
    steps: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        return "/".join((self.root, *self.steps))

    @property
    def names(self) -> tuple[str, ...]:
        return os.path.basename(self.root), *self.steps

    def enter(self, name: str, is_section: bool = False) -> "Location":
        origin = f"{self.origin}/{name}" if is_section else self.origin
        return Location(self.root, origin, (*self.steps, name))

    def holding(self, name: str, hand_in: HandIn) -> HandIn:
        student = replace(hand_in.student, origin=self.origin)
        return replace(hand_in, student=student, source=f"{self.path}/{name}")


def each_entry(folder: Folder, at: Location, names: Names) -> Iterator[HandIn]:
    """A README is nobody's, and so is a paper with no one's name, such as `report.pdf`."""
    uploads = recognise(folder, names)
    for name, node in folder.items():
        author = names.author(name) if isinstance(node, File) else name
        if name in uploads:
            yield at.holding(name, uploads[name])
        elif is_packed(name, node):
            kind = "folder" if isinstance(node, dict) else "zip"
            yield at.holding(name, HandIn(Student(author), own_files(name, node), kind))
        elif is_code(name) or names.personal_part(author):
            yield at.holding(name, HandIn(Student(author), {name: node}, "file"))


def merged(hand_ins: Iterable[HandIn]) -> list[HandIn]:
    """One for each student, or for each of their attempts where the site gives its time."""
    found: dict[object, HandIn] = {}
    for each in hand_ins:
        attempt = each.time if each.time.clock in ("site", "site-local") else None
        held = found.setdefault((each.student.identity, attempt), replace(each, files={}))
        if held.student.name != each.student.name and each.student.site == "canvas":
            raise UsageError(
                f"{held.source} and {each.source} have one Canvas id and two names. Pass each "
                "download by itself, or say where the names are with --students 'PATTERN'"
            )
        held.late, held.time = held.late or each.late, max(held.time, each.time)
        for name, node in each.files.items():
            add(held.files, name, node)
    return list(found.values())


def own_files(name: str, node: Folder | File) -> Folder:
    return node if isinstance(node, dict) else {name: node}


def is_packed(name: str, node: Folder | File) -> bool:
    return isinstance(node, dict) or is_zip(name)
