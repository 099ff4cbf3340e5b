"""report.html: one file that needs no network. Its data is JSON, and is only ever shown as text."""

from collections.abc import Mapping, Sequence
from typing import IO

import msgspec

from judge.course.publishing.history import AttemptView
from judge.course.publishing.page.data import brief_of, class_of, work_of
from judge.course.publishing.page.shell import SHARED, policy, shell
from judge.course.publishing.summary import Row, Summary
from judge.workers.result import Result

__all__ = ["SHARED", "Page", "policy"]

_encode = msgspec.json.Encoder().encode


class Page:
    """Written as the students go by, so that their code is never all in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        file.write(shell().head)

    def add_student(
        self, row: Row, results: Mapping[str, Result], attempts: Sequence[AttemptView] = ()
    ) -> None:
        """Call it for every row, in order. `results` are by problem, and any may be absent."""
        self._write_lines(brief_of(row, results), work_of(results, attempts))

    def finish(self, summary: Summary) -> None:
        """Only what is said of the whole class is taken from `summary`, and not its rows."""
        self._write_lines(class_of(summary))
        self._file.write(shell().tail)

    def _write_lines(self, *values: object) -> None:
        # Without a "<", nothing in the data can end its element.
        for value in values:  # not `encode_lines`, which leaks in msgspec 0.19
            self._file.write(_encode(value).replace(b"<", b"\\u003c") + b"\n")
