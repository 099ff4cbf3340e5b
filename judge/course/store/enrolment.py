"""Adds this run's hand-ins to the store, each as an attempt of one student."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection

from msgspec.structs import replace

from judge import storage
from judge.course.intake.hand_in import Batch, HandIn, Student, Time
from judge.course.intake.names import is_numbered
from judge.course.store.database import Store
from judge.course.store.records import (
    Attempt,
    Listing,
    Record,
    Records,
    find_student,
    shown,
    students_called,
)
from judge.course.store.upgrade import former_digests
from judge.submission.work import Budget, is_zip, read_work

_ALIKE = 3  # files that show two numbered classes to be one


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
        self._listings = store.listings.all()
        self._by_identity = {record.student.identity: key for key, record in self.records.items()}
        # Format 1 gave a row to each name of a Canvas id.
        self._by_name = {(r.student.identity, r.student.name): k for k, r in self.records.items()}
        held = [(key, each) for key, record in self.records.items() for each in record.attempts]
        self._by_files = {(each.source, each.work): key for key, each in held}
        self._is_upgraded = any(each.former for _, each in held)

    def add_all(self, batches: list[Batch]) -> None:
        inputs = {batch.path for batch in batches}
        for batch in batches:
            read = self._read(batch)
            places = _places(batch, [student for student, _ in read])
            works = {places[student]: new.work for student, new in read if student in places}
            known, strangers = self._met_before(batch, works, inputs)
            listing = Listing(batch.path, {})
            for student, attempt in read:
                key = self._by_identity.get(student.identity)
                key = self._by_name.get((student.identity, student.name), key)
                if place := places.get(student):
                    by_path = known.get(place) or (None if key in strangers else key)
                    key = listing.students[place] = by_path or _new_key()
                    key = self._by_files.get((attempt.source, attempt.work), key)
                    if self._is_own(key, student):
                        listing.students[place] = key
                self.add(key or _new_key(), student, attempt)
            if len(known) == 1 and is_zip(batch.path):
                [key] = known.values()
                self.unconfirmed |= {key} if len(self.records[key].attempts) > 1 else set()
            if listing.students:
                digest = storage.digest(storage.seal(listing))
                self._listings[digest] = self._store.listings[digest] = listing
            if batch.is_whole:
                same_path = [old for old in self._listings.values() if old.path == batch.path]
                same_path = [
                    old for old in same_path if self.arrivals.keys() & old.students.values()
                ]
                self.missing.update(key for old in same_path for key in old.students.values())
        self.missing -= self.arrivals.keys()

    def add_as(self, name: str, batch: Batch) -> None:
        """Give the work to this student, even if another row had it."""
        rows = self._rows_with(name)
        self.newcomer = None if students_called(rows, name) else name
        key = _new_key() if self.newcomer else find_student(rows, name)
        for student, attempt in self._read(batch):
            holder = self._by_files.get((attempt.source, attempt.work), key)
            if holder != key:
                self._take_from(holder, attempt)
            self.add(key, student, replace(attempt, is_assigned=True))

    def set_dropped(self, drop: Collection[str], restore: Collection[str]) -> None:
        changes = {find_student(self.records, name): False for name in restore}
        changes |= {find_student(self._rows_with(name), name): True for name in drop}
        for key, is_dropped in changes.items():
            self.records[key].is_dropped = is_dropped
            self._store.records[key] = self.records[key]

    def add(self, key: str, student: Student, new: Attempt) -> None:
        """Keep an attempt whose work and paths are in the store, unless the student has it."""
        record = self.records.setdefault(key, Record(student))
        former, new.former = set(new.former), []
        attempt = next((old for old in record.attempts if _is_same(old, new, former)), new)
        if attempt is new:
            new.replaced_by = next((a.key for a in record.attempts if former & {*a.former}), "")
            record.attempts.append(new)
        else:
            self._store.paths[attempt.key] = self._store.paths[new.key]
            del self._store.paths[new.key]
            # The same files with a later date were handed in again.
            if new.time.clock and not new.time.is_before(attempt.time):
                attempt.time = new.time
            attempt.late = new.late
        record.attempts.sort(key=Attempt.age)
        if record.student.id and record.student.site != "blackboard":  # a name may change
            names = [each.name for each in record.attempts if not each.is_assigned]
            record.student = replace(record.student, name=(names or [record.student.name])[-1])
        record.is_dropped = False
        self._store.records[key] = record
        self._by_identity[record.student.identity] = self._by_files[new.source, new.work] = key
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
            partners=hand_in.partners,
            former=former_digests(reading.work) if self._is_upgraded else [],
        )

    def _met_before(
        self, batch: Batch, works: dict[str, str], inputs: set[str]
    ) -> tuple[dict[str, str], set[str]]:
        """Keys by place from earlier copies of this class, and those of other classes at its path.

        Two inputs are one class if they share most of the smaller one's places.
        """
        known: dict[str, str] = {}
        strangers: set[str] = set()
        for old in sorted(self._listings.values(), key=lambda old: old.path == batch.path):
            shared = {
                place: key
                for place, key in old.students.items()
                if place in works and key in self.records
            }
            is_same = 2 * len(shared) > min(len(works), len(old.students))
            if old.path != batch.path:
                is_same = is_same and len(shared) > 1
                if is_same and _are_counted(shared):  # every such class has a student1
                    alike = sum(self._has_work(key, works[place]) for place, key in shared.items())
                    is_same = old.path not in inputs and alike >= max(_ALIKE, len(shared) / 2)
            elif batch.is_whole and not is_same:
                strangers.update(old.students.values())
            known |= shared if is_same else {}
        return known, strangers - set(known.values())

    def _rows_with(self, name: str) -> Records:
        """The dropped rows are looked at only if no other has this name."""
        rows = shown(self.records)
        return rows if students_called(rows, name) else self.records

    def _has_work(self, key: str, work: str) -> bool:
        return any(a.work == work for a in self.records[key].attempts)

    def _is_own(self, key: str, student: Student) -> bool:
        """False where --as once gave these very files to someone else."""
        return key not in self.records or self.records[key].student.name == student.name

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


def _places(batch: Batch, students: list[Student]) -> dict[Student, str]:
    """Each one's name, after their section's where another student has it too."""
    named = {student for student in students if not student.id}
    uses = Counter(student.name for student in named)
    return {
        each: f"{each.origin.removeprefix(batch.path) if uses[each.name] > 1 else ''}/{each.name}"
        for each in named
    }


def _are_counted(places: Collection[str]) -> bool:
    names = [os.path.basename(place) for place in places]
    return all(map(is_numbered, names)) and any(re.fullmatch(r"\D*0*\d\d?", n) for n in names)


def _new_key() -> str:
    return os.urandom(8).hex()
