"""What a course supplies to every solution: its own files, and installed packages."""

import sys
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from judge.sandbox.environment import TORCH_REQUIREMENT, is_installed
from judge.sandbox.facts import Program
from judge.storage import decode_text

MAX_FILES = 100
MAX_BYTES = 32 << 20


class Supplies(Struct, frozen=True):
    files: dict[str, bytes] = {}
    packages: tuple[str, ...] = ()

    def added_to(self, program: Program) -> Program:
        """Each file goes in every folder around the program, and over any copy of the student's."""
        packages = self.packages
        if "torch" not in packages and _needs_torch(program):
            packages = tuple(sorted((*packages, "torch")))
        if not self.files and not packages:
            return program
        modules: dict[str, str] = {}
        data: dict[str, bytes] = {}
        for name, content in self.files.items():
            paths = [folder + name for folder in program.folders]
            paths += [
                path for path in (*program.helpers, *program.data) if path.endswith(f"/{name}")
            ]
            if name.endswith(".py"):
                modules |= dict.fromkeys(paths, decode_text(content))
            else:
                data |= dict.fromkeys(paths, content)
        return replace(
            program,
            helpers={path: text for path, text in program.helpers.items() if path not in modules},
            provided=modules,
            data=data | {path: own for path, own in program.data.items() if path not in data},
            packages=packages,
        )


def requirements(packages: Iterable[str]) -> list[str]:
    """By the names that pip knows: `sklearn` comes in scikit-learn."""
    from importlib.metadata import packages_distributions  # late, as a check can't spare the time

    tops = {name.partition(".")[0] for name in packages} - sys.stdlib_module_names
    known = packages_distributions() if tops else {}
    needed = [known.get(name, [name])[0] for name in sorted(tops)]
    return [TORCH_REQUIREMENT if name == "torch" else name for name in needed]


def _needs_torch(program: Program) -> bool:
    """Torch is too large to be imported within a program's limits, so any program may ask for it.

    No other package can be asked for, since a server imports its packages unconfined.
    """
    texts = [*program.parts.values(), *program.helpers.values()]
    if not any("torch" in text for text in texts) or not is_installed("torch"):
        return False
    from judge.problem.torch_use import uses_torch

    return uses_torch("\n".join(texts))
