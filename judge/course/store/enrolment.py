"""Adds this run's hand-ins to the store, each as an attempt of one student."""

import os
from collections import defaultdict
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from judge.course.intake.hand_in import Batch, HandIn, Student, Time
from judge.course.intake.sites import attachment_for_feedback
from judge.course.store.classes import KnownClasses
from judge.course.store.database import Store
from judge.course.store.records import (
    Attempt,
    Record,
    Records,
    find_student,
    shown,
    students_called,
)
from judge.course.store.upgrade import former_digests
from judge.submission.work import Budget, is_zip, read_work


class Enrolment:
    def __init__(self, store: Store, names: Collection[str]) -> None:
        """`names` are those that the problems ask for."""
        self._store, self._names = store, names
        self.run = max(map(int, store.runs.all()), default=0) + 1
        self.records = store.records.all()
        self.arrivals: dict[str, set[str]] = {}
        """For each student of this run, the attempts that were passed."""
        self.unconfirmed: set[str] = set()
        """Those with a new attempt in a zip that has no other name in common with the last."""
        self.missing: set[str] = set()
        """The students whom an input held before, and holds no longer."""
        self.newcomer: str | None = None
        """A name for --as that nobody had."""
        self._by_identity = {record.student.identity: key for key, record in self.records.items()}
        # A Moodle number has a row for each name, as a Canvas id had in format 1.
        self._by_name = {(r.student.identity, r.student.name): k for k, r in self.records.items()}
        held = [(key, each) for key, record in self.records.items() for each in record.attempts]
        self._by_files = {(each.source, each.work): key for key, each in held}
        self._is_upgraded = any(each.former for _, each in held)

    def add_all(self, batches: list[Batch]) -> None:
        classes = KnownClasses(self._store, self.records, {batch.path for batch in batches})
        for batch in batches:
            read = self._read(batch)
            works = {student: new.work for student, new in read if not student.id}
            known, strangers = classes.recognise(batch, works)
            keys = {}
            for student, new in read:
                key = self._key_of(student, new)
                if not student.id:
                    key = known.get(student) or (None if key in strangers else key)
                    key = self._by_files.get((new.source, new.work), key)
                self._add(key := key or _new_key(), student, new)
                if student in works and self.records[key].student.name == student.name:
                    keys[student] = key  # unless --as gave these very files to someone else
            self.missing |= classes.remember(batch, keys)
            if len(known) == 1 and is_zip(batch.path):
                self.unconfirmed |= {k for k in known.values() if self.records[k].attempts[1:]}
        self.missing -= self.arrivals.keys()

    def add_as(self, name: str, batch: Batch) -> None:
        """Give the work to the student of this name, who may be new."""
        rows = self.among(name)
        self.newcomer = None if students_called(rows, name) else name
        self.give(batch, Student(name), None if self.newcomer else find_student(rows, name))

    def give(self, batch: Batch, student: Student, key: str | None = None) -> None:
        """To this record, or else a new one of this student's, even if another had the work."""
        key = key or _new_key()
        for _, attempt in self._read(batch):
            holder = self._by_files.get((attempt.source, attempt.work), key)
            if holder != key:
                self._take_from(holder, attempt)
            self._add(key, student, replace(attempt, is_assigned=True))

    def set_dropped(self, states: Mapping[str, bool]) -> None:
        for key, is_dropped in states.items():
            self.records[key].is_dropped = is_dropped
            self._store.records[key] = self.records[key]

    def among(self, name: str) -> Records:
        """Where to look for a name: among the dropped rows only if no other has it."""
        rows = shown(self.records)
        return rows if students_called(rows, name) else self.records

    def _add(self, key: str, student: Student, new: Attempt) -> None:
        """Keep an attempt whose work and paths are in the store, unless the student has it."""
        record = self.records.setdefault(key, Record(student))
        former, new.former = set(new.former), []
        attempt = next((old for old in record.attempts if _is_same(old, new, former)), new)
        if attempt is new:
            new.replaced_by = next((a.key for a in record.attempts if former & {*a.former}), "")
            record.attempts.append(new)
        else:
            if attempt.work == new.work:  # the files that aren't code may differ
                self._store.paths[attempt.key] = self._store.paths[new.key]
            del self._store.paths[new.key]
            # The same files with a later date were handed in again.
            if new.time.clock and not new.time.is_before(attempt.time):
                attempt.time = new.time
            attempt.late, attempt.reply_to = new.late, new.reply_to
        record.attempts.sort(key=Attempt.age)
        if record.student.id and record.student.site != "blackboard":  # a name may change
            names = [each.name for each in record.attempts if not each.is_assigned]
            record.student = replace(record.student, name=(names or [record.student.name])[-1])
        record.is_dropped = False
        self._store.records[key] = record
        self._by_identity[record.student.identity] = self._by_files[new.source, new.work] = key
        self._by_name[record.student.identity, record.student.name] = key
        self.arrivals.setdefault(key, set()).add(attempt.key)

    def _read(self, batch: Batch) -> list[tuple[Student, Attempt]]:
        budgets: dict[object, Budget] = defaultdict(Budget)
        latest_first = sorted(batch.hand_ins, key=lambda each: each.time, reverse=True)
        return [(h.student, self._attempt(h, budgets[h.student.identity])) for h in latest_first]

    def _attempt(self, hand_in: HandIn, budget: Budget) -> Attempt:
        reading, key = read_work(hand_in.files, self._names, budget), _new_key()
        self._store.paths[key] = reading.paths
        is_dated = reading.date and not hand_in.time.clock
        return Attempt(
            key=key,
            work=self._store.put_work(reading.work),
            source=hand_in.source,
            run=self.run,
            name=hand_in.student.name,
            time=Time("file", reading.date) if is_dated else hand_in.time,
            late=hand_in.late,
            site=hand_in.student.site,
            partners=hand_in.partners,
            problem=hand_in.problem,
            reply_to=attachment_for_feedback(hand_in),
            former=former_digests(reading.work) if self._is_upgraded else [],
        )

    def _key_of(self, student: Student, new: Attempt) -> str | None:
        key = self._by_identity.get(student.identity)
        if key and student.site == "moodle":
            # Under another name, the number may be a group's, unless the work is the same.
            key = key if any(old.work == new.work for old in self.records[key].attempts) else None
        return self._by_name.get((student.identity, student.name), key)

    def _take_from(self, key: str, taken: Attempt) -> None:
        record = self.records[key]
        record.attempts = [each for each in record.attempts if each.work != taken.work]
        record.grades.clear()
        self._store.records[key] = record
        if not record.attempts:
            del self.records[key], self._store.records[key]


def _is_same(old: Attempt, new: Attempt, former: set[str]) -> bool:
    if new.time.is_the_sites or old.time.is_the_sites:
        return old.time == new.time and (old.work == new.work or bool(old.former))
    return old.work == new.work or not former.isdisjoint(old.former[:1])


def _new_key() -> str:
    return os.urandom(8).hex()
