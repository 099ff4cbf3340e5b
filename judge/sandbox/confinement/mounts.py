"""A view of the files in which only one folder can change, so that reading sets no access time.

The constants are from linux/sched.h and linux/mount.h.
"""

import os
import struct
from contextlib import suppress

from judge.sandbox.confinement import libc

_NEW_MOUNTS, _NEW_USERS = 0x00020000, 0x10000000
_MOUNT_SETATTR = 442
_AT_FDCWD, _AT_RECURSIVE = -100, 0x8000
_READ_ONLY, _PRIVATE = 1, 1 << 18
_BIND, _DETACH = 1 << 12, 2


def make_read_only(but: str) -> bool:
    """For this process and its children. False where the kernel or a container refuses."""
    try:
        _unshare()
        _set("/", _AT_RECURSIVE, propagation=_PRIVATE)
        libc.call("mount", os.fsencode(but), os.fsencode(but), None, _BIND, None)
    except OSError:
        return False
    _set("/", _AT_RECURSIVE, add=_READ_ONLY)
    _set(but, 0, remove=_READ_ONLY)
    return True


def release(folder: str) -> None:
    with suppress(OSError):
        libc.call("umount2", os.fsencode(folder), _DETACH)


def _unshare() -> None:
    with suppress(OSError):  # this much takes root
        libc.call("unshare", _NEW_MOUNTS)
        return
    # Ubuntu lets a process in and then refuses the rest, which would leave it with no user.
    if not (pid := os.fork()):
        try:
            _unshare_users()
            _set("/", 0, propagation=_PRIVATE)
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(pid, 0)[1]:
        raise PermissionError
    _unshare_users()


def _unshare_users() -> None:
    user, group = os.geteuid(), os.getegid()
    libc.call("unshare", _NEW_USERS | _NEW_MOUNTS)
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, text in maps.items():
        with open(f"/proc/self/{name}", "wb", 0) as file:
            file.write(text.encode())


def _set(path: str, flags: int, *, add: int = 0, remove: int = 0, propagation: int = 0) -> None:
    attributes = struct.pack("4Q", add, remove, propagation, 0)
    arguments = _AT_FDCWD, os.fsencode(path), flags, attributes, len(attributes)
    libc.syscall("making mounts read-only", _MOUNT_SETATTR, *arguments)
