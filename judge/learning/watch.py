"""Notices saves by polling, which also works on network drives and for editors that rename."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from judge.errors import UsageError
from judge.storage import StrPath
from judge.submission.model import read_submission
from judge.submission.neighbours import find_neighbours
from judge.submission.work import CODE_SUFFIXES

POLL_SECONDS = 0.01
SETTLE_SECONDS = 0.005
GRACE_SECONDS = 0.5  # in the middle of a save, a file may be missing or empty

_Stamps = dict[Path, tuple[int, ...]]


def watch(file: StrPath) -> Iterator[None]:
    """Yield at once, and on each save of a file, of one that it needs, or of code in a folder.

    Raises UsageError if there is nothing to read at the start.
    """
    path = Path(file)
    if not (seen := _stamps(path)) and not os.path.isdir(path):
        read_submission(path)  # for its words on what is wrong
    while True:
        yield  # a save made meanwhile differs from `seen`, so none is lost
        seen = _next_save(path, seen)


def _next_save(path: Path, seen: _Stamps) -> _Stamps:
    """Wait until the files have changed and then held still."""
    latest, since = seen, time.monotonic()
    while True:
        started = time.monotonic()
        stamps = _stamps(path)
        if stamps != latest:
            latest, since = stamps, started
        is_gone = any(not file.exists() for file in seen.keys() - stamps.keys())
        is_whole = not is_gone and all(
            stamp[0] or stamp == seen.get(file) for file, stamp in stamps.items()
        )
        if stamps != seen and started - since >= (SETTLE_SECONDS if is_whole else GRACE_SECONDS):
            return stamps
        # A large folder is looked at less often, so that watching stays cheap.
        pause = POLL_SECONDS if stamps == seen else SETTLE_SECONDS
        time.sleep(max(pause, min(20 * (time.monotonic() - started), 1)))


def _stamps(path: Path) -> _Stamps:
    """The size, and then whatever else a save changes, of each file that is there."""
    stamps: _Stamps = {}
    for file in _sources(path) if os.path.isdir(path) else [path, *_neighbours(path)]:
        with suppress(OSError):
            facts = file.stat()
            stamps[file] = facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns, facts.st_ino
    return stamps


def _neighbours(file: Path) -> list[Path]:
    try:
        found = find_neighbours(file, _code(file, file.stat().st_mtime_ns), lambda _: False)
    except (OSError, UsageError):
        return []
    return [found.top / path for path in (*found.modules, *found.data)]


@lru_cache(1)
def _code(file: Path, modified: int) -> str:
    """`modified` is only a key of its cache."""
    return read_submission(file).program.text


def _sources(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        is_environment = "pyvenv.cfg" in names
        folders[:] = [name for name in folders if name[0] != "." and not is_environment]
        for name in names:
            if name[0] != "." and name.lower().endswith(CODE_SUFFIXES):
                yield Path(parent, name)
