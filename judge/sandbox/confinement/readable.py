"""Which files a child may read: Python, its packages and the libraries that they load."""

import os
import sys
from collections.abc import Iterator

from judge.import_guard import PACKAGE

_SYSTEM = (
    "/dev/urandom",
    "/dev/zero",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/mime.types",
    "/sys/devices/system/cpu",
    "/usr/share/zoneinfo",
)


def roots() -> tuple[str, ...]:
    with open("/proc/self/maps", encoding="utf-8", errors="surrogateescape") as maps:
        libc = next((line for line in maps if "/libc." in line or "/libc-" in line), "")
    libraries = (
        os.path.dirname(libc[libc.index("/") :]) if libc else "/usr/lib",
        os.path.join(sys.base_prefix, sys.platlibdir),
    )
    paths = {os.path.realpath(path) for path in (*sys.path, *libraries, *_SYSTEM)}
    return tuple(sorted(filter(os.path.exists, paths)))


def files(roots: tuple[str, ...], secrets: set[str]) -> list[str]:
    """Paths that together cover all that a child may read."""
    if path := min(secrets.intersection(roots), default=None):
        raise ValueError(f"can't hide {path}, as Python imports from it; move the files elsewhere")
    secrets = secrets | _installed_judges(roots)
    return [path for root in roots for path in _around(root, secrets)] + _own_libraries(roots)


def _installed_judges(roots: tuple[str, ...]) -> set[str]:
    """Every copy of this package within reach, since a wheel carries the reference solutions."""
    pythons = [f"{root}/{name}" for root in roots for name in _names(root) if "python3" in name]
    folders = [f"{top}/{kind}-packages" for top in (*roots, *pythons) for kind in ("site", "dist")]
    copies = [f"{folder}/judge" for folder in (*roots, *folders)]
    checkout = [f"{os.path.dirname(PACKAGE)}/{name}" for name in ("problems", "solutions")]
    return {os.path.realpath(path) for path in filter(os.path.isdir, (PACKAGE, *copies, *checkout))}


def _own_libraries(roots: tuple[str, ...]) -> list[str]:
    """LD_LIBRARY_PATH may name any folder, even the home folder, so only its libraries count."""
    folders = filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":"))
    return [
        f"{folder}/{name}"
        for folder in set(map(os.path.realpath, folders)).difference(roots)
        for name in _names(folder)
        if ".so." in f"{name}." and os.path.isfile(f"{folder}/{name}")
    ]


def _around(path: str, secrets: set[str]) -> Iterator[str]:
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
        yield from _around(entry, secrets)


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []
