"""What `grade` keeps in its output folder: the seed, the suites, the work and every result.

It is one SQLite file, which makes each save whole or nothing and keeps a second run out.
Values are MessagePack maps, so a later release can add fields. Any other change needs a new
FORMAT and a step that upgrades the old one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from judge.course.intake.student import Student
from judge.errors import UsageError
from judge.submission.work import Work
from judge.workers.result import Result

FORMAT = 1
FOLDER = ".judge"
_Value = TypeVar("_Value")


class Settings(Struct, frozen=True):
    seed: str
    problems: list[str]
    name: str | None = None
    points: float | None = None


class KeptSuite(Struct, frozen=True):
    sealed: bytes
    sources: dict[str, str]
    """The digest of each file that it was compiled from, by path from the problem's folder."""
    version: str
    """Of the judge that compiled it."""
    bundled: bool


class StudentRecord(Struct):
    student: Student
    work: str
    """The digest of the student's Work."""
    graded: dict[str, str] = {}
    """For each problem with a final result, the digests of the work and suite that gave it."""
    announced: dict[str, float | None] = {}
    """The scores as of the last finished run."""
    seen: dict[str, str] = {}
    """For each folder or zip that this student's files came in, their last digest there."""

    def stamp(self, suite: str) -> str:
        return f"{self.work} {suite}"

    def is_graded(self, problem: str, suite: str) -> bool:
        """Whether the stored result is of this work, on the suite with this digest."""
        return self.graded.get(problem) == self.stamp(suite)


class Table(Generic[_Value]):
    def __init__(self, database: sqlite3.Connection, name: str, kind: type[_Value]) -> None:
        self._run, self._name = database.execute, name
        self._decode = msgspec.msgpack.Decoder(kind).decode
        self._run(f"CREATE TABLE IF NOT EXISTS {name} (key TEXT PRIMARY KEY, value BLOB)")

    def get(self, key: str) -> _Value | None:
        row = self._run(f"SELECT value FROM {self._name} WHERE key = ?", (key,)).fetchone()
        return self._decode(row[0]) if row else None

    def all(self) -> dict[str, _Value]:
        rows = self._run(f"SELECT key, value FROM {self._name}")
        return {key: self._decode(value) for key, value in rows}

    def __getitem__(self, key: str) -> _Value:
        if (value := self.get(key)) is None:
            raise sqlite3.DatabaseError(f"{key} is missing from {self._name}")
        return value

    def __setitem__(self, key: str, value: _Value) -> None:
        self._run(f"REPLACE INTO {self._name} VALUES (?, ?)", (key, msgspec.msgpack.encode(value)))

    def __delitem__(self, key: str) -> None:
        self._run(f"DELETE FROM {self._name} WHERE key = ?", (key,))


class Store:
    """Changes last once they are committed."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.commit = database.commit
        self.settings = Table(database, "settings", Settings)
        self.suites = Table(database, "suites", KeptSuite)
        self.records = Table(database, "records", StudentRecord)
        self.work = Table(database, "work", Work)
        self.results = Table(database, "results", Result)
        self.written: Table[list[str]] = Table(database, "written", list[str])


def result_key(student: str, problem: str) -> str:
    return f"{student} {problem}"


@contextmanager
def open_store(out: Path, create: bool = True) -> Iterator[Store]:
    """Raises UsageError if it is in use or unreadable, and OSError if it can't be written."""
    path = out / FOLDER / "results.db"
    if not create and not path.is_file():
        raise UsageError(f"{out} holds no results of `judge grade`")
    try:
        out.mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(0o700, exist_ok=True)
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise UsageError(f"can't keep results in {out}: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(path, timeout=0.2)) as database:
            # With the lock held throughout, the log needs no shared memory, so NFS will do.
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise UsageError(f"{out} was written by a newer judge; upgrade to open it")
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            database.execute("PRAGMA wal_autocheckpoint = 8000")
            database.execute(f"PRAGMA user_version = {FORMAT}")
            yield Store(database)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise UsageError(f"another judge is using {out}; try again when it ends") from None
        raise OSError(f"can't write {path}: {error}; the same command will carry on") from None
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise UsageError(f"{path} is damaged ({error}); grade into another --out") from None
