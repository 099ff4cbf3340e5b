"""The zips that Canvas and Moodle each take for handing feedback back in bulk."""

import io
import re
import zipfile
from contextlib import ExitStack

import msgspec

from judge.course.counting import latest
from judge.course.publishing.outputs import Outputs
from judge.course.roster.members import Member
from judge.course.roster.model import Roster


class Returns:
    """Each zip is opened with its first entry, and is closed by `opened`."""

    def __init__(self, outputs: Outputs, roster: Roster | None, opened: ExitStack) -> None:
        self._outputs, self._opened = outputs, opened
        # Only the worksheet shows that a folder's number is a participant's, and not a group's.
        self._has_worksheet = bool(roster and roster.site == "moodle")
        self.zips: dict[str, zipfile.ZipFile] = {}
        self.unreachable: list[str] = []
        """Those on Canvas for whom no entry can be made."""

    def add(self, member: Member, feedback: str) -> None:
        if self._has_worksheet and member.person:
            name = f"{_plain(member.person.name)}_{member.person.id}_assignsubmission_file"
            self._write("moodle-feedback.zip", f"{name}_feedback.txt", feedback.encode())
        for key, record in member.parts.items():
            if (student := record.student).site != "canvas":
                continue
            # Canvas ignores an attachment that isn't in the current submission.
            current = [each for each in latest(record.attempts) if each.attachment]
            if not current or key in member.shared:  # a group shares its comments
                self.unreachable.append(member.label)
                continue
            reply_to = current[-1].reply_to or str(current[-1].attachment)
            attachment, _, file = reply_to.partition("_")
            suffix, data = _opening_as(file, feedback)
            # Digits would be read as ids.
            who = re.sub(r"[\W\d_]", "", student.name[:60]) or "student"
            self._write(
                "canvas-feedback.zip", f"{who}_{student.id}_{attachment}_feedback{suffix}", data
            )

    def _write(self, name: str, entry: str, data: bytes) -> None:
        if name not in self.zips:
            stream = self._opened.enter_context(self._outputs.stream(name))
            self.zips[name] = self._opened.enter_context(zipfile.ZipFile(stream, "w"))
        self.zips[name].writestr(zipfile.ZipInfo(entry), data)


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name[:60]).strip() or "student"


def _opening_as(attachment: str, feedback: str) -> tuple[str, bytes]:
    """Canvas hands the file over under the attachment's name, so it has to be of that kind."""
    if attachment.lower().endswith(".py"):
        return ".py", "".join(
            f"# {line}".rstrip() + "\n" for line in feedback.splitlines()
        ).encode()
    if attachment.lower().endswith(".ipynb"):
        cell = {"cell_type": "raw", "metadata": {}, "source": feedback}
        notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
        return ".ipynb", msgspec.json.encode(notebook)
    if attachment.lower().endswith(".zip"):
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            archive.writestr(zipfile.ZipInfo("feedback.txt"), feedback)
        return ".zip", data.getvalue()
    return ".txt", feedback.encode()
