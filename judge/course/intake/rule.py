"""Tells a class from one student's work, and raises UsageError where both readings fit."""

import os
import shlex
from collections.abc import Collection

from judge.course.intake.entries import README, Place
from judge.course.intake.names import Names, holds_students, is_numbered
from judge.course.intake.sites import recognise
from judge.course.intake.sketch import Entry, sketch
from judge.errors import UsageError
from judge.report.safe_text import one_line
from judge.submission.assembling import MAX_ANSWERS
from judge.submission.files import Folder
from judge.submission.work import is_zip
from judge.wording import cut, listed


def is_class(folder: Folder, at: Place, names: Names, sections: Collection[str] = ()) -> bool:
    _check_canvas(folder, at, names)
    known = [Entry(name, is_packed=True) for name in [*recognise(folder, names), *sections]]
    skipped = {*(each.name for each in known), *filter(README.fullmatch, folder)}
    entries = sketch({name: node for name, node in folder.items() if name not in skipped}, names)
    if not known and not entries:
        return True  # of nobody
    a_class = f"a class, with {_some(known + entries)}", "{student}"
    if inner := _inner_class(known + entries):
        deeper = f"several sections, with {_some(inner.answers)}", "*/{student}"
        raise _two_ways(at, a_class, deeper)
    answers = [each for each in entries if each.defines]
    if _are_personal(answers) and (known or _are_rivals(answers)):
        return True
    if not known and _is_one_students(entries, at, names):
        return False
    if not known and _is_small_class(entries, at, names):
        return True
    raise _two_ways(at, ("the work of one student", ""), a_class)


def are_students(parents: list[Folder], names: Names) -> bool:
    """Whether the folders and zips that were passed from these are a student's each."""
    sketches = [sketch(folder, names) for folder in parents]
    inputs = [each for entries in sketches for each in entries]
    have_ids = all(a.is_upload or is_numbered(a.name) for each in inputs for a in each.answers)
    if have_ids and all(map(_is_like_a_class, inputs)):
        return False
    for entries in sketches:
        # The instructor chose each input, so here one that is plainly a class is enough.
        if inner := next(filter(_is_plainly_a_class, entries), None) or _inner_class(entries):
            each_input = "one student's, as each input is", "."
            a_class = f"a class, with {_some(inner.answers)}; then pass no student's own beside it"
            raise _two_ways(Place(inner.name, ""), each_input, (a_class, "{student}"))
    return True


def _is_one_students(entries: list[Entry], at: Place, names: Names) -> bool:
    """Whether each answer is named for the task, or is a package."""
    answers = [each for each in entries if each.defines]
    personal = [each for each in entries if each.is_personal]
    if named := [each for each in answers if each.is_personal]:
        is_lone_folder = personal == named[:1] and named[0].is_packed
        are_packages = is_lone_folder or all(_is_package(each, entries) for each in named)
        return are_packages and _is_project(entries) and not _are_rivals(answers)
    if answers and _is_owned(at, names):
        return len(answers) <= MAX_ANSWERS
    # With no owner's name, hw_1.py and hw_2.py may be two people's work.
    return not personal and not _are_rivals(answers)


def _is_small_class(entries: list[Entry], at: Place, names: Names) -> bool:
    """With one answer or none only the names can tell, and `layers.py` looks like a person's."""
    answers = [each for each in entries if each.defines]
    if entries[1:] and at.steps and _is_owned(at, names) and not holds_students(at.path):
        return False
    if len(answers) != 1:
        return not answers
    is_own_zip = is_zip(at.path) and names.is_person(at.path)
    is_package = len(entries) > 1 and _is_package(answers[0], entries)
    return not (is_own_zip or is_package or _is_project(entries))


def _is_owned(at: Place, names: Names) -> bool:
    return any(map(names.is_person, [at.root, *at.steps]))


def _is_project(entries: list[Entry]) -> bool:
    return any(each.is_imported or not each.is_personal for each in entries)


def _is_package(entry: Entry, entries: list[Entry]) -> bool:
    """A student's own folder may have an `__init__.py` too, but it has others beside it."""
    folders = [each for each in entries if each.is_personal and each.is_packed]
    return entry.has_init and (entry.is_imported or folders == [entry])


def _inner_class(entries: list[Entry]) -> Entry | None:
    """The largest entry that looks like a class itself, if half of them do."""
    voters = sorted((e for e in entries if e.defines or e.is_packed), key=lambda e: len(e.answers))
    classes = list(filter(_is_like_a_class, voters))
    # One that has more answers than a student would have graded counts twice.
    votes = len(classes) + sum(len(each.answers) > MAX_ANSWERS for each in classes)
    if classes and votes >= len(voters) - len(classes):
        return classes[-1]
    # Sections that each hold a solution too look like students' drafts, so it takes most of them.
    mixed = [each for each in voters if _are_rivals([a for a in each.answers if a.is_personal])]
    return mixed[-1] if 2 * len(mixed) > len(voters) else None


def _is_plainly_a_class(entry: Entry) -> bool:
    is_download = len(entry.answers) > 1 and all(each.is_upload for each in entry.answers)
    return is_download or sum(each.is_personal for each in entry.answers) > MAX_ANSWERS


def _is_like_a_class(entry: Entry) -> bool:
    plain = [each for each in entry.answers if not each.is_upload]
    if not plain:
        return bool(entry.answers)
    return _is_plainly_a_class(entry) or (_are_personal(plain) and _are_rivals(plain))


def _check_canvas(folder: Folder, at: Place, names: Names) -> None:
    """`CS_101_20251001_ana.py` and `CS_101_20251002_bo.py` only look like Canvas's names."""
    uploads = [each for each in recognise(folder, names).values() if each.student.site == "canvas"]
    who, ids = {each.student.name for each in uploads}, {each.student.id for each in uploads}
    if len(who) == 1 and who != {"anon"} and len(ids) < len(uploads):
        entries = sketch({name: node for u in uploads for name, node in u.files.items()}, names)
        if _are_rivals(named := [each for each in entries if each.is_personal]):
            a_class = f"a class, with {_some(named)}", f"{who.pop()}_*_*_{{student}}"
            raise _two_ways(at, ("a download from Canvas", "{student}"), a_class)


def _are_personal(entries: list[Entry]) -> bool:
    return all(each.is_personal for each in entries)


def _are_rivals(entries: list[Entry]) -> bool:
    """Whether two of them answer the same problem."""
    defined = [name for entry in entries for name in entry.defines]
    return len(set(defined)) < len(defined)


def _two_ways(at: Place, *readings: tuple[str, str]) -> UsageError:
    """Each reading comes with the pattern that picks it, or with none for one student's work."""
    lines = [f"{one_line(os.path.basename(at.path))} can be read in two ways. Say which is meant:"]
    for meaning, pattern in readings:
        students = f"--students {shlex.quote('/'.join((*at.steps, pattern)))}"
        lines += [f"  {students if pattern else '--as STUDENT'}", f"      if it is {meaning}"]
    return UsageError("\n".join(lines))


def _some(entries: list[Entry]) -> str:
    names = [one_line(cut(entry.name, 24)) for entry in entries]
    return listed([*names[:2], "others"] if len(names) > 3 else names)
