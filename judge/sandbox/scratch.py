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
    sizes: dict[int, int] = {}
    # Through a live thread, because the process's own entries go blank if its first thread exits.
    with suppress(OSError):
        task = f"/proc/{pid}/task/{os.listdir(f'/proc/{pid}/task')[-1]}"
        with open(f"{task}/maps", "rb") as maps:
            inside = os.fsencode(folder)
            for line in maps:
                if line.endswith(b"(deleted)\n") and inside in line:
                    sizes[int(line.split()[4])] = MAX_FILE_BYTES
        for descriptor in os.listdir(f"{task}/fd"):
            with suppress(OSError):
                file = os.stat(f"{task}/fd/{descriptor}")
                if not file.st_nlink:
                    sizes[file.st_ino] = file.st_size
    return sum(sizes.values())


def remove(folder: str) -> None:
    """Remove a folder on Linux, whatever its depth and modes, which `shutil.rmtree` can't."""
    try:
        os.rmdir(folder)
    except FileNotFoundError:
        pass
    except OSError:
        script = 'chmod -R u+rwx -- "$0"; rm -rf -- "$0"'
        os.spawnle(os.P_WAIT, "/bin/sh", "sh", "-c", script, folder, {"PATH": os.defpath})
