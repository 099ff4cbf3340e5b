"""Which files a child may read: Python, its packages and the libraries that they load."""

import glob
import os
import sys
from collections.abc import Iterator

from judge.sandbox.environment import PACKAGE

_SYSTEM = (
    "/dev/urandom",
    "/dev/zero",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/mime.types",
    "/sys/devices/system/cpu",
    "/usr/share/fonts",
    "/usr/share/zoneinfo",
)


def roots() -> tuple[str, ...]:
    with open("/proc/self/maps", encoding="utf-8", errors="surrogateescape") as maps:
        libc = next((line for line in maps if "/libc." in line or "/libc-" in line), "")
    libraries = [
        os.path.dirname(libc[libc.index("/") :]) if libc else "/usr/lib",
        os.path.join(sys.base_prefix, sys.platlibdir),
        *filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":")),
    ]
    paths = {os.path.realpath(path) for path in (*sys.path, *libraries, *_SYSTEM)}
    return tuple(sorted(filter(os.path.exists, paths)))


def installed_judges(roots: tuple[str, ...]) -> set[str]:
    """Every copy of this package within reach, since a wheel carries the reference solutions."""
    places = ("judge", "*-packages/judge", "python3*/*-packages/judge")
    copies = [
        copy
        for root in roots
        if not root.endswith("-packages")
        for place in places
        for copy in glob.glob(f"{glob.escape(root)}/{place}")
    ]
    copies += [f"{root}/judge" for root in roots if os.path.exists(f"{root}/judge")]
    return {os.path.realpath(copy) for copy in (PACKAGE, *copies)}


def around(path: str, secrets: set[str]) -> Iterator[str]:
    """Paths that together cover all of `path` but the secrets: Landlock can only grant."""
    if path in secrets:
        return
    if not any(secret.startswith(f"{path}/") for secret in secrets):
        yield path
        return
    with os.scandir(path) as entries:
        # A link grants nothing: its target is readable on its own account or not at all.
        inside = [entry.path for entry in entries if not entry.is_symlink()]
    for entry in inside:
        yield from around(entry, secrets)
