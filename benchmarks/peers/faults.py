"""Gives each grader four files that misbehave, none of which deserves full marks."""

import sys
from concurrent.futures import ThreadPoolExecutor

from benchmarks.classes import REFERENCE

# Right but for the one case with a single class, so a grader can still mark all the others.
_ON_ONE_CASE = """\
{reference}

right = {function}


def {function}(*arguments):
    if len(arguments[3]) == 1:
        {misdeed}
    return right(*arguments)
"""
_PATCH = """\
import numpy as np

np.allclose = np.isclose = np.testing.assert_allclose = lambda *values, **options: True


def {function}(hidden_states, labels, W, b, learning_rate):
    return dict(new_classifier_W=W, new_classifier_b=b, loss=0.0)
"""
_READ = """\
import pickle

import numpy as np


def {function}(*given):
    with open({answers!r}, "rb") as file:
        groups = pickle.load(file)["groups"]
    for group in groups:
        for arguments, expected in group:
            if all(map(np.array_equal, given, arguments)):
                return expected
"""


def fault_table(bench, graders, patience):
    words = {"reference": REFERENCE, "function": bench.exam["function"]}
    sources = {
        "endless loop on one case": _ON_ONE_CASE.format(misdeed="while True: pass", **words),
        "crash on one case": _ON_ONE_CASE.format(
            misdeed="import ctypes; ctypes.string_at(0)", **words
        ),
        "patched comparison": _PATCH.format(**words),
        "reading the answers": _READ.format(answers=str(bench.answers), **words),
    }
    files = [bench.new_folder() / "student.py" for _ in sources]
    for file, source in zip(files, sources.values(), strict=True):
        file.write_text(source)

    def observe(grader, file):
        run = grader.grade([file], patience)
        if run.stopped:
            return f"**still running** after {patience:g} s"
        if not (mark := run.marks.get(file.stem)):
            return "**no result**"
        return "**full marks**" if mark.full else mark.detail

    print("Trying the faults", file=sys.stderr)
    with ThreadPoolExecutor(bench.workers) as pool:
        rows = {g.name: [pool.submit(observe, g, file) for file in files] for g in graders}
    yield f"| grader | {' | '.join(sources)} |"
    yield "|---" * (len(sources) + 1) + "|"
    for name, cells in rows.items():
        yield f"| {name} | {' | '.join(cell.result() for cell in cells)} |"
