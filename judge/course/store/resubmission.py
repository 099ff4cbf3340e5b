"""Decides what a student's files change, when the store may hold others of theirs."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from judge import storage
from judge.course.intake.roster import HandIn
from judge.course.store.database import Store, StudentRecord
from judge.submission.assembling import claim, original_name
from judge.submission.work import MAX_LISTED, Work, read_work

_EARLIER = -1  # as an attempt, it loses to any file that was just handed in


def update(
    store: Store, key: str, record: StudentRecord, hand_in: HandIn, functions: Collection[str]
) -> bool:
    """Put the files on record. False if it has later ones, which stay."""
    student, held = hand_in.student, record.student
    work = read_attempts(hand_in, functions)
    digest = digest_of(work)
    if _is_superseded(record, hand_in, digest):
        if student.origin != held.origin:
            record.seen[student.origin] = digest
            store.records[key] = record
        return False
    if digest == record.seen.get(held.origin):
        record.student = replace(held, origin=student.origin, late=student.late)
    else:
        if record.work and (hand_in.loose or student.attempt > held.attempt):
            work = _completed(work, store.work[key], functions)
        # One of Blackboard's files alone can't show where a user name starts.
        name = held.name if student.site == "blackboard" else student.name
        record.student = replace(student, name=name, notes=student.notes + _notes_on(work))
        record.work, store.work[key] = digest_of(work), work
    record.seen[student.origin] = digest
    store.records[key] = record
    return True


def digest_of(work: Work) -> str:
    return storage.digest(msgspec.msgpack.encode(work))


def read_attempts(hand_in: HandIn, functions: Collection[str]) -> Work:
    first, *later = sorted(hand_in.attempts)
    work = read_work(hand_in.attempts[first])
    for attempt in later:
        work = _completed(read_work(hand_in.attempts[attempt]), work, functions)
    return work


def _is_superseded(record: StudentRecord, hand_in: HandIn, digest: str) -> bool:
    """Whether these files are older than the ones on record, as in a stale download."""
    new, held = hand_in.student, record.student
    if new.origin == held.origin and not hand_in.loose:  # changed in place, so on purpose
        return False
    if new.attempt != held.attempt:
        return new.attempt < held.attempt
    known = [record.seen[new.origin]] if new.origin in record.seen else record.seen.values()
    return digest in known and digest != record.seen[held.origin]


def _completed(new: Work, old: Work, functions: Collection[str]) -> Work:
    """The new work with the old files that it doesn't replace.

    A report sent late, or a fix to one problem, then costs no other answer or helper module.
    """
    if new.refusals:  # what couldn't be read may have been the replacement
        return new
    names = set(map(original_name, new.sources))
    answered = {f for f in functions for source in new.sources.values() if claim(source.text, f)}
    kept = {}
    for path, source in old.sources.items():
        answers = {function for function in functions if claim(source.text, function)}
        if original_name(path) not in names and not (answers and answers <= answered):
            kept[path] = replace(source, attempt=_EARLIER)
    return replace(new, sources=kept | new.sources)


def _notes_on(work: Work) -> list[str]:
    kept = [path for path, source in work.sources.items() if source.attempt == _EARLIER]
    return [f"Kept from an earlier attempt: {', '.join(kept[:MAX_LISTED])}."] if kept else []
