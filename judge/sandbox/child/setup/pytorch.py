"""Sets PyTorch up in a server, and gives each case the same start.

A server must have one thread when it forks. Where there is a GPU, PyTorch starts threads in the
first `backward()` and refuses autograd to all later children, and CUDA's driver may start one when
devices are counted. So a server never goes backwards, and never asks about devices.
"""

import copy
import importlib
import io
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any

import numpy as np
import torch

import judge.pytorch  # for scenarios too, as a child can't read the judge's files
from judge.sandbox.child.setup import huge_pages

_COMPILER = "torch._dynamo"


def prepare(*, can_open_files: bool) -> None:
    torch.default_generator.manual_seed(0)
    torch.compile = _uncompiled  # it would run a C++ compiler, and a child can start no process
    _load_without_workers(torch.utils.data.DataLoader)
    if can_open_files:
        sys.modules[_COMPILER] = torch._dynamo = _LateCompiler(_COMPILER)
    else:
        importlib.import_module(_COMPILER)
        for name in _imported_on_first_use():
            with suppress(ImportError):
                importlib.import_module(name)


def warm_up() -> None:
    """Set up once what each child would otherwise set up for itself on first use."""
    x = torch.from_numpy(np.ones((2, 2), np.float32)).clone().requires_grad_()
    layer = torch.nn.Linear(2, 2)
    judge.pytorch.load_weights(layer, [x, x[0]])
    (torch.relu(layer(x)) * x + x @ x).exp().sum().numpy(force=True)
    torch.default_generator.manual_seed(0)
    huge_pages.collapse()


def begin_case(arguments: bytes) -> None:
    """Whatever ran before, a case has gradients on, and random numbers that its input decides."""
    torch.default_generator.manual_seed(zlib.crc32(arguments))
    torch.set_grad_enabled(True)


def _uncompiled(function: Any = None, *_: object, **__: object) -> Any:
    return _uncompiled if function is None else function


def _load_without_workers(loader_class: Any) -> None:
    """Workers are processes, which a child can't start. The batches are the same without them."""
    iterate = loader_class.__iter__

    def in_this_process(loader: Any) -> Any:
        alone = copy.copy(loader)
        alone.num_workers = alone.timeout = 0
        return iterate(alone)

    loader_class.__iter__ = in_this_process


class _LateCompiler(ModuleType):
    """Stands in for PyTorch's compiler until it is really used.

    Every optimiser imports it, which takes nearly as long as PyTorch itself, only to tell it what
    not to compile.
    """

    disable = staticmethod(_uncompiled)
    graph_break = staticmethod(lambda *_, **__: None)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__path__":  # from code that looks at every module
            raise AttributeError(name)
        if sys.modules.get(_COMPILER) is self:
            del sys.modules[_COMPILER], torch._dynamo
        return getattr(importlib.import_module(_COMPILER), name)


def _imported_on_first_use() -> list[str]:
    """They differ with PyTorch's version, so a process that won't fork again finds them out."""
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        try:
            before = set(sys.modules)
            for step in _usual_steps():
                with suppress(Exception):
                    step()
            with open(writing, "w") as pipe:
                pipe.write(" ".join(name for name in sys.modules if name not in before))
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        names = pipe.read().split()
    os.waitpid(pid, 0)
    return names


def _usual_steps() -> list[Callable[[], object]]:
    x = torch.ones(2, 2, requires_grad=True)
    return [
        lambda: torch.manual_seed(0),
        lambda: str(x),
        lambda: torch.nn.Linear(2, 2)(x).backward(x),
        lambda: torch.optim.Adam([x]).step(),
        lambda: torch.optim.SGD([x], 0.1).zero_grad(),
        lambda: torch.einsum("ij,jk,kl", x, x, x),
        lambda: torch.func.grad(torch.sum)(x),
        lambda: torch.vmap(torch.sum)(x),
        lambda: list(torch.utils.data.DataLoader(torch.utils.data.TensorDataset(x))),
        lambda: torch.load(_saved(x)),
    ]


def _saved(value: object) -> io.BytesIO:
    torch.save(value, file := io.BytesIO())
    return io.BytesIO(file.getvalue())
