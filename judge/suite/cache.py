"""Keeps compiled suites for as long as every file that they were compiled from stays the same."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.errors import UsageError
from judge.problem.paths import KIT_SUFFIX, private_folders
from judge.sandbox.launcher import Sandbox
from judge.suite.model import FORMAT, Suite

# The folders whose code decides what a suite holds.
_COMPILER = ("comparison", "problem", "suite", "values", "sandbox/child")


class Compiled(Struct, frozen=True):
    suite: Suite
    digests: dict[str, str]
    """Of the problem file, the reference and every other file that it names, by path."""
    compiler: str
    starter: str = ""
    """The author's own starter file or helpers, if there are any."""

    def is_of(self, path: Path, seed: str) -> bool:
        return str(path) in self.digests and self.suite.seed == seed

    def is_current(self) -> bool:
        stamp = storage.code_stamp(_COMPILER)
        return self.compiler == stamp and storage.are_unchanged(self.digests)


def load_suite(path: Path, seed: str, sandbox: Sandbox) -> Suite:
    """The suite of a problem file or of a kit's."""
    path = path.absolute()
    if path.suffix == KIT_SUFFIX:
        _hide_answers(path, sandbox)
        return _practice_suite(path, seed)
    return load_compiled(path, seed, sandbox).suite


def load_compiled(path: Path, seed: str, sandbox: Sandbox) -> Compiled:
    """For an absolute path. It is compiled if the cache has no current one."""
    _hide_answers(path, sandbox)
    key = f"suite {path} {seed}"
    compiled = storage.recall(key, Compiled)
    if not (compiled and compiled.is_of(path, seed) and compiled.is_current()):
        compiled = compile_file(path, seed, sandbox)
        storage.remember(key, compiled)
    return compiled


def compile_file(path: Path, seed: str, sandbox: Sandbox) -> Compiled:
    sandbox.warm_up()  # early, so that it happens while the compiler is imported
    from judge.problem.source import ProblemSource
    from judge.suite.compiler import compile_suite

    source = ProblemSource(path)
    suite = compile_suite(source, seed, sandbox)
    return Compiled(suite, source.digests, storage.code_stamp(_COMPILER), source.handed_out())


def _hide_answers(path: Path, sandbox: Sandbox) -> None:
    sandbox.hide(*private_folders(path), storage.cache_folder())


def _practice_suite(path: Path, seed: str) -> Suite:
    from judge.problem.practice import damaged, read_practice

    try:
        suite = storage.unseal(read_practice(path).suite, Suite)
    except ValueError as error:
        raise damaged(path, error) from None
    if seed != suite.seed:
        raise UsageError(f"a practice kit holds {suite.slug}'s cases for no other seed")
    # Practice follows today's rule for types, as the grading that it prepares for will.
    return replace(suite, format=FORMAT, exact_types=False) if suite.format == 1 else suite
