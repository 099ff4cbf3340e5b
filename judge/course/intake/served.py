"""The submissions that `judge serve` keeps. Later releases must go on opening this.

They have a SQLite file of their own, so that `grade` can read them while the site runs. A row is
only ever added. A new column needs a default, and any other change a new FORMAT.
"""

import sqlite3
from pathlib import Path

from msgspec import Struct

from judge.errors import UsageError

FORMAT = 1
FILE = ".judge/site.db"
SCHEMA = """
CREATE TABLE IF NOT EXISTS submissions (
    id INTEGER PRIMARY KEY, owner TEXT NOT NULL, problem TEXT NOT NULL, time REAL NOT NULL,
    file TEXT NOT NULL, data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS submissions_by_owner ON submissions (owner, problem, time);
"""


class Served(Struct, frozen=True):
    id: int
    owner: str
    problem: str
    time: float
    """When it arrived, in seconds since 1970."""
    file: str
    data: bytes


def check_format(database: sqlite3.Connection, path: Path) -> None:
    [found] = database.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise UsageError(f"{path} was written by a newer judge; upgrade to open it")
