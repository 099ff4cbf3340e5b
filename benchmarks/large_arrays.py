"""Times the comparison of a million values, from the bytes that arrive, beside `np.allclose`."""

import time
from functools import partial

import numpy as np

from benchmarks.timing import medians
from judge.comparison.form import conform
from judge.comparison.numbers import Tolerance, agree
from judge.values import wire
from judge.values.model import Array

SIZE = 1_000_000
TOLERANCE = Tolerance(1e-4, 1e-4)


def compare(expected, returned):
    return agree(expected, conform(expected, wire.decode(returned), []), TOLERANCE)


def cpu_seconds(job, verdict):
    started = time.process_time()
    assert job() == verdict
    return time.process_time() - started


if __name__ == "__main__":
    print("| dtype | answer | np.allclose, ms | judge, ms | ratio |\n|---|---|---:|---:|---:|")
    for dtype in "float32", "float64":
        due = np.random.default_rng(0).normal(0, 100, SIZE).astype(dtype)
        close = due * np.array(1 + 1e-5, dtype)
        answers = {"within the tolerance": close, "last value wrong": close.copy()}
        answers["last value wrong"][-1] += 1
        for name, got in answers.items():
            expected = Array(dtype, due.shape, due.tobytes())
            returned = wire.encode(Array(dtype, got.shape, got.tobytes()))
            jobs = {
                "numpy": partial(np.allclose, got, due, TOLERANCE.rtol, TOLERANCE.atol),
                "judge": partial(compare, expected, returned),
            }
            timed = {key: partial(cpu_seconds, job, got is close) for key, job in jobs.items()}
            numpy, ours = medians(timed, 21).values()
            print(
                f"| {dtype} | {name} | {numpy * 1e3:.1f} | {ours * 1e3:.1f} | {ours / numpy:.2f} |"
            )
