"""Reads the files that belong to a problem, and remembers what it read."""

import re
from pathlib import Path, PurePosixPath

from judge.errors import Invalid, ProblemError
from judge.problem import supplies
from judge.problem.model import Mistake, Variant
from judge.problem.paths import module_name, shown, solutions_folder
from judge.problem.yaml_files.reader import MAX_BYTES
from judge.sandbox.facts import Program
from judge.storage import decode_text, digest


class ProblemFiles:
    """Its methods raise Invalid for a file that can't be read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.slug = path.stem
        self.digests: dict[str, str] = {}
        """Of every file read so far: what a compiled suite depends on."""
        self.named: set[str] = set()
        """The solutions that the problem names, as it spells them."""
        self.solutions = solutions_folder(path)
        self.reference_path = self.solutions / module_name(self.slug)
        self.code_path = path.with_name(module_name(self.slug))

    def reference(self) -> Program:
        return self._program(self.reference_path)

    def code(self) -> Program:
        """The generators and the checker."""
        return self._program(self.code_path)

    def code_quotes(self, name: str) -> bool:
        """Whether the generators' file has this name in quotes, as it would to read a size."""
        try:
            text = self.code().text
        except Invalid:
            return False
        return f'"{name}"' in text or f"'{name}'" in text

    def programs(self, solution: str | Variant, nested: bool = True) -> list[Program]:
        """Every program that a mistake, or an entry of `also_correct`, stands for."""
        variant = Variant(file=solution) if isinstance(solution, str) else solution
        others = variant.variants if nested and isinstance(variant, Mistake) else []
        programs = [program for other in others for program in self.programs(other)]
        edits = [variant.replace, *variant.edits] if variant.replace else variant.edits
        if not edits and not variant.file:
            return programs
        self.named.update(filter(None, [variant.file]))
        base = self._program(self.solutions / variant.file) if variant.file else self.reference()
        [(name, text)] = base.parts.items()
        for old, new in edits:
            if (count := text.count(old)) != 1:
                fix = "quote more of its line" if count else "copy it from there exactly"
                raise Invalid(f"{old!r} occurs {count} times in {name}, not once; {fix}")
            text = text.replace(old, new)
        texts = [text.replace("{value}", str(value)) for value in variant.values] or [text]
        return [Program({name: text}) for text in texts] + programs

    def _program(self, path: Path) -> Program:
        return Program({path.name: decode_text(self._read(path))})

    def beside(self, name: str) -> bytes:
        """A file that learners get, by its path from the problem's folder."""
        path = self.path.parent / name
        if PurePosixPath(name).as_posix() != name or re.search(r"^/|[\\:]|(^|/)\.\.(/|$)", name):
            raise Invalid("write a plain path from this file's folder, such as data/tiny.npz")
        if path.is_dir():
            raise Invalid(f"{shown(path)} is a folder; list its files one by one")
        own = self.path, self.code_path, self.reference_path
        if path.resolve() in map(Path.resolve, own):
            raise Invalid(f"learners would get {shown(path)}, which gives the problem away")
        return self._read(path, supplies.MAX_BYTES)

    def _read(self, path: Path, limit: int = MAX_BYTES) -> bytes:
        try:
            with path.open("rb") as file:
                data = file.read(limit + 1)
        except FileNotFoundError:
            raise Invalid(f"there is no file {shown(path)}; create it") from None
        except (OSError, ValueError) as error:
            raise Invalid(f"can't read {shown(path)}: {error.args[-1]}") from None
        if len(data) > limit and path != self.path:  # the YAML reader has its own words for that
            raise Invalid(f"{shown(path)} is larger than {limit >> 20} MB")
        if self.digests.setdefault(str(path.absolute()), digest(data)) != digest(data):
            raise ProblemError(f"{path} changed while it was being read; try again")
        return data
