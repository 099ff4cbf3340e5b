"""Does once, in a server, what each child would otherwise do on first use.

Python builds its syntax tree's classes and specialises code as it runs, and NumPy fills tables.
In a child all that is slow twice over, since each page that it writes to must be copied first.
"""

import gc
import io
import linecache
import marshal
import sys
from typing import Any

import numpy as np

from judge.sandbox import protocol
from judge.sandbox.child import conversion
from judge.sandbox.child.loading.modules import NAMELESS
from judge.sandbox.child.worker import Worker
from judge.sandbox.protocol import message

_ROUNDS = 10  # code is specialised after about eight
_SAMPLE = """
import numpy as np

def sample(x, labels, rate=0.5):
    x, labels = np.asarray(x, dtype=np.float64), np.array(labels)
    e = np.exp(x - np.max(x, axis=1, keepdims=True))
    p = e / e.sum(axis=1, keepdims=True)
    loss = -np.mean(np.log(p[np.arange(len(labels)), labels]))
    p[:, 0] -= 1
    step = rate * (x.T @ p + np.dot(x.T, np.sqrt(np.abs(p) ** 2))) / x.shape[0]
    kept = np.where(x > 0, np.maximum(x, 0), np.tanh(x)).reshape(-1) * np.zeros_like(x).sum()
    return {"loss": float(loss), "step": step, "kept": [*kept.tolist()]}
"""


def run_sample(worker: Worker) -> None:
    """The worker's replies must lead nowhere, and it can't be used afterwards."""
    modules = {"": [("sample.py", _SAMPLE)]}
    load: Any = modules, {}, [""], 0, {}, ["sample"], 1, protocol.TRY, [], False
    batch: Any = (["sample"], "", [], [], False), (0,), 1 << 20, True, None, []
    call = b"".join(conversion.encode(each, 1 << 20) for each in (np.eye(2), [0, 1], 0.1))
    requests = [
        message(protocol.LOAD, marshal.dumps(load)),
        message(protocol.BATCH, marshal.dumps(batch)),
        message(protocol.CALLS, marshal.dumps([call])),
    ]
    worker.serve(io.BytesIO(b"".join(requests) * _ROUNDS).read)
    del sys.modules[NAMELESS], linecache.cache["sample.py"]
    gc.disable()
