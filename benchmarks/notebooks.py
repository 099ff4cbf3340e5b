"""Grades notebooks that have five 10-second training cells. The target is about a second."""

import json
import tempfile
from functools import partial
from pathlib import Path

import judge
from benchmarks.timing import JUDGE, ROOT, medians, seconds

ROUNDS = 7
ANSWER = (ROOT / "solutions/activations/softmax.py").read_text()
START = ["!pip install numpy", "%matplotlib inline\nimport time\nimport matplotlib.pyplot as plt"]
TRAINING = """\
X, W, losses = np.random.rand(64, 20), np.zeros((20, 3)), []
started = time.time()
while time.time() - started < 10:
    p = softmax(X @ W)
    W -= 0.1 * X.T @ (p - 1 / 3)
    losses.append(-np.log(p[:, 0]).mean())
plt.plot(losses)"""
STUBBORN = """\
started = time.time()
while time.time() - started < 10:
    try:
        while time.time() - started < 10:
            softmax(np.ones(3))
    except BaseException:
        pass"""
NOTEBOOKS = {
    "no training": [],
    "five training cells": [TRAINING] * 5,
    "five that catch everything": [STUBBORN] * 5,
    "fifty training cells": [TRAINING] * 50,
}


def main():
    with tempfile.TemporaryDirectory() as folder:
        jobs = {}
        for name, training in NOTEBOOKS.items():
            cells = [{"cell_type": "code", "source": cell} for cell in [*START, ANSWER, *training]]
            path = Path(folder, f"{name}.ipynb")
            path.write_text(json.dumps({"nbformat": 4, "cells": cells}))
            assert judge.check(path)[0].accepted
            jobs[name] = partial(seconds, [JUDGE, "check", path])
        for name, took in medians(jobs, ROUNDS).items():
            print(f"{name:<28} {took:5.2f} s")


if __name__ == "__main__":
    main()
