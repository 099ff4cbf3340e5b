"""The folder that a child may write in, and how much it may keep there."""

import os
from contextlib import suppress

MAX_FILE_BYTES = 16 << 20
MAX_BYTES = 64 << 20
MAX_ENTRIES = 256


def is_overfull(folder: str, pid: int) -> bool:
    try:
        sizes = _listed_sizes(folder)
    except OSError:  # too deep, or made unreadable: either could hide anything
        return True
    return len(sizes) > MAX_ENTRIES or sum(sizes) + _unlinked_bytes(folder, pid) > MAX_BYTES


def _listed_sizes(folder: str) -> list[int]:
    sizes: list[int] = []
    folders = [folder]
    while folders and len(sizes) <= MAX_ENTRIES:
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
    """Remove a folder on Linux, whatever its depth and modes, which `shutil.rmtree` can't."""
    try:
        os.rmdir(folder)
    except FileNotFoundError:
        pass
    except OSError:
        script = 'chmod -R u+rwx -- "$0"; rm -rf -- "$0"'
        os.spawnle(os.P_WAIT, "/bin/sh", "sh", "-c", script, folder, {"PATH": os.defpath})
