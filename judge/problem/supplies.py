"""What a course supplies to every solution: its own files, and installed packages."""

from msgspec import Struct
from msgspec.structs import replace

from judge.sandbox.facts import Program
from judge.storage import decode_text

MAX_FILES = 100
MAX_BYTES = 32 << 20


class Supplies(Struct, frozen=True):
    files: dict[str, bytes] = {}
    packages: tuple[str, ...] = ()

    def added_to(self, program: Program) -> Program:
        """Each file goes in every folder around the program, and over any copy of the student's."""
        if not self.files and not self.packages:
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
            packages=self.packages,
        )
