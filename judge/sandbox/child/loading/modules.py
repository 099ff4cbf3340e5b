"""An import hook that serves a program's own modules from memory, as if they were on disk."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

NAMELESS = "submission"  # for a module or package whose own name can't be used


class OwnModules:
    """`paths` start at `top`. `folders` lead from the program's own up to there."""

    def __init__(
        self,
        top: str,
        paths: set[str],
        folders: list[str],
        run: Callable[[str, ModuleType], None],
    ) -> None:
        self.top = os.path.join(top, "").replace(os.sep, "/")
        self._paths = paths
        self._folders = folders
        self._run = run
        self._around: dict[str, str] = {}

    def name_of(self, file: str, depth: int) -> str:
        """The dotted name of the program's own file, which is inside `depth` packages."""
        name = ""
        # Files that were uploaded without their folders still find each other with `from ..`.
        for folder in reversed([*self._folders, *[""] * depth][:depth]):
            step = os.path.basename(folder[:-1])
            is_usable = step.isidentifier() and bool(name or step not in sys.modules)
            name = f"{name}.{step if is_usable else NAMELESS}".lstrip(".")
            self._around[name] = folder
        stem = os.path.basename(file).removesuffix(".py")
        if name and stem == "__init__":
            return name
        return f"{name}.{stem if stem.isidentifier() else NAMELESS}" if name else NAMELESS

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name in self._around:
            return self._package(name, [self._around[name]])
        last = name.rpartition(".")[2]
        folders = self._inside(path) if path is not None else self._folders + self._inside(sys.path)
        for stem in (folder + last for folder in folders):
            if f"{stem}/__init__.py" in self._paths:
                break
            if f"{stem}.py" in self._paths:
                return ModuleSpec(name, self, origin=f"{stem}.py")  # type: ignore[arg-type]
        # A package may be partly the student's and partly the course's, so its folders merge.
        inner = [f"{folder}{last}/" for folder in folders]
        portions = [each for each in inner if any(file.startswith(each) for file in self._paths)]
        return self._package(name, portions) if portions else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        if module.__spec__.origin in self._paths:
            self._run(module.__spec__.origin, module)

    def _package(self, name: str, folders: list[str]) -> ModuleSpec:
        inits = [f"{folder}__init__.py" for folder in folders]
        origin = next(filter(self._paths.__contains__, inits), inits[0])
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.submodule_search_locations = [f"{self.top}{folder}"[:-1] for folder in folders]
        return spec

    def _inside(self, entries: Sequence[str]) -> list[str]:
        """The program's folders that these entries of an import path stand for."""
        starts = [self.top + folder for folder in self._folders]
        paths = (os.path.normpath(os.path.join(s, str(entry))) for entry in entries for s in starts)
        folders = (f"{path}/".replace(os.sep, "/") for path in dict.fromkeys(paths))
        return [folder[len(self.top) :] for folder in folders if folder.startswith(self.top)]
