"""Tells the names that may be a person's from those of a task or a section."""

import os
import re
from collections.abc import Mapping, Sequence

_USUAL_WORD = re.compile(
    r"(?<![^\W\d_])(?:my|of|q|ps|part|v|final|draft|copy|old|new|backup|starter|week|downloads?"
    r"|loops?|vectori[sz]ed|naive|stable|attempt|version|fixed|updated|corrected|working"
    r"|(my)?(solution|submission|answer|main|hw|homework|assignment|lab|exercise|problem|project)s?"
    r"|src|code|lib|data|docs|init|(test|util|tool|helper|model|notebook|script)s?|setup|makepdf"
    r"|makefile|pyproject|requirements|report|writeup|readme|license)(\d\d?\b)?(?![^\W\d_])"
)
_PART = re.compile(r"(q|question|problem|part|exercise|task)[\W_]*\d+", re.IGNORECASE)
_NUMBERED = re.compile(r"(submission|student|s)?[\W_]*\d+", re.IGNORECASE)
_SECTION = re.compile(
    r"(?i:sec|section|tutorial|period|class)([\W_]*\d+\w?|[\W_]+\w{1,3}|(?<=[a-z])[A-Z]\d*)"
    r"|(?i:late|on[\W_]?time|extensions|resubmitted|(late[\W_]?|re)submissions)"
)
_CLASS = re.compile(
    r"(?i)(all|class|submissions|handed.?in|canvas|moodle|blackboard|gradescope)[\W_\d]*"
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
        return name if len(name) > 1 and self.personal_part(name) else stem

    def personal_part(self, name: str) -> str:
        """`ana` of `ana_hw3_final`, and nothing of `solution_v2`."""
        words = " ".join(re.findall(r"[^\W_]+", self._task.sub(" ", name).lower()))
        rest = " ".join(_USUAL_WORD.sub(" ", words).split())
        is_personal = re.search(r"[^\d ]|\d{3}", rest)  # a number of three digits may be an id
        return name if is_numbered(name) else rest if is_personal else ""

    def person(self, path: str) -> str:
        """The personal part of the name of a folder, a zip or a file of code."""
        return "" if is_class_name(path) else self.personal_part(_stem(path))

    def is_task(self, name: str) -> bool:
        """A problem's name is, and so is `part 2`. `lab 2` may be a section."""
        return bool(self._task.search(name) or _PART.fullmatch(name))


def is_numbered(name: str) -> bool:
    return bool(_NUMBERED.fullmatch(name))


def is_section(path: str) -> bool:
    return bool(_SECTION.fullmatch(_stem(path)))


def is_whole_class(path: str) -> bool:
    return bool(_CLASS.fullmatch(_stem(path)))


def is_class_name(path: str) -> bool:
    """Whether the name of a folder or zip says that it is a class, or a part of one."""
    return is_section(path) or is_whole_class(path)


def _stem(path: str) -> str:
    return re.sub(r"(?i)\.(zip|py|ipynb|py\.txt)$", "", os.path.basename(path))


def without_suffix(name: str) -> str:
    return os.path.splitext(re.sub(r"(?i)(\.py)\.txt$|(\.tar)\.\w+$", r"\1\2", name))[0]
