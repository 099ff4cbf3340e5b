"""Keeps the judge from importing anything out of the working folder, or the script's.

Python searches those first, and a student's `random.py` there would run unconfined. The caller's
own imports are left as they are. This module imports only what Python has loaded at start-up.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec, PathFinder
else:
    PathFinder = sys.modules["_frozen_importlib_external"].PathFinder

PACKAGE = os.path.dirname(os.path.abspath(__file__))


_trusted: dict[tuple[str, ...], list[str]] = {}


def trusted_path() -> list[str]:
    script = getattr(sys.modules.get("__main__"), "__file__", None) or "<none>"
    try:
        here = os.getcwd()
    except FileNotFoundError:  # it has been deleted, so nothing can be imported from it
        here = os.devnull
    if (key := (here, script, *sys.path)) not in _trusted:  # or it would slow every import
        folders = {here, os.path.dirname(os.path.realpath(os.path.join(here, script)))}
        pythons = os.path.dirname(os.path.realpath(os.__file__)), "-packages", "lib-dynload"
        untrusted = {folder for folder in folders if not folder.endswith(pythons)}
        real = {each: os.path.realpath(os.path.join(here, each)) for each in sys.path if each}
        _trusted[key] = [each for each in real if real[each] not in untrusted]
    return _trusted[key]


class ImportGuard:
    @classmethod
    def install(cls) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), cls)

    @classmethod
    def find_spec(
        cls, name: str, path: object = None, target: object = None
    ) -> "ModuleSpec | None":
        if path is not None or not _is_for_the_judge():
            return None
        spec = PathFinder.find_spec(name, trusted_path())
        if not spec and PathFinder.find_spec(name):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return spec


def _is_for_the_judge() -> bool:
    """Whether the judge's code led to this import, and not a callback of the caller's."""
    frame = sys._getframe(2)
    while not frame.f_code.co_filename.startswith(PACKAGE + os.sep):
        if frame.f_globals.get("__name__") == "__main__" or not frame.f_back:
            return False
        frame = frame.f_back
    return True
