"""files.csv: what became of each file of each attempt."""

from collections import Counter
from typing import IO

from judge.course.publishing.gradebook import encode
from judge.course.publishing.history import NOBODYS, AttemptView
from judge.course.publishing.summary import Row
from judge.course.roll import Roll

_COLUMNS = ["student", "id", "attempt", "when", "source", "file", "status"]


class FileList:
    def __init__(self, file: IO[bytes], roll: Roll) -> None:
        self._file, self._batches = file, roll.batches
        self._uncounted = {key for keys in roll.enrolment.arrivals.values() for key in keys}
        self._fates = Counter[str]()
        file.write(encode([_COLUMNS]))

    def add(self, row: Row, attempts: list[AttemptView]) -> None:
        for attempt in attempts:
            start = row.student, row.id, attempt.number, attempt.when, attempt.source
            self._file.write(encode(((*start, *each) for each in attempt.files.items()), False))
            if attempt.key in self._uncounted:  # a group's files count once
                self._uncounted.remove(attempt.key)
                self._fates.update(attempt.files.values())

    def finish(self) -> dict[str, int]:
        """Returns how many of this run's files met each fate, the commonest first."""
        for batch in self._batches:
            lines = [["", "", "", "", batch.path, path, NOBODYS] for path in batch.left_out]
            self._file.write(encode(lines, is_start=False))
            self._fates.update(NOBODYS for _ in lines)
        return dict(self._fates.most_common())
