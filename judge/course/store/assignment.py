"""The problems of an assignment, compiled with its secret seed."""

import math
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

import judge
from judge import storage
from judge.course.store.database import KeptSuite, Settings, Store
from judge.errors import UsageError
from judge.grading.trivial import refuse_trivial
from judge.problem.catalog import Entry
from judge.problem.paths import is_bundled, solutions_folder
from judge.report.model import MAX_SCORE
from judge.sandbox.launcher import Sandbox
from judge.suite.cache import compile_file
from judge.suite.model import FORMAT, Suite


class Assignment(Struct, frozen=True):
    name: str
    points: float
    """What all of it is worth."""
    suites: dict[str, Suite]
    """By slug."""

    @classmethod
    def of(cls, suites: list[Suite], name: str | None, points: float | None) -> "Assignment":
        title = ", ".join(suite.title for suite in suites) if len(suites) < 3 else "Assignment"
        worth = points or MAX_SCORE * len(suites)
        return cls(name or title, worth, {suite.slug: suite for suite in suites})

    def total(self, scores: Sequence[float | None]) -> float | None:
        """None while any problem has no score."""
        known = [score for score in scores if score is not None]
        share = math.fsum(known) / (MAX_SCORE * len(self.suites))
        return round(share * self.points, 2) if len(known) == len(self.suites) else None


def new_seed() -> str:
    return secrets.token_hex(16)


def check_points(points: float | None) -> None:
    if points is not None and not 0 < points < math.inf:
        raise UsageError(f"--points must be a number above 0, not {points:g}")


def prepare(
    store: Store,
    entries: list[Entry],
    sandbox: Sandbox,
    *,
    seed: str | None,
    name: str | None,
    points: float | None,
    afresh: bool,
) -> Assignment:
    """What isn't given stays as it was in the last run, as do the suites unless `afresh`."""
    slugs = [entry.slug for entry in entries]
    last = store.settings.get("assignment") or Settings(new_seed(), [])
    if others := [slug for slug in last.problems if slug not in slugs]:
        raise UsageError(
            f"--out holds results for {', '.join(others)}; "
            "name those with -p too, or give this assignment a folder of its own"
        )
    seed = last.seed if seed is None else seed
    settings = Settings(seed, slugs, name or last.name, points or last.points)
    suites = []
    for entry in entries:
        path, kept = Path(entry.path).absolute(), store.suites.get(entry.slug)
        if afresh or seed != last.seed or not kept or not _still_holds(kept, path):
            store.suites[entry.slug] = kept = _compile(path, seed, sandbox)
        suites.append(open_suite(kept))
    store.settings["assignment"] = settings
    return Assignment.of(suites, settings.name, settings.points)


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
