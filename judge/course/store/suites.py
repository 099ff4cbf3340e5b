"""The problems of an assignment, compiled with its secret seed."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import judge
from judge import storage
from judge.course.store.database import KeptSuite, Store
from judge.errors import UsageError
from judge.grading.trivial import refuse_trivial
from judge.problem.entry import Entry
from judge.problem.paths import is_bundled, solutions_folder
from judge.sandbox.launcher import Sandbox
from judge.suite.cache import compile_file
from judge.suite.model import FORMAT, Suite


def new_seed() -> str:
    return secrets.token_hex(16)


def prepare(
    store: Store, entries: list[Entry], sandbox: Sandbox, seed: str, afresh: bool
) -> dict[str, Suite]:
    """By slug. A kept suite stays as it is, unless `afresh`, or its problem or seed has changed."""
    suites = {}
    for entry in entries:
        path, kept = Path(entry.path).absolute(), store.suites.get(entry.slug)
        suite = open_suite(kept) if kept and not afresh and _still_holds(kept, path) else None
        if not suite or suite.seed != seed:
            store.suites[entry.slug] = kept = _compile(path, seed, sandbox)
            suite = open_suite(kept)
        suites[entry.slug] = suite
    return suites


def open_suite(kept: KeptSuite) -> Suite:
    """Raises UsageError if this release can't run it."""
    with suppress(ValueError):
        if (suite := storage.unseal(kept.sealed, Suite)).format <= FORMAT:
            return suite
    raise UsageError(
        f"the kept test cases are damaged, or need judge {kept.version}; "
        "use that release, or `judge grade --regrade` to draw them again"
    )


def _still_holds(kept: KeptSuite, path: Path) -> bool:
    """An upgrade alone changes no suite, even one that brings a new edition of the problem."""
    if kept.bundled and is_bundled(path) and kept.version != judge.__version__:
        return True
    return is_compiled_from(kept, path)


def is_compiled_from(kept: KeptSuite, path: Path) -> bool:
    try:
        files = [path.name, *kept.sources]
        return kept.sources == {f: storage.digest(_source(f, path).read_bytes()) for f in files}
    except OSError:
        return False


def _source(name: str, problem: Path) -> Path:
    """A file by its path from the problem, which may have moved into a track's folder since."""
    if Path(name).is_relative_to("../solutions"):
        return solutions_folder(problem) / Path(name).relative_to("../solutions")
    return problem.parent / name


def _compile(path: Path, seed: str, sandbox: Sandbox) -> KeptSuite:
    compiled = compile_file(path, seed, sandbox)
    refuse_trivial(compiled.suite, sandbox)
    sources = {os.path.relpath(file, path.parent): d for file, d in compiled.digests.items()}
    sealed = storage.seal(compiled.suite)
    return KeptSuite(sealed, sources, judge.__version__, is_bundled(path), compiled.starter)
