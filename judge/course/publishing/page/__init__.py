"""report.html: one file that needs no network. Its data is JSON, and is only ever shown as text."""

import base64
import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import msgspec
from msgspec.structs import replace

from judge.course.publishing.history import AttemptView
from judge.course.publishing.summary import Summary
from judge.workers.result import Result

_HERE = Path(__file__).parent


class Page:
    """Written as the students go by, so that their code is never all in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        script = (_HERE / "page.js").read_text("utf-8").encode()
        page = (_HERE / "page.html").read_bytes()
        page = page.replace(b"{hash}", base64.b64encode(hashlib.sha256(script).digest()))
        page = page.replace(b"{style}", (_HERE / "page.css").read_bytes())
        head, self._tail = page.replace(b"{script}", script).split(b"{data}")
        file.write(head)

    def add_student(self, results: list[Result], attempts: Sequence[AttemptView] = ()) -> None:
        """One line for each, which the page parses only when it is opened."""
        programs = [result.submission.program for result in results]
        shown = [
            {"feedback": result.feedback, "code": program.parts | program.helpers}
            for result, program in zip(results, programs, strict=True)
        ]
        views = [replace(each, key="", source=os.path.basename(each.source)) for each in attempts]
        self._write_line({"results": shown, "attempts": views})

    def finish(self, summary: Summary) -> None:
        shown = ("name", "points", "problems", "rows", "passed", "mistakes")
        self._write_line({name: getattr(summary, name) for name in shown})
        self._file.write(self._tail)

    def _write_line(self, value: object) -> None:
        self._file.write(msgspec.json.encode(value).replace(b"<", b"\\u003c") + b"\n")
