"""Gathers the hand-ins of one input, once it is settled where its students are."""

import re
from contextlib import ExitStack

from msgspec.structs import replace

from judge.course.intake.hand_in import Batch, HandIn, Student
from judge.course.intake.names import Names, without_suffix
from judge.course.intake.pattern import Pattern
from judge.course.intake.sites import recognise
from judge.errors import UsageError
from judge.submission import files
from judge.submission.files import File, Folder, Refused
from judge.submission.work import Budget, is_code, is_zip

README = re.compile(r"(readme|license)(\.md|\.txt|\.rst)?", re.IGNORECASE)


class Gatherer:
    def __init__(self, batch: Batch, names: Names, opened: ExitStack) -> None:
        self.batch, self._names, self._opened = batch, names, opened
        self._budget = Budget()
        self._found: dict[object, HandIn] = {}

    def add(self, hand_in: HandIn, origin: str, source: str, layout: str) -> None:
        hand_in = replace(hand_in, student=replace(hand_in.student, origin=origin), source=source)
        student = hand_in.student
        # Canvas and Moodle download one attempt, whose files are numbered or dated apart.
        attempt = hand_in.time if hand_in.time.clock.startswith("site") else None
        held = self._found.setdefault((student.identity, attempt), replace(hand_in, files={}))
        if held.student.name != student.name and student.site == "canvas":
            raise UsageError(
                f"{held.source} and {source} have one Canvas id and two names. Pass each download "
                "by itself, or say where the names are with --students 'PATTERN'"
            )
        if len(self._found) > len(self.batch.hand_ins):
            self.batch.hand_ins.append(held)
        held.late, held.time = held.late or hand_in.late, max(held.time, hand_in.time)
        for name, node in hand_in.files.items():
            files.add(held.files, name, node)
        if layout not in self.batch.layouts:
            self.batch.layouts.append(layout)

    def add_class(self, folder: Folder, origin: str, at: str = "") -> None:
        """Each entry is a student's. `at` is the folder's path, if that isn't `origin`."""
        uploads = recognise(folder, self._names)
        for name, node in folder.items():
            source = f"{at or origin}/{name}"
            author = self._names.author(name) if isinstance(node, File) else name
            is_paper = isinstance(node, File) and not is_code(name) and not is_zip(name)
            if upload := uploads.get(name):
                self.add(upload, origin, source, f"{upload.student.site.title()} id")
            elif README.fullmatch(name) or (is_paper and not self._names.is_personal(author)):
                self.leave_out(node, source)
            else:
                kind = "folder" if isinstance(node, dict) else "zip" if is_zip(name) else "file"
                self.add(HandIn(Student(author), own_files(name, node)), origin, source, kind)

    def add_matches(
        self,
        pattern: Pattern,
        folder: Folder,
        at: str,
        origin: str,
        depth: int,
        known: dict[str, str],
    ) -> None:
        """`known` are the fields that the first `depth` steps of the path have filled."""
        is_last = depth + 1 == len(pattern.steps)
        if (
            is_last
            and pattern.steps[depth] == "{student}"
            and not known
            and not pattern.wants_folder
        ):
            self.add_class(folder, origin, at)
            return
        for name, node in folder.items():
            is_packed, source = isinstance(node, dict) or is_zip(name), f"{at}/{name}"
            stem = name if isinstance(node, dict) else without_suffix(name)
            found = pattern.match(depth, [stem, name])
            if found is None or not (is_packed or (is_last and not pattern.wants_folder)):
                self.leave_out(node, source)
            elif is_last or (
                isinstance(node, File) and (known or found)
            ):  # a student's zip is whole
                fields = known | found
                if not fields.keys() >= pattern.fields:
                    self.leave_out(node, source)
                    continue
                student = Student(fields.get("student") or fields["id"], id=fields.get("id", ""))
                self.add(
                    HandIn(student, own_files(name, node)), origin, source, "match of --students"
                )
            else:
                # Namesakes in two sections are two people; in softmax/ and sigmoid/ they are one.
                is_section = not (known or found) and not self._names.is_task(stem)
                inside, home = self.open_section(node, source), source if is_section else origin
                self.add_matches(pattern, inside, source, home, depth + 1, known | found)

    def open_section(self, node: Folder | File, path: str) -> Folder:
        try:
            nesting = path.removeprefix(self.batch.path).lower().count(".zip/")
            return (
                node if isinstance(node, dict) else self._budget.unzip(node, nesting, self._opened)
            )
        except Refused as why:
            raise UsageError(f"{path} {why}; unpack it, and pass the folder") from None

    def leave_out(self, node: Folder | File, path: str) -> None:
        self.batch.left_out += [each for each, _ in files.walk({path: node})]


def own_files(name: str, node: Folder | File) -> Folder:
    return node if isinstance(node, dict) else {name: node}
