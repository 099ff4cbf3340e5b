"""Puts files in the output folder whole, and never over one that is someone else's."""

import hashlib
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import IO

from judge import storage
from judge.course.store.database import FOLDER, Store

MAX_NAME_BYTES = 150


class Outputs:
    """Files are staged, then recorded as ours, then moved: a crash between steps loses nothing."""

    def __init__(self, out: Path, store: Store) -> None:
        self._out, self._store = out, store
        self._staging = out / FOLDER / "staging"
        shutil.rmtree(self._staging, ignore_errors=True)
        self._staging.mkdir()
        self._written = store.written.all()
        self._taken: set[str] = set()
        self._current: set[str] = set()
        self._moves: list[tuple[str, str]] = []
        self._numbers = count()
        self.diverted: dict[str, str] = {}
        """Where a file went because its own name held someone else's."""
        self.edited: set[str] = set()
        """The files that we wrote, and that someone has changed since."""

    def write(self, name: str, data: bytes) -> None:
        if target := self._place(name, storage.digest(data)):
            with open(staged := self._stage(), "wb") as file:
                file.write(data)
            self._moves.append((staged, target))

    @contextmanager
    def stream(self, name: str) -> Iterator[IO[bytes]]:
        with open(staged := self._stage(), "wb") as file:
            yield file
        if target := self._place(name, _digest_of(staged)):
            self._moves.append((staged, target))

    def unused_name(self, folder: str, text: str, suffix: str) -> str:
        """A name made from anyone's text, safe on any system and unlike those given before."""
        encoding = sys.getfilesystemencoding()  # an old locale's lacks most letters
        text = text.encode(encoding, "replace").decode(encoding)
        stem = re.sub(r'[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069<>:"/\\|?*.]', "_", text)
        stem = stem.encode()[:MAX_NAME_BYTES].decode(errors="ignore").strip()
        if re.fullmatch(r"|[-=+@~].*|con|prn|aux|nul|(com|lpt)\d", stem, re.IGNORECASE):
            stem = f"_{stem}"
        name, numbers = stem, count(2)
        while name.casefold() in self._taken:
            name = f"{stem}_{next(numbers)}"
        self._taken.add(name.casefold())
        return f"{folder}/{name}{suffix}"

    def publish(self) -> None:
        self._store.commit()
        # Removal comes first: where case is ignored, an old name may be a new one too.
        for name in self._written.keys() - self._current:
            if self._found(name) in self._written[name]:
                os.unlink(self._out / name)
            del self._store.written[name]
        for folder in {os.path.dirname(target) for _, target in self._moves}:
            (self._out / folder).mkdir(exist_ok=True)
        for staged, target in self._moves:
            os.replace(staged, f"{self._out}/{target}")
        shutil.rmtree(self._staging)

    def _place(self, name: str, digest: str) -> str | None:
        """Where this content goes, or None if it is there already."""
        for target in _alternatives(name):
            found, ours = self._found(target), self._written.get(target, [])
            self._current.add(target)
            if found is None or found == digest or found in ours:
                break
            if ours:
                self.edited.add(target)
            if ours[:1] == [digest]:  # we have nothing new to say
                return None
        if target != name:
            self.diverted[name] = target
        if ours[:1] != [digest]:
            self._store.written[target] = [digest, found] if found else [digest]
        return None if found == digest else target

    def _found(self, name: str) -> str | None:
        path = f"{self._out}/{name}"
        if not os.path.lexists(path):
            return None
        return _digest_of(path) if os.path.isfile(path) and not os.path.islink(path) else "other"

    def _stage(self) -> str:
        return f"{self._staging}/{next(self._numbers)}"


def _alternatives(name: str) -> Iterable[str]:
    yield name
    stem, suffix = os.path.splitext(name)
    yield from (f"{stem}.{number}{suffix}" for number in count(2))


def _digest_of(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb", buffering=0) as file:
        while block := file.read(1 << 16):
            digest.update(block)
    return digest.hexdigest()
