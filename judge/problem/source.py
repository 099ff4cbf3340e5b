"""A problem as read from disk, with the Python files that belong to it."""

from contextlib import suppress
from pathlib import Path

import msgspec

from judge.errors import Invalid, ProblemError, UsageError
from judge.problem.document import Document
from judge.problem.files import ProblemFiles
from judge.problem.model import Problem
from judge.problem.paths import KIT_SUFFIX, shown
from judge.problem.rules import check_rules
from judge.problem.yaml_reader import MAX_BYTES, read_yaml


class ProblemSource(ProblemFiles):
    """Raises ProblemError, with every fault that it finds, if the file isn't a valid problem.

    `data` stands in for the file's content. `python=False` leaves the Python files unchecked.
    """

    def __init__(self, path: Path, *, data: bytes | None = None, python: bool = True) -> None:
        if path.suffix == KIT_SUFFIX:
            raise UsageError(f"{path.stem} comes from a practice kit here, which has no reference")
        super().__init__(path)
        try:
            self.data = self._read(path) if data is None else data
        except Invalid as error:
            raise ProblemError(str(error)) from None
        document = read_yaml(self.data, str(shown(path)))
        if problem := _convert(document):
            self.problem = problem
            if signature := check_rules(problem, document, self._in_code):
                self.signature = signature
            if python:
                from judge.problem.python_files import check_python_files

                check_python_files(problem, self, document)
        document.raise_faults()

    def error(self, message: str) -> ProblemError:
        return ProblemError(message, shown(self.path))


def read_problem(path: Path) -> Problem:
    """Quickly, for a listing: the rules are checked only if the structure is at fault."""
    with suppress(OSError, msgspec.ValidationError), path.open("rb") as file:
        document = read_yaml(file.read(MAX_BYTES + 1), str(shown(path)))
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
