"""Mutants graded a second, time-outs and start-up aside, beside a new interpreter for each."""

import statistics
import sys
import time

from benchmarks.timing import IMPORT_NUMPY, ROOT, seconds
from judge.authoring.bench import Bench
from judge.authoring.crew import Crew
from judge.authoring.mutation.hunt import kill
from judge.authoring.mutation.mutants import mutants_of
from judge.problem.source import ProblemSource

ROUNDS = 9


def rate(bench, crew):
    """Making the mutants counts too."""
    [reference] = bench.source.reference().parts.values()
    mutants = mutants_of(reference)
    marks = kill(bench, crew, mutants)
    ending = {
        m
        for m, mark in zip(mutants, marks, strict=True)
        if not mark or mark.verdict != "time-limit"
    }
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        kill(bench, crew, [mutant for mutant in mutants_of(reference) if mutant in ending])
        times.append(time.perf_counter() - started)
    return len(ending), len(ending) / statistics.median(times)


def main(slug="bert-fine-tuning"):
    interpreter = statistics.median(seconds(IMPORT_NUMPY) for _ in range(ROUNDS))
    print(
        "| sandboxes | mutants | a second | × one `import numpy` for each |\n|---:|---:|---:|---:|"
    )
    with Crew() as crew:
        bench = Bench.compile(ProblemSource(ROOT / "problems" / f"{slug}.yaml"), crew.sandboxes[0])
        for each in Crew(crew.sandboxes[0]), crew:
            count, speed = rate(bench, each)
            print(f"| {len(each.sandboxes)} | {count} | {speed:.0f} | {speed * interpreter:.0f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
