"""Brings a store of format 1, which kept one set of files for each student, up to format 2."""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from judge import storage
from judge.course.intake.hand_in import Site, Student, Time
from judge.course.intake.names import is_section
from judge.course.intake.sites import blackboard_time
from judge.course.store.records import (
    Attempt,
    Grade,
    Graded,
    GradeRun,
    Listing,
    Record,
    former_result,
    stamp,
)
from judge.course.store.table import Table
from judge.submission.work import Work

if TYPE_CHECKING:
    from judge.course.store.database import Store


class _Student(Struct):
    name: str
    site: Site = ""
    id: str = ""
    origin: str = ""
    late: bool = False
    attempt: int = 0
    notes: list[str] = []


class _Record(Struct):
    student: _Student
    work: str
    graded: dict[str, str] = {}
    announced: dict[str, float | None] = {}
    seen: dict[str, str] = {}


def upgrade(database: sqlite3.Connection, store: "Store", changed: float) -> None:
    """Within the caller's transaction, so it is whole or nothing. `changed` is the file's date."""
    works, records = Table(database, "work", Work), Table(database, "records", _Record).all()
    places: dict[str, dict[str, str]] = defaultdict(dict)
    for key, old in records.items():
        who, work = old.student, works[key]
        attempt = Attempt(
            key=key,
            work=store.put_work(work),
            source=who.origin,
            run=0,
            name=who.name,
            time=_time(who, changed),
            late=who.late,
            site=who.site,
            notes=who.notes,
            settled=_settled(old),
            former=[old.seen.get(who.origin, old.work), *old.seen.values()],
        )
        student = Student(who.name, who.site, who.id, who.origin)
        record = Record(student, [attempt], announced=old.announced)
        for slug, suite in attempt.settled.items():
            counted = Graded(key, former_result(attempt, slug))
            record.grades[slug] = Grade(stamp(record, suite), counted)
        store.records[key], store.paths[key] = record, [*work.sources, *work.others]
        for origin in () if who.site else old.seen:
            places[origin][f"/{who.name}"] = key
            home, _, folder = origin.rpartition("/")
            if is_section(folder):  # which format 1 took for an input of its own
                places[home].setdefault(f"/{who.name}", key)
    for origin, keys in places.items():
        store.listings[origin] = Listing(origin, keys)
    store.runs["0"] = GradeRun(changed, is_published=bool(store.written.all()))
    database.execute("DROP TABLE work")


def former_digests(work: Work) -> list[str]:
    """What format 1 would have called this work, inside a class or passed by itself."""
    sources = {path: source for path, source in work.sources.items() if source.text}
    zip_name = next(iter([*sources, *work.others]), "").partition(".zip/")[0] + ".zip/"
    digests = []
    for start in "", zip_name:
        fields = {
            "sources": {
                path.removeprefix(start): {
                    "parts": {k.removeprefix(start): text for k, text in source.parts.items()},
                    "attempt": source.attempt,
                }
                for path, source in sources.items()
            },
            "refusals": [refusal.removeprefix(start) for refusal in work.refusals],
            "others": [path.removeprefix(start) for path in work.others],
        }
        digests.append(storage.digest(msgspec.msgpack.encode(fields)))
    return digests


def _settled(old: _Record) -> dict[str, str]:
    stamps = {slug: text.partition(" ") for slug, text in old.graded.items()}
    return {slug: suite for slug, (work, _, suite) in stamps.items() if suite and work == old.work}


def _time(student: _Student, changed: float) -> Time:
    if student.site == "canvas":
        return Time("attachment", student.attempt)
    with suppress(ValueError):
        if student.site == "blackboard":
            return blackboard_time(str(student.attempt))
    return Time("upgrade", changed)
