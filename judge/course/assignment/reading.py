"""Reads an assignment file, and reports all of its faults at once, each with its line."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.course.assignment import notation
from judge.course.assignment.deadline import Clock, Deadline, Extension, Span
from judge.course.assignment.file_format import AssignmentFile
from judge.course.assignment.marks import read_marks
from judge.course.assignment.model import Assignment, Override, Personal, default_name
from judge.course.assignment.selection import Selection
from judge.course.roster.reading import read_roster
from judge.course.store.tracks import Settled
from judge.errors import Invalid, UsageError, trying_to
from judge.problem.entry import Entry
from judge.problem.paths import SUFFIXES
from judge.problem.yaml_files.document import Document, choices
from judge.problem.yaml_files.reader import MAX_BYTES, read_yaml
from judge.problem.yaml_files.structure import drop_faults
from judge.report.model import MAX_SCORE
from judge.wording import number

_OVERRIDE_KEYS = ("total", "submitted", "why")


def read_assignment(
    path: Path, settled: Settled | None = None, untrusted: Sequence[Path] = ()
) -> Assignment:
    """`settled` is what its output folder holds. Raises UsageError."""
    document, file = _read_file(path)
    selection = Selection(untrusted, settled, path.parent)
    entries, problems = _problems(document, file, selection, path.parent)
    for part in file.manual:
        if part in problems or part.lower() in (*_OVERRIDE_KEYS, "student", "id"):
            document.report(("manual", part), f"{part!r} means something else here; rename it")
    if file.marks and not file.manual:
        document.report(("marks",), "say what the marked parts are worth, under manual")
    clock = Clock()
    with document.at("timezone"):
        clock = notation.clock_of(file.timezone)
    deadline = _deadline(document, file, clock)
    extensions = list(_extensions(document, file, clock, deadline))
    # A problem that wasn't found would make each of its overrides seem wrong too.
    worth = None if document.has_faults else problems | file.manual
    overrides = [
        Personal(name, "", where, _override(document, file, name, worth, clock))
        for name, where in _places(document, "overrides", file.overrides)
    ]
    roster, marks = (name and path.parent / name for name in (file.roster, file.marks))
    for key, named in ("roster", roster), ("marks", marks):
        if named and not named.is_file():
            document.report((key,), f"there is no file {named}")
    document.raise_faults()
    notes = selection.notes(problems)
    if deadline and not file.timezone:
        notes.append(f"{path.name} has no timezone, so its times are read in this machine's.")
    return Assignment(
        name=file.name or default_name(entries),
        entries=entries,
        problems=problems,
        manual=file.manual,
        tracks=selection.tracks,
        file=path,
        private=[each for each in (path, roster, marks) if each],
        roster=read_roster(roster) if roster else None,
        deadline=deadline,
        counts=file.counts,
        extensions=extensions,
        overrides=overrides,
        marks=list(read_marks(marks, file.manual)) if marks else [],
        notes=notes,
    )


def _read_file(path: Path) -> tuple[Document, AssignmentFile]:
    with trying_to(f"read {path}"), open(path, "rb") as stream:
        document = read_yaml(stream.read(MAX_BYTES + 1), str(path), text_keys=True)
    if type(document.data) is dict:  # `overrides:` with nothing under it yet
        document.data = {key: value for key, value in document.data.items() if value is not None}
    if not drop_faults(document, AssignmentFile):
        document.raise_faults()
    return document, msgspec.convert(document.data, AssignmentFile)


def _problems(
    document: Document, file: AssignmentFile, selection: Selection, home: Path
) -> tuple[list[Entry], dict[str, float]]:
    """A track's problems share its points equally."""
    entries: list[Entry] = []
    problems: dict[str, float] = {}
    points = file.problems if isinstance(file.problems, dict) else {}
    for place, name in enumerate(file.problems):
        with document.at("problems", name if points else place):
            try:
                found = selection.entries(
                    [home / name if name.lower().endswith(SUFFIXES) else name]
                )
            except UsageError as error:
                raise Invalid(str(error)) from None
            for entry in found:
                if entry.slug in problems:
                    raise Invalid(f"{entry.slug} is named twice; keep one")
                problems[entry.slug] = points[name] / len(found) if points else MAX_SCORE
            entries += found
    return entries, problems


def _deadline(document: Document, file: AssignmentFile, clock: Clock) -> Deadline | None:
    if file.due is None:
        for key in ("late", "extensions"):
            if getattr(file, key):
                document.report((key,), "this needs a deadline; add one, as due: 2027-02-01 23:59")
        return None
    deadline = Deadline(0, clock)
    with document.at("due"):
        deadline = Deadline(notation.moment_of(file.due, clock), clock)
    readers = {
        "per_day": notation.share_of,
        "flat": notation.share_of,
        "grace": notation.span_of,
        "limit": notation.span_of,
    }
    for key, read in readers.items():
        if (text := getattr(file.late, key, None)) is not None:
            with document.at("late", key):
                deadline = replace(deadline, **{key: read(text)})
    return deadline


def _extensions(
    document: Document, file: AssignmentFile, clock: Clock, deadline: Deadline | None
) -> Iterator[Personal[Extension]]:
    for name, where in _places(document, "extensions", file.extensions):
        with document.at("extensions", name):
            extension = notation.extension_of(file.extensions[name], clock)
            if deadline and not isinstance(extension, Span) and extension < deadline.due:
                raise Invalid(f"this is before the deadline of {clock.text(deadline.due)}")
            yield Personal(name, "", where, extension)


def _override(
    document: Document,
    file: AssignmentFile,
    name: str,
    worth: dict[str, float] | None,
    clock: Clock,
) -> Override:
    given, override = file.overrides[name], Override()
    for key, value in given.items():
        with document.at("overrides", name, key):
            if key == "why":
                override = replace(override, why=str(value))
            elif key == "submitted" and file.due is None:
                raise Invalid("this needs a deadline; add one, as due: 2027-02-01 23:59")
            elif key == "submitted":
                override = replace(override, submitted=notation.moment_of(value, clock))
            elif isinstance(value, str) and (key == "total" or key in (worth or ())):
                raise Invalid("expected points, as a number such as 7.5")
            elif isinstance(value, float) and not 0 <= value < 1e7:
                raise Invalid("expected points, at least 0")
            elif key == "total":
                override = replace(override, total=float(value))
            elif worth and key not in worth:
                raise Invalid(
                    f"there is no part {key!r}; {choices(key, [*worth, *_OVERRIDE_KEYS])}"
                )
            elif worth and float(value) > round(worth[key], 2):
                raise Invalid(f"{key} is worth {number(worth[key])}; for extra credit, set total")
            elif worth:
                override = replace(override, points=override.points | {key: float(value)})
    if given.keys() <= {"why"}:
        document.report(("overrides", name), "this changes nothing; add a part's points, or total")
    return override


def _places(document: Document, key: str, names: Collection[str]) -> list[tuple[str, str]]:
    """Each of the names under this key, with its file and line."""
    if not names:
        return []
    heading, mapping = document.nodes((key,))
    nodes = {node.value: node for node, _ in mapping.value}
    lines = {name: nodes.get(name, heading).start_mark.line + 1 for name in names}
    return [(name, f"{document.file}:{line}") for name, line in lines.items()]
