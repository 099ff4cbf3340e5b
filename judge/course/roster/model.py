"""A roster, with all that it takes to fill it in and hand it back to its site."""

from pathlib import Path

from msgspec import Struct

from judge.course.intake.hand_in import Site
from judge.course.roster.people import Person


class Column(Struct, frozen=True):
    """Where the site keeps one assignment's grades."""

    title: str
    place: int
    maximum: str
    """As the site spells it, which shows its decimal sign too."""
    companions: list[int] = []
    """Other columns that go with it."""
    comments: int | None = None
    comments_format: int | None = None
    changed: int | None = None
    """The column that says when the grade was last changed."""


class Roster(Struct, frozen=True):
    path: Path
    site: Site
    people: list[Person]
    head: list[list[str]] = []
    """The lines above the people."""
    identity: list[int] = []
    """The columns that say who a line is about, in the order that the site wants."""
    columns: list[Column] = []
    delimiter: str = ","
