"""How Canvas, Moodle and Blackboard name the entries of a bulk download."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import takewhile

from msgspec.structs import replace

from judge.course.intake.hand_in import HandIn, Student, Time
from judge.course.intake.names import Names
from judge.submission.files import File, Folder, Refused, walk

_MOODLE = re.compile(r"(?s)(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
_GROUP = re.compile(r"(?i)\b(team|group|groupe|gruppe|grupo|gruppo|groep|[eé]quipe|equipo)(\b|\d)")
_BLACKBOARD = re.compile(
    r"(?s)(?P<id>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_FILE = r"_(?:(?P<attachment>[1-9]\d{0,14})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
# A group's name may end in a number, and a file's may start with one. Ids are the longer.
_CANVAS = re.compile(
    r"(?s)(?P<name>.*?(?:(?:team|group)_\d+|_\d\d?(?=_\d{3,}_\d{5,}_))?)"
    r"(?P<late>_LATE|_late)?_(?P<id>\d+)" + _FILE
)
_ANONYMOUS = re.compile(r"(?s)(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^\W_]+)" + _FILE)

_Found = Iterator[tuple[str, HandIn]]


def recognise(folder: Folder, names: Names) -> dict[str, HandIn]:
    """Those of a folder's entries that a course site named."""
    return dict([*_canvas(folder, names), *_blackboard(folder), *_moodle(folder)])


def _canvas(folder: Folder, names: Names) -> _Found:
    matches = [m for name in folder if (m := _ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name))]
    matches = [found for found in matches if _is_from_canvas(found, names)]
    if len({found["id"] for found in matches}) == 1 < len({found["name"] for found in matches}):
        return  # ana_101_1_hw.py and bo_101_2_hw.py
    for found in matches:
        node, attachment = folder[found.string], int(found["attachment"] or 0)
        node = replace(node, attempt=attachment) if isinstance(node, File) else node
        student, time = (
            Student(found["name"], "canvas", found["id"]),
            Time("attachment", attachment),
        )
        files = {found["file"] or found["entry"]: node}
        yield found.string, HandIn(student, files, "Canvas id", time=time, late=bool(found["late"]))


def _is_from_canvas(found: re.Match[str], names: Names) -> bool:
    """`hw_1_2_ana.py` and `ana_2025_10_hw.py` are not."""
    is_date = re.fullmatch(r"20\d\d \d\d?", f"{found['id']} {found['attachment']}")
    return names.is_personal(found["name"]) and not is_date


def _moodle(folder: Folder) -> _Found:
    matches = [m for name in folder if "_assignsub" in name and (m := _MOODLE.fullmatch(name))]
    # An assignment is handed in by groups or by none, so one name tells for all.
    is_group = any(not found["id"] or is_group_name(found["name"]) for found in matches)
    for found in matches:
        node, name = folder[found.string], found["name"]
        files = node if isinstance(node, dict) and not found["file"] else {found["file"]: node}
        student = Student(name or found["id"], "moodle", found["id"] or "0", is_group=is_group)
        # The date of an uploaded zip says more than those inside it.
        date = max((file.date for _, file in walk(files)), default=0)
        yield (
            found.string,
            HandIn(student, files, "Moodle id", time=Time("file", date) if date else Time()),
        )


def is_group_name(name: str) -> bool:
    return bool(_GROUP.search(name))


def _blackboard(folder: Folder) -> _Found:
    matches = [m for name in folder if "_attempt_" in name and (m := _BLACKBOARD.fullmatch(name))]
    # The assignment and the user name may both hold underscores, but only the first is shared.
    columns = zip(*(found["id"].split("_")[:-1] for found in matches), strict=False)
    start = sum(len(words[0]) + 1 for words in takewhile(lambda w: len(set(w)) == 1, columns))
    for found in [found for found in matches if not found["file"]][:1]:
        if user := _user_in_receipt(folder[found.string]):
            start = len(found["id"].removesuffix(user)) if found["id"].endswith(user) else start
    for found in matches:
        with suppress(ValueError):  # no such day
            time = blackboard_time(found["time"].replace("-", ""))
            student = Student(found["id"][start:], "blackboard", found["id"])
            files = {found["file"]: folder[found.string]} if found["file"] else {}
            yield found.string, HandIn(student, files, "Blackboard user", time=time)


def blackboard_time(digits: str) -> Time:
    return Time("site-local", datetime.strptime(f"{digits}Z", "%Y%m%d%H%M%S%z").timestamp())


def _user_in_receipt(receipt: Folder | File) -> str:
    with suppress(Refused):
        text = receipt.read(1 << 20) if isinstance(receipt, File) else b""
        if found := re.match(r".*\((.+)\)\s*$", text[:300].decode(errors="replace"), re.MULTILINE):
            return found[1]
    return ""
