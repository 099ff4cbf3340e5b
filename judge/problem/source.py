"""A problem as read from disk, with the Python files that belong to it."""

from contextlib import suppress
from pathlib import Path

import msgspec

from judge.errors import Invalid, ProblemError, UsageError
from judge.problem.catalog import KIT_SUFFIX, solutions_folder
from judge.problem.document import Document
from judge.problem.model import Mistake, Problem, Variant
from judge.problem.rules import check_rules
from judge.problem.yaml_reader import MAX_BYTES, read_yaml
from judge.sandbox.facts import Program
from judge.storage import decode_text, digest


class ProblemSource:
    """Raises ProblemError, with every fault that it finds, if the file isn't a valid problem.

    `data` stands in for the file's content. `python=False` leaves the Python files unchecked.
    """

    def __init__(self, path: Path, *, data: bytes | None = None, python: bool = True) -> None:
        if path.suffix == KIT_SUFFIX:
            raise UsageError(f"{path.stem} comes from a practice kit here, which has no reference")
        self.path = path
        self.slug = path.stem
        self.digests: dict[str, str] = {}
        """Of every file read so far: what a compiled suite depends on."""
        self.named: set[str] = set()
        """The solutions that the problem names, as it spells them."""
        module = module_name(self.slug)
        self.solutions = solutions_folder(path)
        self.reference_path = self.solutions / module
        self.code_path = path.with_name(module)
        try:
            self.data = self._read(path) if data is None else data
        except Invalid as error:
            raise ProblemError(str(error)) from None
        document = read_yaml(self.data, str(self.shown(path)))
        if problem := _convert(document):
            self.problem = problem
            if signature := check_rules(problem, document, self._in_code):
                self.signature = signature
            if python:
                from judge.problem.python_files import check_python_files

                check_python_files(self, document)
        document.raise_faults()

    @staticmethod
    def shown(path: Path) -> Path:
        """A path as its reader would type it."""
        return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path

    def error(self, message: str) -> ProblemError:
        return ProblemError(f"{self.shown(self.path)}: {message}")

    def reference(self) -> Program:
        return self._program(self.reference_path)

    def code(self) -> Program:
        """The generators and the checker."""
        return self._program(self.code_path)

    def _in_code(self, name: str) -> bool:
        with suppress(Invalid):
            [text] = self.code().parts.values()
            return f'"{name}"' in text or f"'{name}'" in text
        return False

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

    def _read(self, path: Path) -> bytes:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            raise Invalid(f"there is no file {self.shown(path)}; create it") from None
        except (OSError, ValueError) as error:
            raise Invalid(f"can't read {self.shown(path)}: {error.args[-1]}") from None
        if self.digests.setdefault(str(path.absolute()), digest(data)) != digest(data):
            raise ProblemError(f"{path} changed while it was being read; try again")
        return data


def module_name(slug: str) -> str:
    """The name of a problem's reference, of its generators' file and of a starter file."""
    return f"{slug.replace('-', '_')}.py"


def read_problem(path: Path) -> Problem:
    """Quickly, for a listing: the rules are checked only if the structure is at fault."""
    with suppress(OSError, msgspec.ValidationError), path.open("rb") as file:
        document = read_yaml(file.read(MAX_BYTES + 1), str(ProblemSource.shown(path)))
        if not document.has_faults:
            return msgspec.convert(document.data, Problem)
    return ProblemSource(path).problem


def _convert(document: Document) -> Problem | None:
    try:
        return msgspec.convert(document.data, Problem)
    except msgspec.ValidationError as error:
        from judge.problem.structure import salvage

        problem = salvage(document)
        if not document.has_faults:  # a check of the model's own, which has no one place
            document.report((), str(error))
        return problem
