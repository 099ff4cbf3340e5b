"""How Canvas, Moodle and Blackboard name the entries of a bulk download."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Literal

from msgspec import Struct

Site = Literal["canvas", "moodle", "blackboard", ""]

TASK_WORD = re.compile(
    r"(my_?)?(solution|submission|answer|main|hw|homework|assignment|lab)s?_?\d*"
)
_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL)
_BLACKBOARD = re.compile(
    r"(?P<id>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.DOTALL
)
_CANVAS_FILE = r"_(?:(?P<attachment>[1-9]\d{0,17})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_CANVAS = re.compile(r"(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+)" + _CANVAS_FILE, re.DOTALL)
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^\W_]+)" + _CANVAS_FILE, re.DOTALL)


class Upload(Struct, frozen=True):
    site: Site
    id: str
    name: str
    file: str
    """What the student called it. Empty for the site's own folder or receipt."""
    attempt: int = 0
    late: bool = False


def recognise(names: Iterable[str]) -> dict[str, Upload]:
    """Those of one folder's names that a course site made."""
    moodle, blackboard, canvas = {}, {}, {}
    for name in names:
        if "_assignsubmission_" in name and (found := _MOODLE.fullmatch(name)):
            moodle[name] = Upload("moodle", found["id"], found["name"], found["file"])
        elif "_attempt_" in name and (found := _BLACKBOARD.fullmatch(name)):
            blackboard[name] = found
        elif found := _ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name):
            file, attempt = found["file"] or found["entry"], int(found["attachment"] or 0)
            late = bool(found["late"])
            canvas[name] = Upload("canvas", found["id"], found["name"], file, attempt, late)
    return moodle | _from_blackboard(blackboard) | (canvas if _is_canvas(canvas) else {})


def _from_blackboard(matches: dict[str, re.Match[str]]) -> dict[str, Upload]:
    # The assignment and the user name may both hold underscores, but only the first is shared.
    columns = zip(*(found["id"].split("_")[:-1] for found in matches.values()), strict=False)
    start = sum(len(words[0]) + 1 for words in takewhile(lambda w: len(set(w)) == 1, columns))
    return {
        name: Upload(
            "blackboard",
            found["id"],
            found["id"][start:],
            found["file"] or "",
            int(found["time"].replace("-", "")),
        )
        for name, found in matches.items()
    }


def _is_canvas(uploads: dict[str, Upload]) -> bool:
    """Names such as `ada_2025_01_hw.py` and `hw_1_2_ada.py` only look like its own."""
    ids = {upload.id for upload in uploads.values()}
    people = {(upload.id, upload.name) for upload in uploads.values()}
    attachments = {(upload.id, upload.attempt) for upload in uploads.values()}
    names = {upload.name.lower() for upload in uploads.values()}
    if len(names) == 1 and TASK_WORD.fullmatch(names.pop()):
        return False
    return len(people) == len(ids) and not len(attachments) == 1 < len(uploads)
