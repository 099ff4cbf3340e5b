"""report.html: one file that needs no network. Its data is JSON, and is only ever shown as text."""

import base64
import hashlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

import msgspec
from msgspec.structs import replace

from judge.course.publishing.history import AttemptView
from judge.course.publishing.summary import Row, Summary
from judge.workers.result import Result

_HERE = Path(__file__).parent
BASE_STYLES = _HERE / "styles" / "base.css"
"""The colours and plain elements, for other pages to share."""


def policy() -> str:
    """The page's Content-Security-Policy, for a server that sends it as a header too."""
    digest = base64.b64encode(hashlib.sha256(_script()).digest()).decode()
    return f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"


def _script() -> bytes:
    return (_HERE / "page.js").read_text("utf-8").encode()


class Page:
    """Written as the students go by, so that their code is never all in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._rows: list[Row] = []
        page = (_HERE / "page.html").read_bytes()
        page = page.replace(b"{policy}", policy().encode())
        page = page.replace(b"{style}", (_HERE / "page.css").read_bytes())
        head, self._tail = page.replace(b"{script}", _script()).split(b"{data}")
        file.write(head)

    def add_student(
        self, row: Row, results: Mapping[str, Result], attempts: Sequence[AttemptView] = ()
    ) -> None:
        """Call it for every row, in order. `results` are by problem, and any may be absent."""
        self._rows.append(row)
        programs = [result.submission.program for result in results.values()]
        shown = [
            {"feedback": result.feedback, "code": program.parts | program.helpers}
            for result, program in zip(results.values(), programs, strict=True)
        ]
        views = [replace(each, key="", source=os.path.basename(each.source)) for each in attempts]
        self._write_line({"results": shown, "attempts": views})

    def finish(self, summary: Summary) -> None:
        shown = ("name", "points", "problems", "passed", "mistakes")
        self._write_line({name: getattr(summary, name) for name in shown} | {"rows": self._rows})
        self._file.write(self._tail)

    def _write_line(self, value: object) -> None:
        self._file.write(msgspec.json.encode(value).replace(b"<", b"\\u003c") + b"\n")
