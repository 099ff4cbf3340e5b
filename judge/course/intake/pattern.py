"""The pattern of --students: a path inside an input that says where each student's work is."""

import re
from collections.abc import Callable, Iterator

from judge.course.intake.entries import Location, is_packed, own_files
from judge.course.intake.hand_in import HandIn, Student
from judge.course.intake.names import Names, without_suffix
from judge.errors import UsageError
from judge.submission.files import File, Folder

EACH_INPUT = "."
_PIECES = {"{student}": "(?P<student>.+?)", "{id}": r"(?P<id>[^\W_]+)", "*": ".*", "?": "."}
_Unpack = Callable[[Folder, str, Location], Folder]
_Students = Callable[[Folder, Location], Iterator[HandIn]]


class Pattern:
    def __init__(self, text: str, names: Names, unpack: _Unpack, students: _Students) -> None:
        """`unpack` opens an entry of a folder, and `students` reads a class. Raises UsageError."""
        self._names, self._unpack, self._students = names, unpack, students
        self._wants_folder = text.endswith("/")
        self.steps = text.removeprefix("./").strip("/").split("/")
        self._fields = sorted(re.findall(r"\{.*?\}|[{}]", text))
        if self._fields not in (["{student}"], ["{id}"], ["{id}", "{student}"]):
            raise UsageError(
                "--students takes a path with {student}, {id} or both, once each, "
                f"such as '*/hw3_{{student}}.py'; not {text!r}"
            )

    def find(
        self, folder: Folder, at: Location, steps: list[str], **known: str
    ) -> Iterator[HandIn]:
        """`steps` are those still to match, and `known` the fields that the others filled."""
        if steps == self._fields == ["{student}"] and not self._wants_folder:
            yield from self._students(folder, at)  # which knows the sites' names too
            return
        pieces = re.split(r"(\{\w+\}|[*?])", steps[0])
        step = re.compile("(?is)" + "".join(_PIECES.get(each, re.escape(each)) for each in pieces))
        for name, node in folder.items():
            stem = without_suffix(name) if isinstance(node, File) else name
            found = step.fullmatch(stem) or step.fullmatch(name)
            if not found or ((steps[1:] or self._wants_folder) and not is_packed(name, node)):
                continue
            fields = known | found.groupdict()
            is_named = len(fields) == len(self._fields)
            if is_named and (not steps[1:] or isinstance(node, File)):  # their zip stays whole
                student = Student(fields.get("student") or fields["id"], id=fields.get("id", ""))
                yield at.holding(
                    name, HandIn(student, own_files(name, node), "match of --students")
                )
            elif steps[1:]:
                # Namesakes in two sections are two people; in q1/ and q2/ they are one.
                inner = at.enter(name, is_section=not fields and not self._names.is_task(stem))
                yield from self.find(self._unpack(folder, name, at), inner, steps[1:], **fields)
