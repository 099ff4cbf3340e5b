"""Runs a command on what looks like a kernel that lacks a protection, or fails to apply it.

    python tests/confinement/without.py landlock python -m pytest tests/confinement

A seccomp filter gives the answers that such a kernel would, to the command and all that it starts.
"""

import ctypes
import errno
import os
import struct
import sys

PRCTL, CAPSET, UNSHARE = {"x86_64": (157, 126, 272), "aarch64": (167, 91, 97)}[os.uname().machine]
LANDLOCK_CREATE, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT = 444, 445, 446
MOUNT_SETATTR = 442
PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, MODE_FILTER = 22, 38, 2
NUMBER, FIRST_ARGUMENT = 0, 16  # offsets in struct seccomp_data

NO_LANDLOCK = [
    (errno.ENOSYS, {NUMBER: call})
    for call in (LANDLOCK_CREATE, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT)
]
SETTING_SECCOMP = {NUMBER: PRCTL, FIRST_ARGUMENT: PR_SET_SECCOMP}
FAULTS = {
    "landlock": NO_LANDLOCK,
    "landlock-or-seccomp": [*NO_LANDLOCK, (errno.EINVAL, SETTING_SECCOMP)],
    "namespaces": [(errno.EPERM, {NUMBER: UNSHARE})],
    "read-only-mounts": [(errno.EPERM, {NUMBER: MOUNT_SETATTR})],
    "working-landlock": [(errno.E2BIG, {NUMBER: LANDLOCK_RESTRICT})],
    "working-landlock-rules": [(errno.ENOMEM, {NUMBER: LANDLOCK_ADD_RULE})],
    "working-seccomp": [(errno.ENOMEM, SETTING_SECCOMP)],
    "working-capset": [(errno.EPERM, {NUMBER: CAPSET})],
}


def install(faults):
    load, if_equal, answer = 0x20, 0x15, 0x06
    code = []
    for error, conditions in faults:
        for index, (offset, value) in enumerate(conditions.items()):
            to_next_fault = 2 * (len(conditions) - index) - 1
            code += [(load, 0, 0, offset), (if_equal, 0, to_next_fault, value)]
        code.append((answer, 0, 0, 0x00050000 | error))
    code.append((answer, 0, 0, 0x7FFF0000))
    steps = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in code))
    program = struct.pack("HP", len(code), ctypes.addressof(steps))
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int, *[ctypes.c_void_p] * 4]
    if prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or prctl(PR_SET_SECCOMP, MODE_FILTER, program, 0, 0):
        raise OSError(ctypes.get_errno(), "installing the filter")


if __name__ == "__main__":
    install(FAULTS[sys.argv[1]])
    os.execvp(sys.argv[2], sys.argv[2:])
