"""Knows a class without ids again, in a folder or zip of any name."""

import re
from collections import Counter
from collections.abc import Collection

from judge import storage
from judge.course.intake.hand_in import Batch, Student
from judge.course.intake.names import is_numbered
from judge.course.store.database import Store
from judge.course.store.records import Listing, Records

_ALIKE = 3  # files that show two numbered classes to be one


class KnownClasses:
    def __init__(self, store: Store, records: Records, inputs: Collection[str]) -> None:
        self._store, self._records, self._inputs = store, records, inputs
        self._listings = store.listings.all()

    def recognise(
        self, batch: Batch, works: dict[Student, str]
    ) -> tuple[dict[Student, str], set[str]]:
        """The keys of the students who were met before, and of another class that had its path.

        Two inputs are one class if they share most of the smaller one's names.
        """
        students = _by_place(batch, works)
        known: dict[Student, str] = {}
        strangers: set[str] = set()
        for old in sorted(self._listings.values(), key=lambda old: old.path == batch.path):
            places = students.keys() & old.students.keys()
            shared = {
                students[p]: old.students[p] for p in places if old.students[p] in self._records
            }
            is_most = 2 * len(shared) > min(len(students), len(old.students))
            if is_most and (old.path == batch.path or self._is_copy(old, shared, works)):
                known |= shared
            elif old.path == batch.path and batch.is_whole:
                strangers.update(old.students.values())
        return known, strangers - set(known.values())

    def remember(self, batch: Batch, keys: dict[Student, str]) -> set[str]:
        """Returns everyone whom this class has had at this path, if all of it was passed."""
        if keys:
            listing = Listing(batch.path, {p: keys[s] for p, s in _by_place(batch, keys).items()})
            digest = storage.digest(storage.seal(listing))
            self._listings[digest] = self._store.listings[digest] = listing
        here = [
            {*old.students.values()} for old in self._listings.values() if old.path == batch.path
        ]
        same = [old for old in here if batch.is_whole and not old.isdisjoint(keys.values())]
        return set().union(*same)

    def _is_copy(self, old: Listing, shared: dict[Student, str], works: dict[Student, str]) -> bool:
        names = [student.name for student in shared]
        has_low_number = any(re.fullmatch(r"\D*0*\d\d?", name) for name in names)
        if not (has_low_number and all(map(is_numbered, names))):
            return len(shared) > 1
        # Every class that is numbered has a student1, so only the files can tell.
        held = {student: self._records[key].attempts for student, key in shared.items()}
        alike = sum(any(each.work == works[student] for each in held[student]) for student in held)
        return old.path not in self._inputs and alike >= max(_ALIKE, len(shared) / 2)


def _by_place(batch: Batch, students: Collection[Student]) -> dict[str, Student]:
    """By name, after the section's where two students have it."""
    uses = Counter(student.name for student in students)
    return {
        f"{each.origin.removeprefix(batch.path) if uses[each.name] > 1 else ''}/{each.name}": each
        for each in students
    }
