"""Makes a large server cheaper to fork, as a fork copies an entry for every page of its heap."""

import ctypes

_MADV_COLLAPSE = 25  # from linux/mman.h


def collapse() -> None:
    """Move the heap to pages of 2 MB. Linux before 6.1 refuses, which only costs time."""
    madvise = ctypes.CDLL(None).madvise
    madvise.argtypes = [ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int]
    with open("/proc/self/maps", "rb") as maps:
        mappings = [line.split() for line in maps]
    for addresses, permissions, _, _, _, *name in mappings:
        if permissions == b"rw-p" and name in ([], [b"[heap]"]):
            start, end = (int(address, 16) for address in addresses.split(b"-"))
            madvise(start, end - start, _MADV_COLLAPSE)
