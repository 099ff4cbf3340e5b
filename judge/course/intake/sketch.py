"""Looks into a folder just far enough to say which of its entries answer which problems."""

import os
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from judge.course.intake.entries import is_packed
from judge.course.intake.names import Names
from judge.course.intake.sites import recognise
from judge.submission.files import File, Folder
from judge.submission.references import Mentions
from judge.submission.work import claims, is_code, read_work

_SAMPLE = 40  # entries that are enough to tell how a folder is laid out


class Entry(Struct):
    """The files, folder or zip of one name."""

    name: str
    is_personal: bool = True
    is_upload: bool = False
    is_packed: bool = False
    has_init: bool = False
    is_imported: bool = False
    """By an answer beside it, or by any file if it is a folder."""
    defines: set[str] = set()
    answers: list["Entry"] = []
    """Its own entries that answer a problem, through any folder that is alone in another."""


def sketch(folder: Folder, names: Names) -> list[Entry]:
    """Each entry is read as one student's work would be, within the same budget."""

    def telling_first(name: str) -> tuple[bool, bool]:
        may_answer = is_code(name) or is_packed(name, folder[name])
        return not may_answer, names.is_personal(names.author(name))

    entries: dict[str, Entry] = {}
    imported: set[str] = set()
    for name in sorted(folder, key=telling_first)[:_SAMPLE]:
        author = name if isinstance(folder[name], dict) else names.author(name)
        entry = entries.setdefault(author, Entry(author, names.is_personal(author)))
        reading = read_work({name: folder[name]}, names.defined)
        defined = {p: {*claims(s.text, names.defined)} for p, s in reading.work.sources.items()}
        entry.defines.update(*defined.values())
        if source := reading.work.sources.get(name):
            modules = Mentions([source.text]).imported - {author}
            imported |= modules if defined[name] else modules & folder.keys()
        elif is_packed(name, folder[name]):
            entry.is_packed, entry.has_init = True, f"{name}/__init__.py" in reading.paths
            entry.answers += _answers(reading.paths, defined, names)
    return [replace(each, is_imported=each.name in imported) for each in entries.values()]


def _answers(paths: list[str], defined: dict[str, set[str]], names: Names) -> list[Entry]:
    """`defined` has the problems' names that the code at each path defines."""
    around = os.path.commonpath([os.path.dirname(path) for path in paths] or [""]).split("/")
    depth = len([*takewhile(lambda name: not recognise({name: File()}, names), around)])
    tops = {path: path.split("/")[depth] for path in defined if defined[path]}
    uploads = recognise(dict.fromkeys(tops.values(), File()), names)
    answers: dict[str, Entry] = {}
    for path, top in tops.items():
        name = names.author(top)
        answer = answers.setdefault(name, Entry(name, names.is_personal(name), top in uploads))
        answer.defines |= defined[path]
    return list(answers.values())
