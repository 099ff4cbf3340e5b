"""Lets a program open its data where no file can be opened, as is so without Landlock."""

import builtins
import io
import os
import sys
from typing import Any


def serve_from_memory(files: dict[str, bytes]) -> None:
    """`files` are by path from the working folder. They are on disk too, so `stat` sees them."""
    contents = {os.path.abspath(path): data for path, data in files.items()}
    real_open, real_listdir = io.open, os.listdir

    def open_file(
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        *others: Any,
        **named: Any,
    ) -> Any:
        data = None if type(file) is int else contents.get(os.path.abspath(os.fsdecode(file)))
        if data is None or mode.strip("rbt"):
            return real_open(file, mode, buffering, encoding, errors, newline, *others, **named)
        stream = io.BytesIO(data)
        return stream if "b" in mode else io.TextIOWrapper(stream, encoding, errors, newline)

    def list_folder(path: Any = ".") -> Any:
        start = os.path.join(os.path.abspath(path), "")
        inside = {file[len(start) :].split("/")[0] for file in contents if file.startswith(start)}
        return sorted(inside) or real_listdir(path)

    vars(builtins)["open"] = vars(io)["open"] = open_file
    vars(os)["listdir"] = list_folder
    # np.loadtxt keeps its own reference to `open`.
    sys.modules["numpy.lib._datasource"]._file_openers._file_openers[None] = open_file
