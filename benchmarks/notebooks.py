"""Grades notebooks that have five 10-second training cells: one, and a class beside nbgrader."""

import json
import tempfile
from functools import partial
from pathlib import Path

import judge
from benchmarks.classes import write_class
from benchmarks.peers.bench import Bench
from benchmarks.peers.graders.judge import JudgeGrade
from benchmarks.peers.graders.nbgrader import Nbgrader
from benchmarks.timing import JUDGE, ROOT, medians, seconds
from judge.sandbox.launcher import cores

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
STEPS = """\
import time
states, labels = np.random.rand(8, 4, 6), np.arange(8) % 3
W, b, started = np.zeros((6, 3)), np.zeros(3), time.time()
while time.time() - started < 10:
    step = bert_fine_tuning_step(states, labels, W, b, 0.1)
    W, b = step["new_classifier_W"], step["new_classifier_b"]"""
NOTEBOOKS = {
    "no training": [],
    "five training cells": [TRAINING] * 5,
    "five that catch everything": [STUBBORN] * 5,
    "fifty training cells": [TRAINING] * 50,
}


class PatientNbgrader(Nbgrader):
    """Its limit on a cell has to let the training finish."""

    def set_up(self):
        self.bench.exam["time_limit"] = 60
        super().set_up()

    def stage(self, files, folder):
        command = super().stage(files, folder)
        for path in folder.glob("submitted/*/*/*.ipynb"):
            notebook = json.loads(path.read_text())
            notebook["cells"][1:1] = [code_cell(STEPS, at) for at in range(5)]
            path.write_text(json.dumps(notebook))
        return command


def code_cell(source, number):
    empty = {"outputs": [], "execution_count": None, "metadata": {}}
    return {"cell_type": "code", "id": f"cell{number}", "source": source, **empty}


def print_class():
    """Each of nbgrader's notebooks takes as long as the next, so it gets one for each worker."""
    with tempfile.TemporaryDirectory() as root:
        bench = Bench(Path(root), cores())
        is_right = write_class(folder := bench.new_folder(), 100)
        files = sorted(folder.iterdir())
        for file in files:
            cells = [
                code_cell(text, at) for at, text in enumerate([file.read_text(), *[STEPS] * 5])
            ]
            file.with_suffix(".ipynb").write_text(json.dumps({"nbformat": 4, "cells": cells}))
        classes = {
            JudgeGrade(bench): [file.with_suffix(".ipynb") for file in files],
            PatientNbgrader(bench): files[: bench.workers],
        }
        each = []
        for grader, work in classes.items():
            run = grader.grade(work)
            assert [run.marks[file.stem].full for file in work] == [is_right[f.stem] for f in work]
            each.append(run.seconds / len(work))
            print(f"{grader.name:<28} {each[-1]:5.2f} s each in a class, {each[-1] / each[0]:.0f}×")


def print_checks():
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
    print_checks()
    print_class()
