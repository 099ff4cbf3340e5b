"""Two students whose answers are alike. It is for the instructor alone."""

from msgspec import Struct

MAX_PAIRS = 200


class Lines(Struct, frozen=True):
    file: str
    """A key of the counted program's `parts` or `helpers`: a file, or a notebook's cell."""
    first: int
    last: int
    """Both count from 1, and both are included."""


class Match(Struct, frozen=True):
    """The same code, in the first student's answer and in the second's."""

    left: Lines
    right: Lines


class Pair(Struct, frozen=True):
    students: tuple[str, str]
    """Each as in its Row."""
    problem: str
    """The slug. Two students are a pair once for each problem on which they are alike."""
    score: float
    """From 0 to 1. It ranks the pairs, and is no probability."""
    evidence: list[str]
    """Plain sentences."""
    matches: list[Match]
    """In the order of the first student's code."""


class Findings(Struct, frozen=True):
    """It is stored with its pairs, so add fields to any of these only with a default."""

    stamp: str
    """Of all that they were found in."""
    pairs: list[Pair]
