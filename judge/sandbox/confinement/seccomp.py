"""seccomp: which system calls a child may make. Any that isn't listed fails with EPERM."""

import ctypes
import errno
import os
import resource
import struct
import sys
from itertools import groupby

from judge.sandbox.confinement import libc, syscalls
from judge.sandbox.protocol import OUTSIDE_SIGNALS

_PR_SET_SECCOMP, _MODE_FILTER = 22, 2

# Classic BPF: an operation, how far to jump if true and if false, and an operand.
_Code = list[tuple[int, int, int, int]]
_INSTRUCTION = struct.Struct("HBBI")
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # offsets in struct seccomp_data
_OWN_PID = 0xFFFFFFF0  # stands in for the child's pid until there is a child
_FIRST_UNKNOWN = 440  # libc falls back from a newer call only if it fails with ENOSYS

_THREAD = 0x00010000 | 0x00000400  # CLONE_THREAD, and CLONE_FILES for one limit on open files
_NAMESPACES = 0x7E020000
_VFORK = 0x00004000  # its wait looks like waiting for the disk, which the time limit forgives
# Unmapping part of such a mapping frees its address space but none of its memory.
_SHARED_ANONYMOUS = 0x01 | 0x20
_QUEUED_SIGNALS = 0xFFFFFFE0  # those from 32 up, each of which holds kernel memory
_FIXED_LIMITS = (resource.RLIMIT_CORE, resource.RLIMIT_CPU)
_NO_ACCESS = os.O_WRONLY | os.O_RDWR
_PLAIN_FCNTLS = (0, 1, 2, 3, 4, 1030)  # duplicating and flags: no locks, leases or signals
_PLAIN_IOCTLS = (0x541B, 0x5421, 0x5450, 0x5451)  # FIONREAD, FIONBIO, FIONCLEX, FIOCLEX


def is_available() -> bool:
    if os.uname().machine not in syscalls.MACHINES or sys.maxsize < 2**32:
        return False
    try:
        libc.prctl("asking for seccomp", _PR_SET_SECCOMP, _MODE_FILTER, 0)
    except OSError as error:  # a kernel that has filters gets as far as the null pointer
        return error.errno != errno.EINVAL
    return True


class Filter:
    def __init__(self, *, landlock: bool) -> None:
        code = _compile(landlock)
        self._pid_offsets = [8 * at + 4 for at, step in enumerate(code) if step[3] == _OWN_PID]
        self._code = ctypes.create_string_buffer(b"".join(_INSTRUCTION.pack(*op) for op in code))
        self._program = struct.pack("HP", len(code), ctypes.addressof(self._code))

    def enforce(self) -> None:
        for offset in self._pid_offsets:
            struct.pack_into("I", self._code, offset, os.getpid())
        libc.prctl("enforcing seccomp", _PR_SET_SECCOMP, _MODE_FILTER, self._program)


def _fail(number: int) -> _Code:
    return [(_RETURN, 0, 0, 0x00050000 | number)]


_ALLOW: _Code = [(_RETURN, 0, 0, 0x7FFF0000)]
_DENY = _fail(errno.EPERM)


def _when(
    argument: int, values: tuple[int, ...], then: _Code, otherwise: _Code, mask: int = 0xFFFFFFFF
) -> _Code:
    tests = [
        (_IF_EQUAL, len(values) - 1 - index + len(otherwise), 0, value)
        for index, value in enumerate(values)
    ]
    load = (_LOAD, 0, 0, _ARGUMENTS + 8 * argument)
    return [load, (_AND, 0, 0, mask), *tests, *otherwise, *then]


def _signal_in(argument: int) -> _Code:
    unqueued = _when(argument, (0,), _ALLOW, _DENY, _QUEUED_SIGNALS)
    return _when(argument, OUTSIDE_SIGNALS, _DENY, unqueued)


def _policy(landlock: bool) -> dict[str, _Code]:
    policy = dict.fromkeys(syscalls.HARMLESS, _ALLOW) | {
        "mmap": _when(3, (_SHARED_ANONYMOUS,), _DENY, _ALLOW, _SHARED_ANONYMOUS),
        "clone": _when(0, (_THREAD,), _ALLOW, _DENY, _THREAD | _NAMESPACES | _VFORK),
        "clone3": _fail(errno.ENOSYS),  # its flags are out of a filter's sight
        "kill": _when(0, (_OWN_PID,), _signal_in(1), _DENY),
        "tgkill": _when(0, (_OWN_PID,), _signal_in(2), _DENY),
        # Limits can only be lowered, but lowering these would bring a core dump or a SIGKILL.
        "prlimit64": _when(0, (0,), _when(1, _FIXED_LIMITS, _DENY, _ALLOW), _DENY),
        "fcntl": _when(1, _PLAIN_FCNTLS, _ALLOW, _DENY),
        "ioctl": _when(1, _PLAIN_IOCTLS, _ALLOW, _fail(errno.ENOTTY)),
        # asyncio needs a pair of stream sockets, which can reach nothing but each other.
        "socketpair": _when(0, (1,), _when(1, (1,), _ALLOW, _DENY, 0xF), _DENY),
    }
    if landlock:
        policy |= dict.fromkeys(syscalls.WITH_LANDLOCK, _ALLOW)
        # Landlock lets any file or device be opened for neither reading nor writing, and before
        # ABI 3 it lets O_TRUNC empty a file that is opened for reading.
        unvetted = _NO_ACCESS, _NO_ACCESS | os.O_TRUNC, os.O_RDONLY | os.O_TRUNC
        for name, flags in ("open", 1), ("openat", 2):
            policy[name] = _when(flags, unvetted, _DENY, _ALLOW, _NO_ACCESS | os.O_TRUNC)
    return policy


def _compile(landlock: bool) -> _Code:
    column, architecture = syscalls.MACHINES[os.uname().machine]
    numbers = syscalls.HARMLESS | syscalls.WITH_LANDLOCK | syscalls.CONDITIONAL
    actions = {numbers[name][column]: code for name, code in _policy(landlock).items()}
    runs = groupby(range(_FIRST_UNKNOWN), lambda number: actions.get(number, _DENY))
    ranges = [(next(run), code) for code, run in runs] + [(_FIRST_UNKNOWN, _fail(errno.ENOSYS))]
    return [
        (_LOAD, 0, 0, _ARCHITECTURE),
        (_IF_EQUAL, 1, 0, architecture),
        *_DENY,
        (_LOAD, 0, 0, _NUMBER),
        *_search(ranges),
    ]


def _search(ranges: list[tuple[int, _Code]]) -> _Code:
    """A binary search: on loading a filter, the kernel runs it once for every call number."""
    if len(ranges) == 1:
        return ranges[0][1]
    middle = len(ranges) // 2
    below, above = _search(ranges[:middle]), _search(ranges[middle:])
    return [(_IF_AT_LEAST, len(below), 0, ranges[middle][0]), *below, *above]
