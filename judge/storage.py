"""Files that the judge reads and keeps: text, whole-or-nothing writes, and the cache."""

import hashlib
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

StrPath = str | os.PathLike[str]

_Stored = TypeVar("_Stored")
_CHECKSUM_BYTES = 32


def decode_text(data: bytes) -> str:
    """UTF-8 with any line ends and an optional BOM. A stray byte in a comment does no harm."""
    return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="replace").read()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def write_whole(path: Path, data: bytes) -> None:
    """Write so that a reader finds the old content or the new, never a part."""
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def seal(value: object) -> bytes:
    """MessagePack behind its SHA-256, so that damage is noticed."""
    payload = msgspec.msgpack.encode(value)
    return hashlib.sha256(payload).digest() + payload


def unseal(data: bytes, kind: type[_Stored]) -> _Stored:
    """Raises ValueError if the data is damaged or holds something else."""
    payload = memoryview(data)[_CHECKSUM_BYTES:]
    if hashlib.sha256(payload).digest() != data[:_CHECKSUM_BYTES]:
        raise ValueError("its checksum doesn't match")
    try:
        return msgspec.msgpack.decode(payload, type=kind)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(os.environ.get("JUDGE_CACHE") or Path(base, "tensor-judge"))


def recall(key: str, kind: type[_Stored]) -> _Stored | None:
    try:
        return unseal(_cache_file(key).read_bytes(), kind)
    except (OSError, ValueError):
        return None


def remember(key: str, value: object) -> None:
    """The cache only saves time, so a failure to write it is no error."""
    with suppress(OSError):
        cache_folder().mkdir(0o700, parents=True, exist_ok=True)
        write_whole(_cache_file(key), seal(value))


def are_unchanged(digests: dict[str, str]) -> bool:
    """`digests` are by path."""
    try:
        return all(digest(Path(path).read_bytes()) == digests[path] for path in digests)
    except OSError:
        return False


@cache
def code_stamp(folders: tuple[str, ...]) -> str:
    """It changes with the judge's own code in these folders.

    It goes by sizes and dates, as Python's cache does: reading the files takes ten times as long.
    """
    files = [file for folder in folders for file in _files_under(Path(__file__).parent / folder)]
    stamps = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files)
    return digest(repr(stamps).encode())


def _files_under(folder: os.PathLike[str]) -> Iterator[os.DirEntry[str]]:
    for each in os.scandir(folder):
        if each.is_file():
            yield each
        elif each.is_dir() and each.name != "__pycache__":
            yield from _files_under(each)


def _cache_file(key: str) -> Path:
    return cache_folder() / digest(os.fsencode(key))[:32]
