"""Spreads work over the cores. The work is done in sandboxes, so threads are enough to feed it."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue
from typing import TypeVar

from judge.sandbox.launcher import Sandbox, cores

MAX_SANDBOXES = 8  # one interpreter can't mark for more

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class SandboxPool(ExitStack):
    """A sandbox for each core, or only the one that is given. Use it in a `with` block."""

    def __init__(self, sandbox: Sandbox | None = None) -> None:
        super().__init__()
        self.sandboxes = (
            [sandbox]
            if sandbox
            else [
                self.enter_context(Sandbox(warm=True)) for _ in range(min(cores(), MAX_SANDBOXES))
            ]
        )

    def map(
        self, work: Callable[[Sandbox, _Item], _Result], items: Iterable[_Item]
    ) -> list[_Result]:
        idle: SimpleQueue[Sandbox] = SimpleQueue()
        for sandbox in self.sandboxes:
            idle.put(sandbox)

        def borrow(item: _Item) -> _Result:
            free = idle.get()
            try:
                return work(free, item)
            finally:
                idle.put(free)

        with ThreadPoolExecutor(len(self.sandboxes)) as threads:
            return list(threads.map(borrow, items))
