"""What `grade` keeps in its output folder: the seed, the suites, every attempt and every result.

It is one SQLite file, which makes each save whole or nothing and keeps a second run out.
Values are MessagePack maps, so a later release can add fields. Any other change needs a new
FORMAT and a step that upgrades the old one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.course.similarity.pair import Findings
from judge.course.store.records import GradeRun, Listing, Record, Records, Scores
from judge.course.store.table import Table
from judge.course.store.upgrade import upgrade
from judge.errors import UsageError
from judge.submission.model import Submission
from judge.submission.work import Work
from judge.workers.result import Result

FORMAT = 2
FOLDER = ".judge"
FILE = f"{FOLDER}/results.db"


class Settings(Struct, frozen=True):
    seed: str
    problems: list[str]
    name: str | None = None
    points: float | None = None
    roster: str | None = None
    file: str | None = None
    """The assignment file, which has to be passed from then on."""


class KeptSuite(Struct, frozen=True):
    sealed: bytes
    sources: dict[str, str]
    """The digest of each file that it was compiled from, by path from the problem's folder."""
    version: str
    """Of the judge that compiled it."""
    bundled: bool
    starter: str = ""
    """The author's own starter file, if there is one."""


class Store:
    """Changes last once they are committed."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.commit = database.commit
        self.settings = Table(database, "settings", Settings)
        self.suites = Table(database, "suites", KeptSuite)
        self.runs = Table(database, "runs", GradeRun)
        self.records = Table(database, "records", Record)
        self.rows = Table(database, "rows", Record)
        """The records as they were published, where a roster or an assignment file had a say."""
        self.announced: Table[Scores] = Table(database, "announced", Scores)
        """Each row's scores as of the last finished run."""
        self.listings = Table(database, "listings", Listing)
        self.paths: Table[list[str]] = Table(database, "paths", list[str])
        """Of each attempt's files."""
        self.results = Table(database, "results", Result)
        """In their programs, a data file's digest stands for it."""
        self.written: Table[list[str]] = Table(database, "written", list[str])
        self.similar = Table(database, "similar", Findings)
        self._works = Table(database, "works", Work)
        self._data = Table(database, "data", bytes)

    def put_work(self, work: Work) -> str:
        """Returns its digest. A data file is kept once, however many hand it in."""
        kept = replace(work, data={p: storage.digest(d).encode() for p, d in work.data.items()})
        for path, digest in kept.data.items():
            if digest.decode() not in self._data:
                self._data[digest.decode()] = work.data[path]
        key = storage.digest(msgspec.msgpack.encode(kept))
        if key not in self._works:
            self._works[key] = kept
        return key

    def works_of(self, record: Record) -> dict[str, Work]:
        """By digest, with each data file's digest in its place."""
        return {attempt.work: self._works[attempt.work] for attempt in record.attempts}

    def forget_results(self, records: Records) -> None:
        self.results.clear()
        for key, record in records.items():
            record.grades.clear()
            for attempt in record.attempts:
                attempt.settled.clear()
            self.records[key] = record

    def with_data(self, submission: Submission) -> Submission:
        """Ready to run, with its data files in place of their digests."""
        program = submission.program
        data = {path: self._data[digest.decode()] for path, digest in program.data.items()}
        return replace(submission, program=replace(program, data=data)) if data else submission


def stored_settings(out: Path) -> Settings | None:
    """Of the last run there, if there was one. Raises UsageError."""
    if not (out / FILE).is_file():
        return None
    with open_store(out) as store:
        return store.settings.get("assignment")


@contextmanager
def open_store(out: Path, create: bool = True) -> Iterator[Store]:
    """An older format is upgraded by the first commit.

    Raises UsageError if it is in use or unreadable, and OSError if it can't be written.
    """
    path = out / FILE
    if not create and not path.is_file():
        raise UsageError(f"{out} holds no results of `judge grade`")
    if path.is_file() and not path.stat().st_size:
        raise UsageError(
            f"{path} is empty, so the seed and results that it held are gone; "
            "restore it from a backup, or grade into another --out"
        )
    try:
        out.mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(0o700, exist_ok=True)
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise UsageError(f"can't keep results in {out}: {error.strerror}") from None
    changed = max((file.stat().st_mtime for file in path.parent.glob(f"{path.name}*")), default=0)
    try:
        with closing(sqlite3.connect(path, timeout=0.2)) as database:
            # With the lock held throughout, the log needs no shared memory, so NFS will do.
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            [found] = database.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise UsageError(f"{out} was written by a newer judge; upgrade to open it")
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            database.execute("PRAGMA wal_autocheckpoint = 8000")
            database.execute("BEGIN")
            database.execute(f"PRAGMA user_version = {FORMAT}")
            store = Store(database)
            if found == 1:
                upgrade(database, store, changed)
            yield store
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise UsageError(f"another judge is using {out}; try again when it ends") from None
        raise OSError(f"can't write {path}: {error}; the same command will carry on") from None
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise UsageError(f"{path} is damaged ({error}); grade into another --out") from None
