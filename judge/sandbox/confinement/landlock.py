"""Landlock: which files a child may open. The constants are from linux/landlock.h."""

import errno
import os
import stat
import struct

from judge.sandbox.confinement import libc

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1

_WRITE_FILE, READ_FILE, LIST = 1 << 1, 1 << 2, 1 << 3
_REMOVE_DIR, _REMOVE_FILE, _MAKE_DIR, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_REFER, _TRUNCATE = 1 << 13, 1 << 14
_ON_FILES = READ_FILE | _WRITE_FILE | _TRUNCATE
CHANGE = _ON_FILES | LIST | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE | _REFER


def version() -> int:
    """The kernel's Landlock ABI, or 0 if it has none or a container hides it."""
    try:
        return libc.syscall("asking for Landlock", _CREATE_RULESET, 0, 0, _ASK_VERSION)
    except OSError as error:
        if error.errno in (errno.ENOSYS, errno.EOPNOTSUPP, errno.EPERM):
            return 0
        raise


class Ruleset:
    """Denies every kind of file access that it doesn't grant."""

    def __init__(self, version: int) -> None:
        rights = {1: 13, 2: 14, 3: 15, 4: 15}.get(version, 16)
        self._handled = (1 << rights) - 1
        attributes = struct.pack("Q", self._handled)
        self._descriptor = libc.syscall(
            "creating a Landlock ruleset", _CREATE_RULESET, attributes, 8
        )

    def grant(self, path: str, access: int) -> None:
        try:
            target = os.open(path, os.O_PATH)
        except (FileNotFoundError, PermissionError):
            return
        try:
            if not stat.S_ISDIR(os.fstat(target).st_mode):
                access &= _ON_FILES
            if access:
                rule = struct.pack("=Qi", access & self._handled, target)
                step = "adding a Landlock rule"
                libc.syscall(step, _ADD_RULE, self._descriptor, _PATH_BENEATH, rule)
        finally:
            os.close(target)

    def enforce(self) -> None:
        libc.syscall("enforcing Landlock", _RESTRICT_SELF, self._descriptor)

    def close(self) -> None:
        os.close(self._descriptor)
