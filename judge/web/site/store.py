"""All that a site keeps, in one SQLite file: submissions, their results, drafts and tokens."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from judge.course.intake.served import FORMAT, HOST, SCHEMA, check_format
from judge.errors import UsageError, trying_to
from judge.report.model import Verdict
from judge.web.site.limits import MAX_DRAFTS
from judge.workers.result import Result

_SCHEMA = f"""{SCHEMA}
CREATE TABLE IF NOT EXISTS results (
    id INTEGER PRIMARY KEY, verdict TEXT NOT NULL, score REAL, result BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, problem TEXT NOT NULL,
    time REAL NOT NULL, source TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS drafts_by_owner ON drafts (owner, problem);
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
"""


class Served(Struct, frozen=True):
    id: int
    owner: str
    problem: str
    time: float
    file: str
    data: bytes


class Listed(Struct, frozen=True):
    """A submission, without its code or its report."""

    id: int
    problem: str
    time: float
    verdict: Verdict | None
    """None until it is graded."""
    score: float | None


class KeptDraft(Struct, frozen=True):
    id: int
    time: float
    source: str


class SiteStore:
    """Threads may share it. A change is on the disk when its method returns."""

    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self._lock = threading.Lock()
        with trying_to(f"keep the site's work in {path}"):
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            path.touch(0o600)
        try:
            self._database = sqlite3.connect(path, timeout=30, check_same_thread=False)
            check_format(self._database, path)
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.executescript(f"BEGIN IMMEDIATE; {_SCHEMA} COMMIT;")
        except sqlite3.DatabaseError as error:
            raise UsageError(f"can't open {path}: {error}") from None

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def add(
        self, who: tuple[str, str, str], problem: str, at: float, file: str, data: bytes
    ) -> Served:
        """`who` is the owner's key, name and id."""
        row = problem, at, file, data
        with self._changing() as database:
            query = "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
            added = database.execute(query, who + row)
        return Served(added.lastrowid or 0, who[0], *row)

    def add_result(self, number: int, result: Result) -> None:
        row = number, result.verdict.value, result.score, msgspec.msgpack.encode(result)
        with self._changing(sync="NORMAL") as database:  # one that is lost is graded again
            database.execute("REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def listed(self, owner: str) -> list[Listed]:
        """The newest first."""
        rows = self._read(
            "SELECT id, problem, time, verdict, score FROM submissions LEFT JOIN results USING (id)"
            " WHERE owner = ? ORDER BY time DESC, id DESC",
            owner,
        )
        return [Listed(n, slug, at, v and Verdict(v), score) for n, slug, at, v, score in rows]

    def submission(self, owner: str, number: int) -> Served | None:
        query = "SELECT problem, time, file, data FROM submissions WHERE owner = ? AND id = ?"
        rows = self._read(query, owner, number)
        return Served(number, owner, *rows[0]) if rows else None

    def result(self, number: int) -> Result | None:
        rows = self._read("SELECT result FROM results WHERE id = ?", number)
        return msgspec.msgpack.decode(rows[0][0], type=Result) if rows else None

    def ungraded(self) -> list[tuple[str, str, int]]:
        """The owner, problem and id of each that has no score, the oldest first."""
        return self._read(
            "SELECT owner, problem, id FROM submissions LEFT JOIN results USING (id)"
            " WHERE score IS NULL ORDER BY id"
        )

    def counts(self) -> tuple[int, int]:
        """How many submissions the students have made, and how many of those are graded."""
        [(stored, graded)] = self._read(
            "SELECT count(*), count(verdict) FROM submissions LEFT JOIN results USING (id)"
            " WHERE owner != ?",
            HOST,
        )
        return stored, graded

    def bytes_of(self, owner: str) -> int:
        query = "SELECT total(length(data)) FROM submissions WHERE owner = ?"
        return int(self._read(query, owner)[0][0])

    def drafts(self, owner: str, problem: str) -> list[KeptDraft]:
        """The current one, and then those that were set aside."""
        query = "SELECT id, time, source FROM drafts WHERE owner = ? AND problem = ? ORDER BY -id"
        return [KeptDraft(*row) for row in self._read(query, owner, problem)]

    def save_draft(self, owner: str, problem: str, source: str, replaces: int | None) -> int:
        """Only the draft that this one grew from goes, so one tab never destroys another's text."""
        own, whose = "FROM drafts WHERE owner = ? AND problem = ?", (owner, problem)
        with self._changing() as database:
            database.execute(f"DELETE {own} AND (id = ? OR source = ?)", (*whose, replaces, source))
            row = *whose, time.time(), source
            added = database.execute("INSERT INTO drafts VALUES (NULL, ?, ?, ?, ?)", row)
            newest = f"SELECT id {own} ORDER BY id DESC LIMIT {MAX_DRAFTS}"
            database.execute(f"DELETE {own} AND id NOT IN ({newest})", whose * 2)
        return added.lastrowid or 0

    def secrets(self, names: list[str], *, anew: bool = False) -> list[str]:
        """Each is drawn the first time that it is asked for."""
        verb = "REPLACE" if anew else "INSERT OR IGNORE"
        with self._changing() as database:
            drawn = [(name, secrets.token_hex(20)) for name in names]
            database.executemany(f"{verb} INTO secrets VALUES (?, ?)", drawn)
            kept = dict(database.execute("SELECT name, value FROM secrets"))
        return [kept[name] for name in names]

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(query, values).fetchall()

    @contextmanager
    def _changing(self, sync: str = "FULL") -> Iterator[sqlite3.Connection]:
        with self._lock, self._database as database:
            database.execute(f"PRAGMA synchronous = {sync}")
            yield database
