"""Joins the students of this run to those whom earlier runs left in the store."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import msgspec

from judge import storage
from judge.course.roster import HandIn
from judge.course.store import Record, Store, result_key
from judge.course.student import Student
from judge.errors import UsageError
from judge.submission.work import read_work

Records = dict[str, Record]


def enrol(
    store: Store, hand_ins: list[HandIn], inputs: list[Path]
) -> tuple[Records, dict[str, str]]:
    """Store everyone's work. Returns all records by key, and remarks on some of them."""
    records, remarks = store.records.all(), {}
    keys = {record.student.identity: key for key, record in records.items()}
    present = {hand_in.student.identity for hand_in in hand_ins}
    absent: dict[str, list[str]] = defaultdict(list)
    for identity, key in keys.items():
        if identity not in present and not records[key].student.site:
            absent[records[key].student.name].append(key)
    for hand_in in hand_ins:
        student, work = hand_in.student, read_work(hand_in.folder)
        digest = storage.digest(msgspec.msgpack.encode(work))
        namesakes = [] if student.site else absent[student.name]
        key = (
            keys.get(student.identity) or _moved(namesakes, records, digest) or os.urandom(8).hex()
        )
        record = records.setdefault(key, Record(student, ""))
        if student.attempt < record.student.attempt:
            remarks[key] = "A later attempt was graded before, and stands."
            continue
        if student.site == "blackboard":  # one file alone can't show where a user name starts
            student.name = record.student.name
        if record.work != digest:
            store.work[key] = work
        if (record.student, record.work) != (student, digest):
            record.student, record.work = student, digest
            store.records[key] = record
    listed = {str(path.resolve()) for path in inputs}
    for key in chain.from_iterable(absent.values()):
        if records[key].student.origin in listed:
            remarks[key] = "No longer among the files. The grade stands unless you --drop it."
    return records, remarks


def drop(store: Store, records: Records, names: Iterable[str], problems: Iterable[str]) -> None:
    for key in {find_student(records, name) for name in names}:
        for problem in problems:
            del store.results[result_key(key, problem)]
        del store.records[key], store.work[key], records[key]


def labels(records: Records) -> dict[str, str]:
    """A name for each student that no other has, by key and in alphabetical order."""
    students = {key: record.student for key, record in records.items()}
    found = {key: student.name for key, student in students.items()}
    for detail in _short_detail, lambda student: " ".join(student.identity):
        counts = Counter(found.values())
        for key, student in students.items():
            if counts[found[key]] > 1:
                found[key] = f"{student.name} ({detail(student)})"
    return dict(sorted(found.items(), key=lambda item: (item[1].casefold(), item[1])))


def find_student(records: Records, name: str) -> str:
    """The key of the student with this label, name or id."""
    known = labels(records)
    wanted = name.casefold()
    matches = [key for key in known if known[key] == name] or [
        key
        for key in known
        if wanted in (records[key].student.name.casefold(), records[key].student.id.casefold())
    ]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UsageError(f"{name!r} could be {' or '.join(repr(known[key]) for key in matches)}")
    raise UsageError(f"there is no student {name!r}; grades.csv lists them all")


def _moved(namesakes: list[str], records: Records, work: str) -> str | None:
    """A namesake from elsewhere is the same student only if the files were moved or copied."""
    for key in sorted(namesakes, key=lambda key: records[key].work != work):
        if records[key].work == work or not os.path.exists(records[key].student.origin):
            namesakes.remove(key)
            return key
    return None


def _short_detail(student: Student) -> str:
    return student.id or os.path.basename(student.origin)
