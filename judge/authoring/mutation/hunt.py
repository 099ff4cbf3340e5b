"""Grades each mutant, then looks for an input that shows up each one that passed."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from judge.authoring.bench import Bench, explain, failures
from judge.authoring.crew import Crew
from judge.authoring.mutation.mutants import Mutant, mutants_of
from judge.authoring.notation import in_yaml
from judge.authoring.search.exploring import Sample, explore, numbers_in
from judge.authoring.search.shrinking import shrink
from judge.authoring.search.witness import find_witness
from judge.authoring.soundness.model import Flaw, Mutation, Survivor, broken_checker
from judge.grading.marking import CheckerFailed, Mark
from judge.report.model import Verdict
from judge.sandbox.facts import Limits, Program
from judge.suite.model import EXAMPLES

PATIENCE = 10  # a mutant may take this many times as long as the reference's slowest call
MIN_SECONDS = 0.1
SEARCH_ROUNDS = 2


def hunt(bench: Bench, crew: Crew) -> tuple[Mutation | None, list[Flaw]]:
    [original] = bench.source.reference().parts.values()
    mutants = mutants_of(original)
    try:
        killers = kill(bench, crew, mutants)
        living = [mutant for mutant, mark in zip(mutants, killers, strict=True) if not mark]
        rounds = range(SEARCH_ROUNDS if living else 0)
        edges = numbers_in(bench.source.reference())
        drawn = crew.map(lambda free, turn: explore(free, "mutate", turn, edges), bench, rounds)
        samples = [sample for some in drawn for sample in some]
        survivors = crew.map(partial(_examine, original, samples), bench, living)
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


def kill(bench: Bench, crew: Crew, mutants: Sequence[Mutant]) -> list[Mark | None]:
    """For each mutant, the first case that it fails. Small ones come first, and examples last."""
    suite = bench.suite
    cases = sorted(suite.cases, key=lambda case: (case.group == EXAMPLES, len(case.arguments)))
    limits = _short_limits(bench)

    def first_failure(free: Bench, mutant: Mutant) -> Mark | None:
        marks = free.marks(_program(mutant), cases, limits, until_failure=True)
        return next(iter(failures(marks)), None)

    return crew.map(first_failure, bench, mutants)


def _short_limits(bench: Bench) -> Limits:
    """So that a mutant that never ends costs little."""
    marks = bench.marks(bench.source.reference(), bench.suite.cases)
    seconds = max(MIN_SECONDS, PATIENCE * max(mark.outcome.seconds for mark in marks))
    return replace(bench.suite.limits, time=min(seconds, bench.suite.limits.time))


def _examine(original: str, samples: list[Sample], bench: Bench, mutant: Mutant) -> Survivor:
    program, diff = _program(mutant), mutant.diff(original)
    if not (witness := find_witness(bench, program, samples)):
        return Survivor(mutant.line, diff)
    mark = shrink(bench, program, witness).mark
    given = in_yaml(bench.suite.inputs(mark.case))
    return Survivor(mutant.line, diff, given, explain(bench, program, mark))


def _program(mutant: Mutant) -> Program:
    return Program({"mutant.py": mutant.source})
