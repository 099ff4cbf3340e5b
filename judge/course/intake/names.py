"""Tells the names that may be a person's from those of a task or a section."""

import os
import re
from collections.abc import Mapping, Sequence

_TASK_WORDS = re.compile(
    r"(my)?(solution|submission|answer|main|hw|homework|assignment|lab|exercise|problem|project)s?"
    r"|my|of|q|ps|part|v|final|draft|copy|old|new|backup|starter|src|code|lib|data|docs|init"
    r"|(test|util|tool|helper|model|notebook|script)s?|setup|makepdf|makefile|pyproject"
    r"|requirements|report|writeup|readme|license|\d\d?"
)
_PART = re.compile(r"(q|question|problem|part|exercise|task)[\W_]*\d+", re.IGNORECASE)
_NUMBERED = re.compile(r"(submission|student|s)?[\W_]*\d+", re.IGNORECASE)
_SECTION = re.compile(
    r"(?i:sec|section|tutorial|period|class)([\W_]*\d+\w?|[\W_]+\w{1,3}|(?<=[a-z])[A-Z]\d*)"
    r"|(?i:late|on[\W_]?time|extensions|resubmitted|(late[\W_]?|re)submissions)"
)
_CLASS = re.compile(
    r"(all|class|week|submissions|downloads?|canvas|moodle|blackboard|gradescope)[\W_\d]*",
    re.IGNORECASE,
)


class Names:
    def __init__(self, problems: Mapping[str, Sequence[str]]) -> None:
        """`problems` are the functions and classes to define, by slug."""
        self.defined = [name for names in problems.values() for name in names]
        tasks = [*problems, *self.defined]
        spellings = sorted((name.replace("-", "_") for name in tasks), key=len, reverse=True)
        task = "|".join(re.escape(name).replace("_", "[-_]") for name in spellings)
        self._task = re.compile(rf"(?<![a-z])(?:{task})(?![a-z])", re.IGNORECASE)
        self._affix = re.compile(f"^(?:{task})[-_ ]+|[-_ ]+(?:{task})$", re.IGNORECASE)

    def author(self, file: str) -> str:
        """`ana_PROBLEM.py` is ana's, whichever the problem."""
        stem = without_suffix(file)
        name = self._affix.sub("", stem)
        return name if len(name) > 1 and self.is_personal(name) else stem

    def is_personal(self, name: str) -> bool:
        """`hw3_ana` is, and `solution_v2` is not."""
        words = re.findall(r"[^\W\d_]+|\d+", self._task.sub(" ", name).lower())
        return is_numbered(name) or not all(map(_TASK_WORDS.fullmatch, words))

    def is_person(self, path: str) -> bool:
        """Whether a folder or zip may be one student's, by its name."""
        return self.is_personal(_folder_name(path)) and not holds_students(path)

    def is_task(self, name: str) -> bool:
        """A problem's name is, and so is `part 2`. `lab 2` may be a section."""
        return bool(self._task.search(name) or _PART.fullmatch(name))


def is_numbered(name: str) -> bool:
    return bool(_NUMBERED.fullmatch(name))


def is_section(path: str) -> bool:
    return bool(_SECTION.fullmatch(_folder_name(path)))


def holds_students(path: str) -> bool:
    """Whether the name of a folder or zip says that it is a class, or a part of one."""
    return is_section(path) or bool(_CLASS.fullmatch(_folder_name(path)))


def _folder_name(path: str) -> str:
    return re.sub(r"(?i)\.zip$", "", os.path.basename(path))


def without_suffix(name: str) -> str:
    return os.path.splitext(re.sub(r"(?i)(\.py)\.txt$|(\.tar)\.\w+$", r"\1\2", name))[0]
