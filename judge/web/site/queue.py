"""Decides whose work runs next, so that nobody's slow code holds up the rest."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct

SLOW_SECONDS = 1.0
SLOW_SLOTS = 6


class _Waiting(Struct, eq=False):
    owner: str
    since: float
    called: threading.Event


class FairQueue:
    """Each person has one turn at a time, and waits longer by as long as their last turn took.

    A turn that lasts past `slow` seconds stops counting against `slots`. Limits are on CPU time,
    so sharing a core with it changes no verdict.
    """

    def __init__(self, slots: Callable[[], int], slow: float = SLOW_SECONDS) -> None:
        self._slots, self._slow = slots(), slow
        self._lock = threading.Lock()
        self._waiting: list[_Waiting] = []
        self._started: dict[str, float] = {}
        self._last: dict[str, tuple[float, float]] = {}  # when a turn ended, and how long it took
        threading.Thread(target=self._watch, args=[slots], daemon=True).start()

    @contextmanager
    def turn(self, owner: str) -> Iterator[None]:
        waiting = _Waiting(owner, time.monotonic(), threading.Event())
        with self._lock:
            self._waiting.append(waiting)
            self._call_next()
        waiting.called.wait()
        try:
            yield
        finally:
            with self._lock:
                now = time.monotonic()
                self._last[owner] = now, now - self._started.pop(owner)
                self._call_next()

    def _call_next(self) -> None:
        while self._waiting and self._has_room():
            free = [each for each in self._waiting if each.owner not in self._started]
            if not free:
                return
            self._waiting.remove(first := min(free, key=self._rank))
            self._started[first.owner] = time.monotonic()
            first.called.set()

    def _has_room(self) -> bool:
        slots, recently = self._slots, time.monotonic() - self._slow
        quick = sum(started > recently for started in self._started.values())
        return quick < slots and len(self._started) < slots + SLOW_SLOTS

    def _rank(self, waiting: _Waiting) -> float:
        ended, took = self._last.get(waiting.owner, (0, 0))
        return max(waiting.since, ended) + took

    def _watch(self, slots: Callable[[], int]) -> None:
        """Turns grow slow, and a cluster changes its size."""
        while True:
            time.sleep(self._slow / 4)
            with suppress(Exception):  # a cluster's fault shows in its tasks
                self._slots = slots()
            with self._lock:
                self._call_next()
