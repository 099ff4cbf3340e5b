"""The folder that a child may write in, and how much it may keep there."""

import errno
import os
from contextlib import suppress

MAX_FILE_BYTES = 16 << 20
MAX_BYTES = 64 << 20
MAX_ENTRIES = 256
_BAD_PATH = errno.EEXIST, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL


def fill(folder: str, files: dict[str, bytes], home: str) -> None:
    """Put a program's data there, before it runs. Paths that clash keep the first file."""
    written: dict[int, str] = {}
    for name, data in [(home, None), *files.items()]:
        path = os.path.join(folder, name)
        if not os.path.join(os.path.normpath(path), "").startswith(os.path.join(folder, "")):
            continue
        try:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            if id(data) in written:
                os.link(written[id(data)], path)
            elif data is not None:
                with open(path, "xb") as file:
                    file.write(data)
                written[id(data)] = path
        except OSError as error:
            if error.errno not in _BAD_PATH:
                raise


def has_room(folder: str) -> bool:
    """Whether its disk could hold all that a child may keep."""
    from shutil import disk_usage

    disk = os.statvfs(folder) if hasattr(os, "statvfs") else None
    has_entries = not disk or not disk.f_files or disk.f_favail >= MAX_ENTRIES
    return has_entries and disk_usage(folder).free >= MAX_BYTES


def is_overfull(folder: str, pid: int, given: dict[str, bytes]) -> bool:
    most_entries = MAX_ENTRIES + sum(1 + path.count("/") for path in given)
    most_bytes = MAX_BYTES + sum(map(len, given.values()))
    try:
        sizes = _listed_sizes(folder, most_entries)
    except OSError:  # too deep, or made unreadable: either could hide anything
        return True
    return len(sizes) > most_entries or sum(sizes) + _unlinked_bytes(folder, pid) > most_bytes


def contents(folder: str) -> tuple[int, int] | None:
    """Its entries and bytes, for a child to know. None if it can't open files, or write any."""
    try:
        # A folder still dated 1970 is empty, and is used again only if nothing has listed it.
        sizes = _listed_sizes(folder, 1 << 20) if os.stat(folder).st_mtime_ns else []
    except OSError:
        return None
    return len(sizes), sum(sizes)


def outgrew(folder: str, given: tuple[int, int]) -> bool:
    entries, size = contents(folder) or given
    return entries > given[0] + MAX_ENTRIES or size > given[1] + MAX_BYTES


def _listed_sizes(folder: str, most: int) -> list[int]:
    sizes: list[int] = []
    folders = [folder]
    while folders and len(sizes) <= most:
        with suppress(FileNotFoundError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    sizes.append(entry.stat(follow_symlinks=False).st_size)
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
    return sizes


def _unlinked_bytes(folder: str, pid: int) -> int:
    """A removed file keeps its space while it is open or mapped. Only Linux shows these."""
    with suppress(OSError):
        # A thread's entries go blank when it exits, and the first may exit before the others.
        for thread in os.listdir(f"/proc/{pid}/task"):
            task = f"/proc/{pid}/task/{thread}"
            with suppress(OSError), open(f"{task}/maps", "rb") as maps:
                if lines := maps.readlines():
                    sizes = _mapped_sizes(lines, folder) | _open_sizes(f"{task}/fd")
                    return sum(sizes.values())
    return 0


def _mapped_sizes(maps: list[bytes], folder: str) -> dict[int, int]:
    """By inode. A mapping doesn't show its file's size, so each counts as the largest."""
    inside = os.fsencode(os.path.basename(folder))
    removed = (line for line in maps if line.endswith(b"(deleted)\n") and inside in line)
    return {int(line.split()[4]): MAX_FILE_BYTES for line in removed}


def _open_sizes(descriptors: str) -> dict[int, int]:
    sizes = {}
    for descriptor in os.listdir(descriptors):
        with suppress(OSError):
            file = os.stat(f"{descriptors}/{descriptor}")
            if not file.st_nlink:
                sizes[file.st_ino] = file.st_size
    return sizes


def remove(folder: str) -> None:
    """Remove a folder on Linux, whatever its depth and modes."""
    try:
        os.rmdir(folder)
    except FileNotFoundError:
        pass
    except OSError:
        _remove_contents(folder)


def _remove_contents(folder: str) -> None:
    from shutil import rmtree

    try:
        rmtree(folder)
    except (OSError, RecursionError):
        script = 'chmod -R u+rwx -- "$0"; rm -rf -- "$0"'
        os.spawnle(os.P_WAIT, "/bin/sh", "sh", "-c", script, folder, {"PATH": os.defpath})
