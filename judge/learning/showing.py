"""Gets a problem's statement, from the cache where it can: parsing takes longer than a check."""

from pathlib import Path

from msgspec import Struct

from judge import storage
from judge.errors import UsageError
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.problem.practice import read_practice
from judge.storage import StrPath

# The folders whose code decides what a statement says.
_WRITER = ("learning", "problem", "report", "suite", "values")


class _Written(Struct, frozen=True):
    text: str
    digests: dict[str, str]
    """Of the files that it was written from, by path."""
    writer: str


def show(problem: StrPath, hints: int = 0) -> str:
    """The statement in Markdown, with signature, constraints, examples and the first hints."""
    if hints < 0:
        raise UsageError("--hints takes a number from 0 up")
    catalog = Catalog()
    entry = catalog.find(problem)
    if entry.is_from_kit:
        text = read_practice(entry.file).statements[: hints + 1][-1]
    else:
        text = _statement(entry.file.absolute(), hints)
    return "\n\n".join([text, *_context(entry, catalog)]) + "\n"


def _statement(path: Path, hints: int) -> str:
    key, writer = f"statement {path} {hints}", storage.code_stamp(_WRITER)
    kept = storage.recall(key, _Written)
    if kept and kept.writer == writer and storage.are_unchanged(kept.digests):
        return kept.text
    from judge.learning.statement import asks_the_reference, can_run, describe
    from judge.problem.source import ProblemSource
    from judge.sandbox.launcher import Sandbox
    from judge.suite.cache import load_compiled
    from judge.suite.model import PUBLIC_SEED

    source, answers, digests = ProblemSource(path, python=False), [], {}
    if asks_the_reference(source):
        with Sandbox() as sandbox:
            compiled = load_compiled(path, PUBLIC_SEED, sandbox)
        answers, digests = compiled.suite.examples, compiled.digests
    text = describe(source, hints, answers)
    if can_run(source):  # or it would go on lacking outputs once the package is installed
        storage.remember(key, _Written(text, digests | source.digests, writer))
    return text


def _context(entry: Entry, catalog: Catalog) -> list[str]:
    lines = []
    for place in catalog.places(entry):
        sides = {"Previous": place.previous, "Next": place.next}
        links = [f"{side}: `{other.slug}`" for side, other in sides.items() if other]
        step = f"Step {place.step} of {place.last_step} in {place.track}"
        lines.append(" · ".join([step, *links]))
    if entry.hides_bundled:
        lines.append(f"This is `{entry.path}`, which hides the bundled problem.")
    return lines
