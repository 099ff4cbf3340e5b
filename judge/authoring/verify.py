"""Proves a problem sound: every right solution that it knows passes, and no wrong one does."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from judge.authoring.compiled import CompiledProblem
from judge.authoring.mutation.survivors import grade_mutants
from judge.authoring.soundness import reference, solutions
from judge.authoring.soundness.model import Flaw, Verification, broken_checker
from judge.authoring.soundness.probes import check_probes
from judge.authoring.soundness.stages import check_stages
from judge.authoring.soundness.trivial import check_trivial
from judge.errors import Invalid, ProblemError, UsageError
from judge.grading.marking import CheckerFailed
from judge.problem.catalog import Catalog
from judge.problem.paths import shown
from judge.problem.source import ProblemSource
from judge.sandbox.launcher import Sandbox
from judge.storage import StrPath
from judge.suite.compiler import redraw
from judge.suite.model import PUBLIC_SEED
from judge.workers.sandboxes import SandboxPool

SEEDS = 20  # a mistake that passes on one seed in five is then seen 99 times in 100
THOROUGH_SEEDS = 3  # the others are only searched for lucky passes and unlucky failures
# With one of these faults, a mutant's verdict would say nothing about the cases.
_UNDERMINING = ("compiles", "checker", "repeats", "limits")


def verify(
    problem: StrPath,
    *,
    mutate: bool = False,
    seeds: int = SEEDS,
    sandbox: Sandbox | None = None,
) -> Verification:
    """Check a problem (a slug or a YAML file) on the public seed and `seeds - 1` others.

    It uses every core, unless it is given a sandbox to work in. Raises ProblemError if the file
    can't be read as a problem.
    """
    path = Catalog().find(problem).file
    with SandboxPool(sandbox) as pool:
        return verify_with(pool, path, mutate, seeds)


def verify_with(pool: SandboxPool, path: Path, mutate: bool, seeds: int) -> Verification:
    if seeds < 1:
        raise UsageError("verifying needs at least one seed")
    source = ProblemSource(path)
    result = partial(Verification, problem=source.slug, path=str(shown(path)))
    try:
        public = CompiledProblem.compile(source, pool.sandboxes[0])
    except ProblemError as error:
        flaws = [Flaw("compiles", error.fault)]
        return result(sound=False, seeds=[PUBLIC_SEED], cases=0, flaws=flaws)
    tried, flaws = [], []
    for seed, found in _by_seed(pool, public, seeds):
        tried.append(seed)
        known = {flaw.check for flaw in flaws}
        where = "" if seed == PUBLIC_SEED else f"With --seed {seed}: "
        flaws += [
            replace(flaw, message=where + flaw.message) for flaw in found if flaw.check not in known
        ]
        if any(flaw.fatal for flaw in flaws):
            break
    mutation = None
    if mutate and not any(flaw.fatal and flaw.check in _UNDERMINING for flaw in flaws):
        mutation, found = grade_mutants(public, pool)
        flaws += found
    sound, cases = not any(flaw.fatal for flaw in flaws), len(public.suite.cases)
    return result(sound=sound, seeds=tried, cases=cases, flaws=flaws, mutation=mutation)


def _by_seed(
    pool: SandboxPool, public: CompiledProblem, count: int
) -> Iterator[tuple[str, list[Flaw]]]:
    seeds = [PUBLIC_SEED, *(f"verify-{number}" for number in range(1, count))]
    for seed in seeds[:THOROUGH_SEEDS]:
        yield seed, _collect(_check_thoroughly(pool, public, seed))
    others = seeds[THOROUGH_SEEDS:]
    found = public.map(pool, lambda free, seed: _collect(_check_for_luck(free, seed)), others)
    yield from zip(others, found, strict=True)


def _collect(checks: Iterator[Flaw]) -> list[Flaw]:
    """An error in the author's code ends the checks, and is a flaw too."""
    flaws = []
    try:
        for flaw in checks:
            flaws.append(flaw)
    except CheckerFailed as error:
        flaws.append(broken_checker(error))
    except ProblemError as error:
        flaws.append(Flaw("compiles", error.fault))
    except Invalid as error:
        flaws.append(Flaw("compiles", str(error)))
    return flaws


def _check_for_luck(public: CompiledProblem, seed: str) -> Iterator[Flaw]:
    compiled = replace(public, suite=redraw(public.suite, public.source, seed, public.sandbox))
    doubtful = solutions.in_doubt(compiled)
    yield from solutions.check_right_solutions(compiled)
    yield from filter(None, (solutions.check_caught(compiled, each) for each in doubtful))


def _check_thoroughly(pool: SandboxPool, public: CompiledProblem, seed: str) -> Iterator[Flaw]:
    is_public = seed == PUBLIC_SEED
    compiled = public if is_public else CompiledProblem.compile(public.source, public.sandbox, seed)
    yield from reference.check_finite(compiled)
    if objections := list(reference.check_checker(compiled)):
        yield from objections
        return  # every later check would rest on that checker's word
    yield from reference.check_repeats_within_limits(compiled)
    yield from solutions.check_right_solutions(compiled)
    yield from check_trivial(compiled)
    wrong = list(solutions.wrong_solutions(compiled))
    yield from filter(None, compiled.map(pool, solutions.check_caught, wrong))
    if is_public:  # a diagnosis comes from the probes, which no seed changes
        yield from filter(None, compiled.map(pool, solutions.check_diagnosed, wrong))
        yield from check_stages(compiled)
        yield from check_probes(compiled)
    yield from reference.check_conditioning(compiled)
