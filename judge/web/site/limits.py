"""How much a site takes from one person. docs/web.md states each."""

import math
import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager

from judge.course.intake.served import HOST
from judge.submission.model import MAX_SOURCE_BYTES

MAX_CODE_BYTES = MAX_SOURCE_BYTES
MAX_NOTEBOOK_BYTES = 8 << 20
MAX_REQUEST_BYTES = MAX_NOTEBOOK_BYTES + (1 << 20)
MAX_INPUT_LENGTH = 20_000
MAX_STORED_BYTES = 200 << 20  # of one student's submissions
MAX_DRAFTS = 30  # for each problem
MAX_AT_ONCE = 8  # runs and submissions, as is the next
MAX_A_MINUTE = 120
MAX_REQUESTS_AT_ONCE = 24
MAX_REQUESTS_A_MINUTE = 1200


class Refusal(Exception):
    """A request that is turned down, with the HTTP status that says how."""

    def __init__(self, status: int, reason: str, retry_after: int = 0) -> None:
        super().__init__(reason)
        self.status = status
        self.retry_after = retry_after


class Allowance:
    """Counts each person's requests of one kind: those of the last minute, and the unanswered.

    Whoever started the site may go as fast as they like.
    """

    def __init__(self, what: str, at_once: int, a_minute: int) -> None:
        self._what, self._at_once, self._a_minute = what, at_once, a_minute
        self._lock = threading.Lock()
        self._recent: dict[str, deque[float]] = defaultdict(deque)
        self._open = Counter[str]()

    @contextmanager
    def taken(self, owner: str) -> Iterator[None]:
        """Raises Refusal past a limit."""
        with self._lock:
            self._check(owner)
            self._recent[owner].append(time.monotonic())
            self._open[owner] += 1
        try:
            yield
        finally:
            with self._lock:
                self._open[owner] -= 1

    def _check(self, owner: str) -> None:
        recent, start = self._recent[owner], time.monotonic() - 60
        while recent and recent[0] < start:
            recent.popleft()
        if len(recent) >= self._a_minute and owner != HOST:
            wait = math.ceil(recent[0] - start)
            limit = f"The limit is {self._a_minute} {self._what} a minute"
            raise Refusal(429, f"{limit}, so this one was not taken. Wait {wait} s.", wait)
        if self._open[owner] >= self._at_once:
            limit = f"{self._at_once} of your {self._what} are still waiting"
            raise Refusal(429, f"{limit}, so this one was not taken. Let them finish.", 1)


def check_size(what: str, size: int, limit: int, advice: str = "") -> None:
    if size > limit:
        raise Refusal(413, f"{what} is larger than {limit >> 20} MB, the limit. {advice}".strip())
