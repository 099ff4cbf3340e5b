"""Reads all the code among one student's files, within fixed limits."""

import io
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from judge.submission.files import File, Folder, Refused, list_zip
from judge.submission.model import from_bytes, size_limit
from judge.submission.references import MAX_DATA_BYTES, Mentions

MAX_FILES = 500
MAX_CODE_BYTES = 8 << 20
MAX_READ_BYTES = 256 << 20
MAX_ZIP_BYTES = 64 << 20
MAX_ZIP_ENTRIES = 50_000
MAX_ZIP_NESTING = 2
MAX_LISTED = 5

CODE_SUFFIXES = (".py", ".ipynb", ".py.txt")  # Notepad and some course sites add the .txt


class Source(Struct, frozen=True):
    parts: dict[str, str]
    attempt: int = 0

    @property
    def text(self) -> str:
        return "\n".join(self.parts.values())


class Work(Struct, omit_defaults=True):
    sources: dict[str, Source] = {}
    """By path within the student's own folder."""
    refusals: list[str] = []
    """Why files that might have held code were left out."""
    others: list[str] = []
    """The first few files that aren't code."""
    data: dict[str, bytes] = {}
    """Those of them that the code names, by path."""


def read_work(folder: Folder) -> Work:
    work, code_bytes = Work(), 0
    reader = _Reader(work)
    try:
        for path, data, attempt in reader.code_in(folder):
            read = from_bytes(path, data)
            code_bytes += sum(map(len, read.program.parts.values()))
            if code_bytes > MAX_CODE_BYTES:
                raise _TooMuch(f"{MAX_CODE_BYTES >> 20} MB of code")
            if not read.error:
                work.sources[path] = Source(read.program.parts, attempt)
            elif path.endswith("__init__.py"):  # which is often empty
                work.sources[path] = Source({path: ""}, attempt)
            else:
                work.refusals.append(read.error)
    except _TooMuch as limit:
        work.refusals.insert(0, f"There is more than {limit}; the rest was left out.")
    if reader.others:
        sizes = {path: file.size for path, file in reader.others.items()}
        for path in Mentions(source.text for source in work.sources.values()).data_among(sizes):
            with suppress(Refused):
                work.data[path] = reader.others[path].read(MAX_DATA_BYTES)
    return Work(work.sources, work.refusals[:MAX_LISTED], [*reader.others][:MAX_LISTED], work.data)


def unzip(data: bytes) -> Folder:
    """Raises Refused."""
    if data.count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:  # each entry's record starts so
        raise Refused(f"holds more than {MAX_ZIP_ENTRIES:,} files")
    return list_zip(io.BytesIO(data))


class _TooMuch(Exception):
    pass


class _Reader:
    def __init__(self, work: Work) -> None:
        self.others: dict[str, File] = {}
        self._work = work
        self._files = self._bytes = 0

    def code_in(
        self, folder: Folder, prefix: str = "", attempt: int = 0, nesting: int = 0
    ) -> Iterator[tuple[str, bytes, int]]:
        # Files first, so that a limit costs a vendored library and not the answer beside it.
        for name, node in sorted(folder.items(), key=lambda x: (type(x[1]) is dict, x[0])):
            path = prefix + name
            if isinstance(node, dict):
                yield from self.code_in(node, f"{path}/", attempt, nesting)
                continue
            try:
                if node.refusal or name.lower().endswith(CODE_SUFFIXES):
                    yield path, self._read(node, size_limit(name)), attempt or node.attempt
                elif name.lower().endswith(".zip"):
                    inside = self._unzip(node, nesting)
                    yield from self.code_in(
                        inside, f"{path}/", attempt or node.attempt, nesting + 1
                    )
                else:
                    self.others[path] = node
            except Refused as why:
                self._work.refusals.append(f"{path} {why}.")

    def _unzip(self, file: File, nesting: int) -> Folder:
        if nesting == MAX_ZIP_NESTING:
            raise Refused(f"is inside {MAX_ZIP_NESTING} other zips")
        return unzip(self._read(file, MAX_ZIP_BYTES))

    def _read(self, file: File, limit: int) -> bytes:
        self._files += 1
        self._bytes += file.size if file.size <= limit else 0
        if self._files > MAX_FILES or self._bytes > MAX_READ_BYTES:
            raise _TooMuch(f"{MAX_FILES} files or {MAX_READ_BYTES >> 20} MB to read")
        return file.read(limit)
