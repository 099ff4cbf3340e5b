"""What confinement adds to grading one submission. The target is at most 1 ms."""

import os
import time
from contextlib import ExitStack
from functools import partial

import rich

import judge
from benchmarks.timing import ROOT, medians
from judge.grader import grade
from judge.submission.model import read_submission
from judge.suite.cache import load_suite
from judge.suite.model import PUBLIC_SEED

ROUNDS = 60
BATCH = 5  # in a row, so that the server's work between two submissions is counted


def seconds(suite, submission, sandbox):
    started = time.perf_counter()
    for _ in range(BATCH):
        assert grade(suite, submission, sandbox).accepted
    return (time.perf_counter() - started) / BATCH


def main():
    with ExitStack() as stack:
        sandboxes = {
            name: stack.enter_context(judge.Sandbox(warm=True, confine=name != "unconfined"))
            for name in ("unconfined", "in a checkout", "as in a wheel")
        }
        # Hiding one package, as a wheel's own must be, takes a rule for each of its neighbours.
        sandboxes["as in a wheel"].hide(os.path.dirname(rich.__file__))
        confined = sandboxes["in a checkout"]
        suite = load_suite(ROOT / "problems/bert/bert-fine-tuning.yaml", PUBLIC_SEED, confined)
        submission = read_submission(ROOT / "solutions/bert/bert_fine_tuning.py")
        jobs = {name: partial(seconds, suite, submission, box) for name, box in sandboxes.items()}
        times = medians(jobs, ROUNDS)
        print(f"{len(suite.cases)} cases, under {', '.join(confined.isolation)}")
    base = times["unconfined"]
    for name, took in times.items():
        print(f"{name:<14} {took * 1e3:6.2f} ms  {(took - base) * 1e3:+.2f} ms  {took / base:.2f}x")


if __name__ == "__main__":
    main()
