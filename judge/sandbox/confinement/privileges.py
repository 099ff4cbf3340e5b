"""Gives up root's powers. Changing user instead would lose a Python kept in a private home."""

import os
import signal
import struct

from judge.sandbox.confinement import libc

_PR_SET_PDEATHSIG = 1
_PR_SET_NO_NEW_PRIVS = 38
_THIS_PROCESS = struct.pack("Ii", 0x20080522, 0)  # _LINUX_CAPABILITY_VERSION_3
_NO_CAPABILITIES = bytes(24)


def drop() -> None:
    libc.prctl("giving up new privileges", _PR_SET_NO_NEW_PRIVS, 1)
    libc.capset("dropping capabilities", _THIS_PROCESS, _NO_CAPABILITIES)


def die_with(parent: int) -> None:
    libc.prctl("tying the child to the server", _PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)
