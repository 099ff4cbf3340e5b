"""The submissions that `judge serve` keeps. Later releases must go on opening this.

They have a SQLite file of their own, so that `grade` can read them while the site runs. A row is
only ever added. A new column needs a default, and any other change a new FORMAT.
"""

import io
import sqlite3
from collections.abc import Container
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from judge.course.intake.hand_in import Batch, HandIn, Student, Time
from judge.errors import UsageError
from judge.submission.files import File

FORMAT = 1
FILE = ".judge/site.db"
HOST = "host"  # the owner of what the instructor submits, which nobody is graded on
SCHEMA = """
CREATE TABLE IF NOT EXISTS submissions (
    id INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,
    student TEXT NOT NULL,
    student_id TEXT NOT NULL,
    problem TEXT NOT NULL,
    time REAL NOT NULL,  -- when it arrived, in seconds since 1970
    file TEXT NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS submissions_by_owner ON submissions (owner, problem, time);
"""
_ORIGIN = "the site"


def check_format(database: sqlite3.Connection, path: Path) -> None:
    [found] = database.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise UsageError(f"{path} was written by a newer judge; upgrade to open it")


def was_served(out: Path) -> bool:
    return (out / FILE).is_file()


def read_served(out: Path, known: Container[str], opened: ExitStack) -> list[Batch]:
    """Those whose source isn't `known` from an earlier run, as one input. Raises UsageError."""
    if not was_served(out):
        return []
    path = out / FILE
    try:
        database = opened.enter_context(closing(sqlite3.connect(path, timeout=30)))
        check_format(database, path)
        rows = database.execute(
            "SELECT id, owner, student, student_id, problem, time, file, length(data)"
            " FROM submissions WHERE owner != ? ORDER BY id",
            [HOST],
        ).fetchall()
    except sqlite3.DatabaseError as error:
        raise UsageError(f"can't read the site's submissions in {path}: {error}") from None

    def content(number: int) -> io.BytesIO:
        [data] = database.execute("SELECT data FROM submissions WHERE id = ?", [number]).fetchone()
        return io.BytesIO(data)

    hand_ins = [
        HandIn(
            Student(name, id=id, origin=_ORIGIN),
            {file: File(partial(content, number), size)},
            "link to the site",
            source,
            Time("site", time),
            problem=problem,
        )
        for number, owner, name, id, problem, time, file, size in rows
        if (source := f"{owner}/submission {number} on the site") not in known
    ]
    return [Batch(_ORIGIN, hand_ins, is_whole=False)] if hand_ins else []
