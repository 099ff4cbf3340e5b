"""Proves a problem sound: every right solution that it knows passes, and no wrong one does."""

from collections.abc import Iterator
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
    names = [PUBLIC_SEED, *(f"verify-{number}" for number in range(1, seeds))]
    tried: list[str] = []
    flaws: list[Flaw] = []
    compilations: list[CompiledProblem] = []
    for seed, found in _by_seed(pool, source, names, compilations):
        tried.append(seed)
        known = {flaw.check for flaw in flaws}
        where = "" if seed == PUBLIC_SEED else f"With --seed {seed}: "
        flaws += [
            replace(flaw, message=where + flaw.message) for flaw in found if flaw.check not in known
        ]
        if any(flaw.fatal for flaw in flaws):
            break
    mutation = None
    if mutate and compilations and not any(f.fatal and f.check in _UNDERMINING for f in flaws):
        mutation, found = grade_mutants(compilations[0], pool)
        flaws += found
    return Verification(
        problem=source.slug,
        path=str(shown(path)),
        sound=not any(flaw.fatal for flaw in flaws),
        seeds=tried,
        cases=len(compilations[0].suite.cases) if compilations else 0,
        flaws=flaws,
        mutation=mutation,
    )


def _by_seed(
    pool: SandboxPool, source: ProblemSource, seeds: list[str], compilations: list[CompiledProblem]
) -> Iterator[tuple[str, list[Flaw]]]:
    for seed in seeds[:THOROUGH_SEEDS]:
        yield seed, list(_flaws(pool, source, seed, compilations))
    others = seeds[THOROUGH_SEEDS:]
    yield from zip(others, compilations[0].map(pool, _luck, others), strict=True)


def _luck(public: CompiledProblem, seed: str) -> list[Flaw]:
    try:
        compiled = replace(public, suite=redraw(public.suite, public.source, seed, public.sandbox))
        caught = (solutions.check_caught(compiled, each) for each in solutions.in_doubt(compiled))
        return [*solutions.check_right_solutions(compiled), *filter(None, caught)]
    except CheckerFailed as error:
        return [broken_checker(error)]
    except ProblemError as error:
        return [Flaw("compiles", error.fault)]


def _flaws(
    pool: SandboxPool, source: ProblemSource, seed: str, compilations: list[CompiledProblem]
) -> Iterator[Flaw]:
    """What is wrong under one seed. The problem is added to `compilations`, if it compiles."""
    try:
        compilations.append(compiled := CompiledProblem.compile(source, pool.sandboxes[0], seed))
        yield from reference.check_finite(compiled)
        if objections := list(reference.check_checker(compiled)):
            yield from objections
            return  # every later check would rest on that checker's word
        yield from reference.check_repeats_within_limits(compiled)
        yield from solutions.check_right_solutions(compiled)
        yield from check_trivial(compiled)
        wrong = list(solutions.wrong_solutions(compiled))
        yield from filter(None, compiled.map(pool, solutions.check_caught, wrong))
        if seed == PUBLIC_SEED:  # a diagnosis comes from the probes, which no seed changes
            yield from filter(None, compiled.map(pool, solutions.check_diagnosed, wrong))
            yield from check_stages(compiled)
            yield from check_probes(compiled)
        yield from reference.check_conditioning(compiled)
    except CheckerFailed as error:
        yield broken_checker(error)
    except ProblemError as error:
        yield Flaw("compiles", error.fault)
    except Invalid as error:
        yield Flaw("compiles", str(error))
