"""Tells a class from one student's work, and raises UsageError where both readings fit."""

import shlex
from collections import defaultdict
from collections.abc import Collection

from judge.course.intake.contents import Contents, are_rivals
from judge.course.intake.entries import README, Location
from judge.course.intake.hand_in import Batch, HandIn
from judge.course.intake.names import Names, is_numbered, is_section, is_whole_class
from judge.errors import UsageError
from judge.report.safe_text import one_line
from judge.submission.assembling import MAX_ANSWERS
from judge.submission.files import Folder
from judge.submission.work import is_code
from judge.wording import cut, listed

_ONE_STUDENT = "the work of one student", ""
_SAMPLE = 40  # entries that are enough to tell how a folder is laid out


def are_students(inputs: list[HandIn], names: Names) -> bool:
    """Whether inputs with personal names are a student's each, or else a class each."""
    entries = [Contents(each, names) for each in inputs if each.kind in ("folder", "zip")]
    files = len(inputs) - len(entries)
    if not files and all(each.is_download or _is_numbered_class(each) for each in entries):
        return False
    # The instructor chose each input, so here one that is plainly a class is enough.
    if classes := [e for e in entries if e.is_plainly_a_class] or _sections(entries, files):
        each_input = "one student's, as each input is", "."
        a_class = f"a class, with {_inside(classes[0])}, and so is each folder or zip", "{student}"
        stop = _two_ways(Location(classes[0].name, ""), each_input, a_class)
        raise UsageError(f"{stop}\nIf it is a class among students' own zips, pass it by itself.")
    return True


def is_class(folder: Folder, found: list[HandIn], at: Location, names: Names) -> bool:
    """Whether what was found in a folder is a student's each, or else all one student's."""
    if not found:
        return all(map(README.fullmatch, folder))  # of nobody
    _check_canvas(found, at, names)

    def telling_first(each: HandIn) -> tuple[bool, bool]:
        is_paper = each.kind == "file" and not any(map(is_code, each.files))
        return is_paper, bool(names.personal_part(each.student.name))

    plain = sorted((each for each in found if not each.student.site), key=telling_first)
    entries = [Contents(each, names) for each in plain[:_SAMPLE]]
    uploads, is_owned = len(found) - len(plain), bool(_owners(at, names))
    a_class = f"a class, with {_some([each.student.name for each in found])}", "{student}"
    if sections := _sections(entries, uploads):
        further_in = f"several sections, with {_inside(sections[0])}", "*/{student}"
        raise _two_ways(at, a_class, further_in)
    if all(each.person for each in entries if each.has_code):
        if uploads > len(plain) or _has_classmates(entries):
            return True
        if not is_owned and (any(map(is_whole_class, at.names)) or len(folder) == len(found) == 1):
            return True
    if not uploads and _is_one_students(entries, is_owned, names):
        return False
    raise _two_ways(at, _ONE_STUDENT, a_class)


def is_students_name(wrapper: str, at: Location, names: Names) -> bool:
    """Whether one student's work goes by the name of this folder, which is alone in another."""
    owners = _owners(at, names)
    if names.person(wrapper) in ("", *owners):
        return False
    if owners:
        raise _two_ways(at, _ONE_STUDENT, (f"a class of one, {_some([wrapper])}", "{student}"))
    return True


def may_be_drafts(batch: Batch) -> bool:
    """Whether a class is so small and plain that only its names say that it is one."""
    students = [each.student for each in batch.hand_ins]
    is_small = batch.is_whole and 1 < len(students) <= MAX_ANSWERS and not is_section(batch.path)
    return is_small and not any(each.id or is_numbered(each.name) for each in students)


def strangers_or_drafts(batch: Batch) -> UsageError:
    new = _some([each.student.name for each in batch.hand_ins])
    wrappers = batch.hand_ins[0].source.removeprefix(f"{batch.path}/").split("/")[:-1]
    at = Location(batch.path, batch.path, tuple(wrappers))
    return _two_ways(at, _ONE_STUDENT, (f"more students, {new}", "{student}"))


def _owners(at: Location, names: Names) -> set[str]:
    return {names.person(name) for name in at.names} - {""}


def _has_classmates(entries: list[Contents]) -> bool:
    defines: dict[str, set[str]] = defaultdict(set)
    for each in entries:
        defines[each.person] |= each.defines
    return are_rivals(defines.values())


def _is_one_students(entries: list[Contents], is_owned: bool, names: Names) -> bool:
    answers = [each for each in entries if each.defines]
    personal = [each for each in entries if each.person]
    parts = (part for each in answers for path in each.answers for part in path.split("/"))
    if any(each.person for each in answers) or any(map(names.person, parts)):
        [package, *others] = answers
        is_package = "__init__.py" in package.paths or personal in ([], [package])
        has_script = any(each.kind == "file" and not each.person for each in entries)
        return package.kind == "folder" and is_package and has_script and not others
    if answers and is_owned:
        return len(answers) <= MAX_ANSWERS
    # With no owner's name, hw_1.py and hw_2.py may be two people's work.
    return not personal and not are_rivals(each.defines for each in answers)


def _sections(entries: list[Contents], unread: int = 0) -> list[Contents]:
    """Those that look like classes, unless they are few enough to be students with drafts."""
    classes = [each for each in entries if each.is_like_a_class]
    others = unread + sum(bool(e.defines) or e.kind != "file" for e in entries) - len(classes)
    # One that has more answers than a student would have graded counts twice.
    plain = sum(e.is_plainly_a_class + (len(e.peers) > MAX_ANSWERS) for e in classes)
    return classes if len(classes) > others or plain >= others else []


def _is_numbered_class(entry: Contents) -> bool:
    return entry.is_like_a_class and all(map(is_numbered, entry.peers))


def _check_canvas(found: list[HandIn], at: Location, names: Names) -> None:
    """`CS_101_20251001_ana.py` and `CS_101_20251002_bo.py` only look like Canvas's names."""
    uploads = [each for each in found if each.student.site == "canvas"]
    who = {each.student.name for each in uploads}
    if len(who) == 1 and who != {"anon"}:
        for entry in _sections([Contents(each, names) for each in uploads if len(each.files) > 1]):
            a_class = f"a class, with {_some(entry.peers)}", f"{entry.name}_*_*_{{student}}"
            raise _two_ways(at, ("a download from Canvas", "{student}"), a_class)


def _two_ways(at: Location, *readings: tuple[str, str]) -> UsageError:
    """Each reading comes with the pattern that picks it, or with none for one student's work."""
    lines = [f"{one_line('/'.join(at.names))} can be read in two ways. Say which is meant:"]
    for meaning, pattern in readings:
        students = f"--students {shlex.quote('/'.join((*at.steps, pattern)))}"
        lines += [f"  {students if pattern else '--as STUDENT'}", f"      if it is {meaning}"]
    return UsageError("\n".join(lines))


def _inside(entry: Contents) -> str:
    return "a site's names" if entry.is_download else _some(entry.peers)


def _some(names: Collection[str]) -> str:
    shown = [one_line(cut(name, 24)) for name in names]
    return listed([*shown[:2], "others"] if len(shown) > 3 else shown)
