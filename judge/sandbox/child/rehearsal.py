"""Runs a stock program in the server, so that no child pays for being the first to run one.

Python specialises bytecode and NumPy fills its caches on first use. In a child, each such write
also copies a page of the server's memory.
"""

import gc
import io
import marshal
import sys

from judge.sandbox import protocol, wire
from judge.sandbox.child.worker import Worker
from judge.sandbox.values import Array

_PROGRAM = """
import math
import numpy as np

def rehearse(x, labels, items, rate):
    rows = np.arange(len(labels))
    y = np.asarray(items, dtype=float) @ x.T + np.zeros(2) - np.eye(2)[labels]
    y = np.exp(y - np.max(y, axis=1, keepdims=True)) / y.sum(axis=-1, keepdims=True)
    y[rows, labels] -= 1
    y /= len(rows)
    y = np.where(y > 0, np.sqrt(np.abs(y)), np.maximum(y, 0) ** 2) * rate
    y = np.dot(np.zeros_like(y).copy(), np.outer(y[:, 0], np.sum(y, axis=0)))
    return {"array": np.tanh(y), "float": float(-np.mean(np.log(x))), "scalar": x.mean()}
"""


def rehearse(worker: Worker) -> None:
    """The worker's replies must lead nowhere."""
    matrix, labels = Array.of("float64", (2, 2), [1, 2, 3, 4]), Array.of("int64", (2,), [0, 1])
    call = protocol.message(
        protocol.CALL, wire.encode_arguments([matrix, labels, matrix.tolist(), 0.5])
    )
    script = (
        protocol.message(
            protocol.LOAD, marshal.dumps(({"stock.py": _PROGRAM}, {}, "rehearse", 1, []))
        )
        + protocol.message(protocol.BATCH, marshal.dumps(("rehearse", (0,), 1 << 16, False)))
        + call * 4
    )
    for _ in range(10):
        worker.serve(io.BytesIO(script).read)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    gc.collect()
    gc.disable()
