"""A problem with stages, a solution to pad-sequences, and a report's words."""

from judge.report.layout import plain_text
from tests.support import write_problem

REFERENCE = """
def double(x):
    centred = x - x.mean()
    squares = centred**2
    return squares / (1 + squares.sum())
"""
STAGES = {
    "centred": {"axes": ["N"], "about": "x minus its mean"},
    "squares": {"axes": ["N"]},
    "total": {"value": "1 + squares.sum()"},
}
WRONG = """import numpy as np
def double(x):
    c = x - x.mean()
    s = np.abs(c)
    return s / (1 + s.sum())
"""
PADDING = """
def pad_sequences(seqs, pad_value=0, max_len=None):
    if not seqs:
        return EMPTY
    width = max(map(len, seqs)) if max_len is None else max_len
    return np.array([(seq + [pad_value] * width)[:width] for seq in seqs], dtype=int)
"""


def write_staged(folder, reference=REFERENCE, stages=STAGES, **fields):
    examples = [{"input": {"x": [1, 2.5, 7]}}]
    return write_problem(folder, reference, stages=stages, examples=examples, **fields)


def said(report):
    """The whole report on one line, so that wrapping doesn't matter."""
    return " ".join(plain_text(report).split())
