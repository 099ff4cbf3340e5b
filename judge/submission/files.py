"""Lists a folder or a zip as one kind of tree. Nothing is unpacked, and no link is followed."""

import io
import os
import re
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import IO

from msgspec import Struct

MAX_DEPTH = 32
MAX_PATH = 1024

_CLUTTER = re.compile(
    r"\..*|~\$.*|__MACOSX|__pycache__|node_modules|site-packages|venv|Thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
# In Shift-JIS, GBK and Big5, the byte of a backslash can be the second half of a character.
_CHARACTER_OR_BACKSLASH = re.compile(rb"([\x81-\xfe][\x40-\xfe])|\\")
_LINK = "is a link, and links are not followed"
_TOO_DEEP = f"is more than {MAX_DEPTH} folders deep"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


class Refused(Exception):
    """Why a file can't be used, in words that follow its name."""


class File(Struct, frozen=True):
    open: Callable[[], IO[bytes]] = io.BytesIO
    size: int = 0
    refusal: str | None = None
    attempt: int = 0
    """Higher for a later upload, where the course site tells."""
    date: float = 0
    """When it was last changed, in seconds since 1970, or 0 if that isn't known."""
    is_on_disk: bool = False

    def read(self, limit: int) -> bytes:
        """Raises Refused."""
        if self.refusal:
            raise Refused(self.refusal)
        try:
            if self.size <= limit:
                with self.open() as stream:
                    data = stream.read(self.size + 1)
                if len(data) == self.size:
                    return data
                raise Refused("is damaged, or changed while it was being read")
        except OSError as error:
            raise Refused(f"can't be read: {error.strerror or error}") from None
        except _DAMAGE:
            raise Refused("is damaged in the zip") from None
        raise Refused(f"is larger than {limit >> 20} MB")


Folder = dict[str, "Folder | File"]


def on_disk(path: str, facts: os.stat_result) -> File:
    if stat.S_ISREG(facts.st_mode):
        return File(lambda: open(path, "rb"), facts.st_size, date=facts.st_mtime, is_on_disk=True)
    return File(refusal=_LINK if stat.S_ISLNK(facts.st_mode) else "is not an ordinary file")


def list_folder(path: str, skip: str = "", depth: int = 0) -> Folder:
    """All but clutter and the path `skip`. Raises OSError if `path` itself can't be listed."""
    with os.scandir(path) as scan:
        entries = sorted(scan, key=lambda entry: entry.name)
    folder: Folder = {}
    for entry in entries:
        if _CLUTTER.fullmatch(entry.name) or entry.path == skip:
            continue
        node: Folder | File
        try:
            if not entry.is_dir(follow_symlinks=False):
                node = on_disk(entry.path, entry.stat(follow_symlinks=False))
            elif depth < MAX_DEPTH:
                node = list_folder(entry.path, skip, depth + 1)
            else:
                node = File(refusal=_TOO_DEEP)
        except OSError as error:
            node = File(refusal=f"can't be read: {error.strerror}")
        add(folder, clean_name(entry.name), node)
    return folder


def list_zip(stream: IO[bytes]) -> Folder:
    """The files can be read for as long as the stream is open. Raises Refused."""
    try:
        archive = zipfile.ZipFile(stream)
    except (*_DAMAGE, OSError):
        raise Refused("is damaged, or isn't a zip") from None
    root: Folder = {}
    for entry in archive.infolist():
        name = _entry_name(entry)
        parts = [part for part in name[:MAX_PATH].split("/") if part not in ("", ".", "..")]
        refusal = _entry_refusal(entry, name, len(parts))
        if re.match(r"/|\w:/", name):
            parts = parts[-1:]
        # The folder around clutter stays: it may be all there is of a student.
        kept = list(takewhile(lambda part: not _CLUTTER.fullmatch(part), parts))
        if not kept:
            continue
        *folders, last = kept[: MAX_DEPTH + 1]
        is_folder = kept != parts or (name.endswith("/") and not refusal)
        folder = root
        for part in [*folders, last] if is_folder else folders:
            while isinstance(inner := folder.setdefault(part, {}), File):
                part += "_"
            folder = inner
        if not is_folder:
            # Tools that keep no dates write the first day of 1980.
            date = time.mktime((*entry.date_time, 0, 0, -1)) if entry.date_time[0] > 1980 else 0
            opener = partial(archive.open, entry)
            add(folder, last, File(opener, entry.file_size, refusal, date=date))
    return root


def walk(folder: Folder, prefix: str = "") -> Iterator[tuple[str, File]]:
    """Every file with its path. Zips stay shut."""
    for name, node in folder.items():
        if isinstance(node, dict):
            yield from walk(node, f"{prefix}{name}/")
        else:
            yield prefix + name, node


def add(folder: Folder, name: str, node: Folder | File) -> None:
    """A name that is taken gets a number, so that neither is lost."""
    stem, suffix = os.path.splitext(name)
    if name in folder:
        name = f"{stem} (2){suffix}"
    while name in folder:
        name = f"{stem} ({len(folder)}){suffix}"
        stem += "_"
    folder[name] = node


def clean_name(name: str) -> str:
    """One spelling for each accented letter, since macOS has another."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _entry_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & 0x800:
        try:
            name = name.encode("cp437").decode()  # macOS and Info-ZIP don't say that it is UTF-8
        except UnicodeDecodeError as error:
            path = _CHARACTER_OR_BACKSLASH.sub(lambda found: found[1] or b"/", error.object)
            return path.decode("cp437")
        except UnicodeEncodeError:  # zipfile found the true name in an extra field
            pass
    return clean_name(name).replace("\\", "/")


def _entry_refusal(entry: zipfile.ZipInfo, name: str, depth: int) -> str | None:
    if re.search(r"^/|^\w:/|(^|/)\.\.(/|$)", name):
        return "has a path that leads outside the zip"
    if depth > MAX_DEPTH:
        return _TOO_DEEP
    if len(name) > MAX_PATH:
        return f"has a path of more than {MAX_PATH} characters"
    if stat.S_ISLNK(entry.external_attr >> 16):
        return _LINK
    if entry.flag_bits & 1:
        return "is protected by a password"
    # zipfile can't bound what the other methods expand to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed by an unusual method; zip it again with the default one"
    return None
