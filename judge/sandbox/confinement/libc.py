"""System calls that Python doesn't wrap."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)
_syscall, _prctl, _capset = _libc.syscall, _libc.prctl, _libc.capset
_syscall.argtypes = [ctypes.c_long, *[ctypes.c_void_p] * 5]
_prctl.argtypes = [ctypes.c_int, *[ctypes.c_void_p] * 4]


def syscall(step: str, number: int, *arguments: int | bytes) -> int:
    return _checked(step, _syscall(number, *(*arguments, 0, 0, 0, 0, 0)[:5]))


def prctl(step: str, option: int, *arguments: int | bytes) -> int:
    return _checked(step, _prctl(option, *(*arguments, 0, 0, 0, 0)[:4]))


def capset(step: str, header: bytes, data: bytes) -> int:
    return _checked(step, _capset(header, data))


def call(name: str, *arguments: int | bytes | None) -> int:
    return _checked(name, getattr(_libc, name)(*arguments))


def _checked(step: str, result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{step}: {os.strerror(number)}")
    return result
