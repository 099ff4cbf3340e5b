"""Keeps compiled suites for as long as every file that they were compiled from stays the same."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import storage
from judge.errors import UsageError
from judge.problem.paths import KIT_SUFFIX, is_bundled, private_folders
from judge.sandbox.launcher import Sandbox
from judge.suite.model import FORMAT, PUBLIC_SEED, Case, Suite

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
    suite = load_compiled(path, seed, sandbox).suite
    return (
        replace(suite, open_file=str(path)) if seed == PUBLIC_SEED and is_bundled(path) else suite
    )


def load_spare_probes(suite: Suite, sandbox: Sandbox) -> list[Case]:
    """Few files need them, so a bundled problem's are drawn only then."""
    if suite.spare_probes or not suite.open_file:
        return suite.spare_probes
    from judge.problem.source import ProblemSource
    from judge.suite.spare_probes import with_spare_probes

    path = Path(suite.open_file)
    compiled = load_compiled(path, suite.seed, sandbox)
    if not (suite := compiled.suite).spare_probes:
        suite = with_spare_probes(suite, ProblemSource(path), sandbox)
        storage.remember(_key(path, suite.seed), replace(compiled, suite=suite))
    return suite.spare_probes


def load_compiled(path: Path, seed: str, sandbox: Sandbox) -> Compiled:
    """For an absolute path. It is compiled if the cache has no current one."""
    _hide_answers(path, sandbox)
    key = _key(path, seed)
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


def _key(path: Path, seed: str) -> str:
    return f"suite {path} {seed}"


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
