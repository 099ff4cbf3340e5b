"""How Canvas, Moodle and Blackboard name the entries of a bulk download."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from judge.course.intake.hand_in import HandIn, Student, Time
from judge.course.intake.names import Names
from judge.submission.files import File, Folder, Refused, walk

_MOODLE_MARK = "_assignsubmission_"
_MOODLE = re.compile(r"(?s)(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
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
_DATE = re.compile(r"20\d\d_\d\d?")

_Found = Iterator[tuple[str, HandIn]]


def recognise(folder: Folder, names: Names) -> dict[str, HandIn]:
    """Those of a folder's entries that a course site named."""
    sites: list[Callable[[Folder], _Found]] = [_moodle, _blackboard, partial(_canvas, names=names)]
    found: dict[str, HandIn] = {}
    # The commonest goes first, since a student may name a file as another site would.
    for site in sorted(sites, key=lambda site: -len(list(site(folder)))):
        found |= site({name: node for name, node in folder.items() if name not in found})
    return found


def _canvas(folder: Folder, names: Names) -> _Found:
    matches = [m for name in folder if (m := _ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name))]
    matches = [m for m in matches if not _DATE.fullmatch(f"{m['id']}_{m['attachment']}")]
    people, ids = {found["name"] for found in matches}, {found["id"] for found in matches}
    if len(ids) == 1 < len(people) or not any(names.personal_part(n) or not n for n in people):
        return  # ana_101_1_hw.py and bo_101_2_hw.py; hw_1_2_ana.py
    for found in matches:
        node, attachment = folder[found.string], int(found["attachment"] or 0)
        node = replace(node, attempt=attachment) if isinstance(node, File) else node
        student = Student(found["name"] or found["id"], "canvas", found["id"])
        files, time = {found["file"] or found["entry"]: node}, Time("attachment", attachment)
        yield found.string, HandIn(student, files, "Canvas id", time=time, late=bool(found["late"]))


def attachment_for_feedback(hand_in: HandIn) -> str:
    """As `ID_NAME`. Canvas shows feedback under that name, so a text file is the best."""
    uploads = [
        (name.lower().endswith((".py", ".txt", ".md")), name.lower().endswith(".ipynb"), name, node)
        for name, node in hand_in.files.items()
        if isinstance(node, File) and node.attempt
    ]
    if not uploads:
        return ""
    *_, name, file = max(uploads)
    return f"{file.attempt}_{name}"


def _moodle(folder: Folder) -> _Found:
    matches = [m for name in folder if _MOODLE_MARK in name and (m := _MOODLE.fullmatch(name))]
    for found in matches:
        node, name = folder[found.string], found["name"]
        files = node if isinstance(node, dict) and not found["file"] else {found["file"]: node}
        student = Student(name or found["id"], "moodle", found["id"] or "0")
        # The date of an uploaded zip says more than those inside it.
        date = max((file.date for _, file in walk(files)), default=0)
        yield (
            found.string,
            HandIn(student, files, "Moodle id", time=Time("file", date) if date else Time()),
        )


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
