"""Joins the students of this run to those whom earlier runs left in the store."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path

from judge.course.intake.roster import HandIn
from judge.course.intake.student import Student
from judge.course.store.database import Store, StudentRecord, result_key
from judge.course.store.origins import Origins
from judge.course.store.resubmission import digest_of, read_attempts, update
from judge.errors import UsageError
from judge.submission.assembling import without_copy_mark

Records = dict[str, StudentRecord]


def enrol(
    store: Store, hand_ins: list[HandIn], inputs: list[Path], functions: Collection[str]
) -> tuple[Records, dict[str, str]]:
    """Store everyone's work. Returns all records by key, and remarks on some of them."""
    records = store.records.all()
    origins = Origins(records)
    by_id = {record.student.identity: key for key, record in records.items() if record.student.site}
    listed = {str(path.resolve()) for path in inputs}
    remarks = {
        key: "No longer among the files. The grade stands unless you --drop it."
        for key, record in records.items()
        if not record.student.site and record.student.origin in listed
    }
    batches: dict[str, list[HandIn]] = defaultdict(list)
    for hand_in in hand_ins:
        batches[hand_in.student.origin].append(hand_in)
    for origin, batch in batches.items():
        named = {each.student.name: each for each in batch if not each.student.site}
        digest = partial(_digest, named, functions)
        by_name = origins.students_of(origin, set(named), digest, batches)
        for hand_in in batch:
            student = hand_in.student
            key = by_id.get(student.identity) if student.site else by_name.get(student.name)
            key = key or os.urandom(8).hex()
            records.setdefault(key, StudentRecord(student, ""))
            remarks.pop(key, None)
            if not update(store, key, records[key], hand_in, functions):
                remarks[key] = "A later attempt was graded before, and stands."
            origins.learn(key)
    return records, remarks


def possible_doubles(records: Records) -> dict[str, str]:
    """A remark for each row that may be the same student as another."""
    students = {key: record.student for key, record in records.items()}
    plain = {key: without_copy_mark(student.name).casefold() for key, student in students.items()}
    names = Counter(plain.values())
    ids = Counter((student.site, student.id) for student in students.values())
    return {
        key: f"Another student has this {'id' if student.site else 'name'}. "
        "If they are one, --drop either."
        for key, student in students.items()
        if (ids[student.site, student.id] if student.site else names[plain[key]]) > 1
    }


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


def _digest(named: dict[str, HandIn], functions: Collection[str], name: str) -> str:
    return digest_of(read_attempts(named[name], functions))


def _short_detail(student: Student) -> str:
    return student.id or os.path.basename(student.origin)
