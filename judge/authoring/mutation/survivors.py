"""Grades each mutant, then looks for an input that shows up each one that passed."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from judge.authoring.compiled import CompiledProblem, explain, failures
from judge.authoring.mutation.mutants import Mutant, mutants_of
from judge.authoring.notation import in_yaml
from judge.authoring.search.exploring import DrawnCase, explore, numbers_in
from judge.authoring.search.failing import smallest_failing
from judge.authoring.search.shrinking import shrink
from judge.authoring.soundness.model import Flaw, Mutation, Survivor, broken_checker
from judge.grading.marking import CheckerFailed, Mark
from judge.report.model import Verdict
from judge.sandbox.facts import Limits, Program
from judge.suite.model import EXAMPLES
from judge.workers.sandboxes import SandboxPool

PATIENCE = 10  # a mutant may take this many times as long as the reference's slowest call
MIN_SECONDS = 0.1
SEARCH_ROUNDS = 2


def grade_mutants(
    compiled: CompiledProblem, pool: SandboxPool
) -> tuple[Mutation | None, list[Flaw]]:
    original = compiled.source.reference().text
    mutants = mutants_of(original)
    try:
        killers = kill(compiled, pool, mutants)
        living = [mutant for mutant, mark in zip(mutants, killers, strict=True) if not mark]
        rounds = range(SEARCH_ROUNDS if living else 0)
        edges = numbers_in(compiled.source.reference())
        drawn = compiled.map(pool, lambda free, turn: explore(free, "mutate", turn, edges), rounds)
        samples = [sample for some in drawn for sample in some]
        survivors = compiled.map(pool, partial(_examine, original, samples), living)
    except CheckerFailed as error:
        return None, [broken_checker(error)]
    flaws = []
    if wrong := sum(survivor.input is not None for survivor in survivors):
        words = "1 wrong mutant passes" if wrong == 1 else f"{wrong} wrong mutants pass"
        flaws.append(Flaw("mutants", f"{words} every case."))
    for mutant, mark in zip(mutants, killers, strict=True):
        if mark and mark.case.group == EXAMPLES:
            message = f"This change to line {mutant.line} earns every point; only {mark.case.name}"
            flaws.append(Flaw("mutants", f"{message} fails it.\n{mutant.diff(original)}", False))
    timed_out = sum(mark.verdict is Verdict.TIME_LIMIT for mark in killers if mark)
    return Mutation(len(mutants), timed_out, survivors), flaws


def kill(
    compiled: CompiledProblem, pool: SandboxPool, mutants: Sequence[Mutant]
) -> list[Mark | None]:
    """For each mutant, the first case that it fails. Small ones come first, and examples last."""
    suite = compiled.suite
    cases = sorted(suite.cases, key=lambda case: (case.group == EXAMPLES, len(case.arguments)))
    limits = _short_limits(compiled)

    def first_failure(free: CompiledProblem, mutant: Mutant) -> Mark | None:
        marks = free.marks(_program(mutant), cases, limits, until_failure=True)
        return next(iter(failures(marks)), None)

    return compiled.map(pool, first_failure, mutants)


def _short_limits(compiled: CompiledProblem) -> Limits:
    """So that a mutant that never ends costs little."""
    marks = compiled.marks(compiled.source.reference(), compiled.suite.cases)
    seconds = max(MIN_SECONDS, PATIENCE * max(mark.outcome.seconds for mark in marks))
    return replace(compiled.suite.limits, time=min(seconds, compiled.suite.limits.time))


def _examine(
    original: str, samples: list[DrawnCase], compiled: CompiledProblem, mutant: Mutant
) -> Survivor:
    program, diff = _program(mutant), mutant.diff(original)
    if not (failing := smallest_failing(compiled, program, samples)):
        return Survivor(mutant.line, diff)
    mark = shrink(compiled, program, failing).mark
    given = in_yaml(compiled.suite.inputs(mark.case))
    return Survivor(mutant.line, diff, given, explain(compiled, program, mark))


def _program(mutant: Mutant) -> Program:
    return Program({"mutant.py": mutant.source})
