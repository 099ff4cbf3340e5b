"""A problem as read from disk, with the Python files that belong to it."""

import ast
from collections.abc import Iterable
from pathlib import Path

import msgspec

from judge.errors import Invalid, ProblemError, UsageError
from judge.problem import supplies
from judge.problem.checks.rules import check_rules
from judge.problem.files import ProblemFiles
from judge.problem.interface import parse_python, stubs
from judge.problem.model import Problem
from judge.problem.paths import KIT_SUFFIX, shown
from judge.problem.supplies import Supplies
from judge.problem.torch_defaults import with_torch_defaults
from judge.problem.yaml_files.document import Document
from judge.problem.yaml_files.reader import read_yaml
from judge.sandbox.facts import Program, Scenario
from judge.storage import decode_text


class ProblemSource(ProblemFiles):
    """Raises ProblemError, with every fault that it finds, if the file isn't a valid problem.

    `data` stands in for the file's content. `python=False` leaves the Python files unchecked,
    except where the statement or the starter comes from the reference.
    """

    def __init__(self, path: Path, *, data: bytes | None = None, python: bool = True) -> None:
        if path.suffix == KIT_SUFFIX:
            raise UsageError(f"{path.stem} comes from a practice kit here, which has no reference")
        super().__init__(path)
        try:
            self.data = self._read(path) if data is None else data
        except Invalid as error:
            raise ProblemError(str(error)) from None
        self.document = document = read_yaml(self.data, str(shown(path)))
        if problem := _convert(document):
            self.problem = problem = with_torch_defaults(problem, document.data)
            if signature := check_rules(problem, self, document):
                self.signature = signature
            self.supplies = self._read_supplies()
            if python or problem.scenario or problem.helpers:
                from judge.problem.checks.python_files import check_python_files

                check_python_files(problem, self, document)
        document.raise_faults()

    @property
    def scenario(self) -> Scenario:
        problem = self.problem
        if not problem.scenario:
            return Scenario(problem.names, uses_torch=problem.uses_torch)
        variables = [*problem.parameters], [*problem.outputs]
        return Scenario(problem.names, problem.scenario, *variables, problem.uses_torch)

    def runnable_reference(self) -> Program:
        """With what the problem supplies."""
        return self.supplies.added_to(self.reference())

    def reference_tree(self) -> ast.Module:
        return parse_python(self.reference().text)

    def excerpt(self, names: list[str], body: str, whole: Iterable[str] = ()) -> str:
        """From the reference: these definitions with only `body` in them, and others whole."""
        text = ""
        for stub in stubs(self.reference_tree(), names, body, whole):
            text += f"\n\n{stub}\n" if "\n" in stub else f"{stub}\n"
        return text.strip()

    def handed_out(self) -> str:
        """The working code that learners start from: the author's starter, or the helpers."""
        if self.problem.starter:
            return decode_text(self.beside(self.problem.starter))
        return self.excerpt([], "...", self.problem.helpers) if self.problem.helpers else ""

    def _read_supplies(self) -> Supplies:
        files = {}
        for index, name in enumerate(self.problem.provide[: supplies.MAX_FILES + 1]):
            with self.document.at("provide", index):
                files[name] = self.beside(name)
        if len(files) > supplies.MAX_FILES or sum(map(len, files.values())) > supplies.MAX_BYTES:
            most = f"{supplies.MAX_FILES} files and {supplies.MAX_BYTES >> 20} MB"
            self.document.report(("provide",), f"a problem may provide at most {most}")
        if self.problem.starter:
            with self.document.at("starter"):
                self.beside(self.problem.starter)
        return Supplies(files, tuple(sorted(set(self.problem.packages))))

    def error(self, message: str) -> ProblemError:
        return ProblemError(message, shown(self.path))


def _convert(document: Document) -> Problem | None:
    try:
        return msgspec.convert(document.data, Problem)
    except msgspec.ValidationError as error:
        from judge.problem.yaml_files.structure import salvage

        problem = salvage(document)
        if not document.has_faults:  # a check of the model's own, which has no one place
            document.report((), str(error))
        return problem
