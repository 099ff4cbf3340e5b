"""A problem as read from disk, with the Python files that belong to it."""

from pathlib import Path

import msgspec

from judge.errors import Invalid, ProblemError
from judge.problem.model import Mistake, Problem, Variant
from judge.problem.rules import check_rules
from judge.problem.signature import Signature
from judge.problem.yaml_reader import MAX_BYTES, read_yaml
from judge.sandbox.facts import Program
from judge.storage import decode_text, digest


class ProblemSource:
    """Raises ProblemError if the file isn't a valid problem."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.slug = path.stem
        self.digests: dict[str, str] = {}
        """Of every file read so far: what a compiled suite depends on."""
        module = f"{self.slug.replace('-', '_')}.py"
        self.solutions = path.absolute().parent.parent / "solutions"
        self.reference_path = self.solutions / module
        self.code_path = path.with_name(module)
        try:
            self.problem = msgspec.convert(read_yaml(self._read(path), str(path)), Problem)
            self.signature = Signature(self.problem)
            check_rules(self.problem, self.signature)
        except (msgspec.ValidationError, Invalid) as error:
            raise self.error(str(error)) from None

    def error(self, message: str) -> ProblemError:
        return ProblemError(f"{self.path}: {message}")

    def reference(self) -> Program:
        return self._program(self.reference_path)

    def code(self) -> Program:
        """The generators and the checker."""
        return self._program(self.code_path)

    def programs(self, solution: str | Variant) -> list[Program]:
        """Every program that a mistake, or an entry of `also_correct`, stands for."""
        variant = Variant(file=solution) if isinstance(solution, str) else solution
        others = variant.variants if isinstance(variant, Mistake) else []
        programs = [program for other in others for program in self.programs(other)]
        edits = [variant.replace, *variant.edits] if variant.replace else variant.edits
        if not edits and not variant.file:
            return programs
        base = self._program(self.solutions / variant.file) if variant.file else self.reference()
        [(name, text)] = base.parts.items()
        for old, new in edits:
            if text.count(old) != 1:
                raise self.error(f"{old!r} occurs {text.count(old)} times in {name}, not once")
            text = text.replace(old, new)
        texts = [text.replace("{value}", str(value)) for value in variant.values] or [text]
        return [Program({name: text}) for text in texts] + programs

    def _program(self, path: Path) -> Program:
        return Program({path.name: decode_text(self._read(path))})

    def _read(self, path: Path) -> bytes:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise ProblemError(f"can't read {path}: {error.strerror}") from None
        if self.digests.setdefault(str(path.absolute()), digest(data)) != digest(data):
            raise ProblemError(f"{path} changed while it was being read; try again")
        return data
