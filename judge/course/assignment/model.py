"""An assignment, whether a file states it or the options of a command."""

import math
from pathlib import Path
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from judge.course.assignment.deadline import Deadline, Extension
from judge.course.roster.model import Roster
from judge.problem.entry import Entry

_Value = TypeVar("_Value")


class Override(Struct, frozen=True):
    points: dict[str, float] = {}
    """By part. A late penalty still comes off these."""
    total: float | None = None
    """The final grade, whatever else holds."""
    submitted: float | None = None
    """When the latest attempt was handed in."""
    why: str = ""


class Personal(Struct, Generic[_Value], frozen=True):
    """Something that is said of one student, who is still to be found."""

    name: str
    id: str
    where: str
    """The file and line, for an error."""
    value: _Value


class Assignment(Struct, frozen=True, kw_only=True):
    name: str
    entries: list[Entry]
    problems: dict[str, float]
    """Points by slug."""
    manual: dict[str, float] = {}
    """Points by part."""
    tracks: dict[str, list[str]] = {}
    """The slugs of each track that was named."""
    has_scale: bool = True
    """False where nobody has said what it is worth."""
    file: Path | None = None
    private: list[Path] = []
    """The files that it was read from, which no submission may see."""
    roster: Roster | None = None
    deadline: Deadline | None = None
    counts: Literal["latest", "best"] = "latest"
    extensions: list[Personal[Extension]] = []
    overrides: list[Personal[Override]] = []
    marks: list[Personal[dict[str, float]]] = []
    notes: list[str] = []

    @property
    def worth(self) -> dict[str, float]:
        return self.problems | self.manual

    @property
    def points(self) -> float:
        return round(math.fsum(self.worth.values()), 6)

    @property
    def needs_every_attempt(self) -> bool:
        """Whether one before the latest may count."""
        return self.counts == "best" or bool(self.deadline and self.deadline.limit)


def default_name(entries: list[Entry]) -> str:
    return ", ".join(entry.title for entry in entries) if len(entries) < 3 else "Assignment"
