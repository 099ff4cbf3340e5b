"""Reads all the code among one student's files, within one budget."""

import io
from collections.abc import Collection, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from typing import IO

from msgspec import Struct

from judge.definitions import Bound, bindings
from judge.submission.files import File, Folder, Refused, list_zip, walk
from judge.submission.model import from_bytes, size_limit
from judge.submission.references import MAX_DATA_BYTES, Mentions

MAX_FILES = 500
MAX_CODE_BYTES = 8 << 20
MAX_READ_BYTES = 256 << 20
MAX_ZIP_BYTES = 64 << 20
MAX_ENTRIES = 50_000
MAX_ZIP_NESTING = 2
MAX_LISTED = 5
_LIBRARY_SIZE = 100  # a folder of more files is read after its neighbours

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


class Reading(Struct):
    work: Work
    paths: list[str]
    """Of every file that was met, inside zips too."""
    date: float
    """Of the newest code, or failing that the newest file, or 0."""


class Budget:
    """What may still be read of one student's files, however they are named or packed."""

    def __init__(self) -> None:
        self._bytes, self._entries = MAX_READ_BYTES, MAX_ENTRIES

    def read(self, file: File, limit: int) -> bytes:
        """Raises Refused."""
        if file.size <= limit and not file.refusal:
            if file.size > self._bytes:
                raise Refused(f"is past the {MAX_READ_BYTES >> 20} MB that are read")
            self._bytes -= file.size
        return file.read(limit)

    def unzip(self, file: File, nesting: int, opened: ExitStack) -> Folder:
        """`nesting` is how many zips it is inside. Raises Refused."""
        if nesting >= MAX_ZIP_NESTING:
            raise Refused(f"is inside {MAX_ZIP_NESTING} other zips")
        try:
            stream: IO[bytes] = opened.enter_context(
                file.open() if file.is_on_disk else io.BytesIO(self.read(file, MAX_ZIP_BYTES))
            )
            # Each entry's record starts so. They are counted before zipfile holds them all.
            blocks = iter(partial(stream.read, 1 << 20), b"")
            entries = sum(block.count(b"PK\x01\x02") for block in blocks)
        except OSError as error:
            raise Refused(f"can't be read: {error.strerror}") from None
        if entries > self._entries:
            raise Refused(f"is past the {MAX_ENTRIES:,} files that are read")
        self._entries -= entries
        return list_zip(stream)


def read_work(folder: Folder, names: Collection[str] = (), budget: Budget | None = None) -> Reading:
    """Where there is too much code to keep, the files that define any of `names` are kept."""
    with ExitStack() as opened:
        reader = _Reader(budget or Budget(), opened)
        sources = _sources(reader, folder, names)
        data = {}
        if sizes := {path: file.size for path, file in reader.others.items()}:
            for path in Mentions(source.text for source in sources.values()).data_among(sizes):
                with suppress(Refused):
                    data[path] = reader.budget.read(reader.others[path], MAX_DATA_BYTES)
    refusals = [*dict.fromkeys(reader.refusals)]
    work = Work(sources, refusals[:MAX_LISTED], [*reader.others][:MAX_LISTED], data)
    date = reader.date or max((file.date for file in reader.others.values()), default=0)
    return Reading(work, reader.paths, date)


def claims(text: str, names: Collection[str]) -> dict[str, Bound]:
    """Those of the names that this source defines, and how surely. A plain import is no claim."""
    found = bindings(text) if any(name in text for name in names) else []
    own = [b for b in found if b.name in names and b.keyword != "import" and b.how > Bound.AS_LOCAL]
    return {each.name: each.how for each in sorted(own, key=lambda each: each.how)}


def is_code(name: str) -> bool:
    return name.lower().endswith(CODE_SUFFIXES)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


class _Reader:
    def __init__(self, budget: Budget, opened: ExitStack) -> None:
        self.budget, self._opened = budget, opened
        self.paths: list[str] = []
        self.others: dict[str, File] = {}
        self.refusals: list[str] = []
        self.date = 0.0

    def code_in(
        self, folder: Folder, prefix: str = "", attempt: int = 0, nesting: int = 0
    ) -> Iterator[tuple[str, bytes, int]]:
        for name, node in sorted(folder.items(), key=_reading_order):
            path = prefix + name
            if isinstance(node, dict):
                yield from self.code_in(node, f"{path}/", attempt, nesting)
                continue
            if len(self.paths) == MAX_ENTRIES:
                self.refusals.insert(0, f"There are more than {MAX_ENTRIES:,} files.")
                return
            upload = attempt or node.attempt
            try:
                if is_zip(name) and not node.refusal:
                    inside = self.budget.unzip(node, nesting, self._opened)
                    yield from self.code_in(inside, f"{path}/", upload, nesting + 1)
                    continue
                if node.refusal or is_code(name):
                    yield path, self.budget.read(node, size_limit(name)), upload
                else:
                    self.others[path] = node
            except Refused as why:
                self.refusals.append(f"{path} {why}.")
            self.paths.append(path)
            if path not in self.others:
                self.date = max(self.date, node.date)


def _reading_order(entry: tuple[str, Folder | File]) -> tuple[int, str]:
    """Files, folders, then large folders: a limit should cost a library and not the answer."""
    name, node = entry
    if isinstance(node, File):
        return -1, name
    return sum(1 for _ in walk(node)) // _LIBRARY_SIZE, name


def _sources(reader: _Reader, folder: Folder, names: Collection[str]) -> dict[str, Source]:
    sources: dict[str, Source] = {}
    size, is_cut = 0, False
    for path, data, attempt in reader.code_in(folder):
        read = from_bytes(path, data)
        if read.error and not path.endswith("__init__.py"):  # which is often empty
            reader.refusals.append(read.error)
            continue
        source = Source(read.program.parts or {path: ""}, attempt)
        used = max((len(sources) + 1) / MAX_FILES, (size + len(source.text)) / MAX_CODE_BYTES)
        if used <= 1 or (used <= 2 and claims(source.text, names)):
            sources[path], size = source, size + len(source.text)
        else:
            is_cut = True
    if is_cut:
        limit = f"{MAX_FILES} files or {MAX_CODE_BYTES >> 20} MB of code"
        reader.refusals.insert(0, f"There is more than {limit}, so some was left out.")
    return sources
