"""Mutants graded a second, time-outs and start-up aside, beside a new interpreter for each."""

import statistics
import sys
import time

from benchmarks.timing import IMPORT_NUMPY, bundled, seconds
from judge.authoring.compiled import CompiledProblem
from judge.authoring.mutation.mutants import mutants_of
from judge.authoring.mutation.survivors import kill
from judge.workers.sandboxes import SandboxPool

ROUNDS = 9


def rate(compiled, pool):
    """Making the mutants counts too."""
    reference = compiled.source.reference().text
    mutants = mutants_of(reference)
    marks = kill(compiled, pool, mutants)
    ending = {
        m
        for m, mark in zip(mutants, marks, strict=True)
        if not mark or mark.verdict != "time-limit"
    }
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        kill(compiled, pool, [mutant for mutant in mutants_of(reference) if mutant in ending])
        times.append(time.perf_counter() - started)
    return len(ending), len(ending) / statistics.median(times)


def main(slug="bert-fine-tuning"):
    interpreter = statistics.median(seconds(IMPORT_NUMPY) for _ in range(ROUNDS))
    print(
        "| sandboxes | mutants | a second | × one `import numpy` for each |\n|---:|---:|---:|---:|"
    )
    with SandboxPool() as pool:
        compiled = CompiledProblem.compile(bundled(slug), pool.sandboxes[0])
        for each in SandboxPool(pool.sandboxes[0]), pool:
            count, speed = rate(compiled, each)
            print(f"| {len(each.sandboxes)} | {count} | {speed:.0f} | {speed * interpreter:.0f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
