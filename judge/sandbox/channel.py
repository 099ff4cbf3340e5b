"""Reads a child's messages while holding it to its limits. All that it sends is bad input."""

import signal
import time
from contextlib import suppress
from typing import Literal, TypeVar

import msgspec

from judge.sandbox import SandboxError, protocol, scratch, usage
from judge.sandbox.facts import Limits, Place, Stopped
from judge.sandbox.process import Process
from judge.values import wire

TICK = 0.02  # seconds between looks at a child that hasn't answered
WAIT_FACTOR = 1.5  # running and sleeping together may take this many times the CPU limit
STARVED_FACTOR = 100  # and queueing for a core as well, this many
MAX_THREADS = 64

_Fact = TypeVar("_Fact")


class Ended(Exception):
    def __init__(
        self, cause: Literal["time", "memory", "crash"], reason: str, place: Place | None = None
    ) -> None:
        self.stopped = Stopped(cause, reason, place)


class Overdue(Exception):
    """The time given to `expect_within` has passed. The child is still running."""


def overfull() -> Ended:
    allowance = f"{scratch.MAX_BYTES >> 20} MB or {scratch.MAX_ENTRIES} files"
    return Ended("memory", f"kept more than {allowance} in its scratch folder")


def garbled() -> Ended:
    return Ended("crash", "interfered with the channel that carries its results")


def parse(payload: bytes, kind: type[_Fact]) -> _Fact:
    try:
        return msgspec.convert(wire.decode(payload), kind)
    except (wire.WireError, msgspec.ValidationError):
        raise garbled() from None


class Channel:
    def __init__(self, process: Process, limits: Limits, files: dict[str, bytes]) -> None:
        """`files` are put in the scratch folder for the child, and don't count against it."""
        self.process = process
        self._files = files
        self._memory = limits.memory
        self._forgivable = limits.load_time
        self._ceiling = float("inf")
        self._buffer = bytearray()
        self._next_look = time.monotonic() + TICK
        self.allow(0, 0)

    def allow(self, seconds: float, size: int) -> None:
        """Begin a step that may take this much CPU time and send this many bytes."""
        self._seconds = seconds
        self._bytes_left = size
        self._first: usage.Usage | None = None
        self._cpu = self.clock = self._forgiven = 0.0
        self._looks = 0
        self.expect_within(None)

    def forgive(self, seconds: float) -> None:
        """Don't charge this step for importing libraries, up to the time limit on loading."""
        if seconds > 0:  # and so not NaN
            seconds = min(seconds, self._forgivable)
            self._forgivable -= seconds
            self._forgiven += seconds

    def expect_within(self, seconds: float | None) -> None:
        """Have `read` raise Overdue once the child has run or slept for this long."""
        self._patience = seconds
        self._due: float | None = None

    def watch_memory(self) -> None:
        """Count memory from here on, where no kernel limit does. Call it before any code runs."""
        if used := usage.measure(self.process.pid):
            self._ceiling = used.memory + self._memory

    def read(self) -> tuple[int, bytes]:
        """The next message. Raises Ended if the child dies or goes past a limit first."""
        while not (message := self._take()):
            data = self.process.receive(TICK)
            if data == b"":
                raise Ended("crash", _describe_exit(self.process.exit_code()))
            self._buffer += data or b""
            if time.monotonic() >= self._next_look:
                self._look()
                self._check_patience(is_silent=data is None)
        if message[0] == protocol.OUT_OF_MEMORY:
            raise self.out_of_memory()
        return message

    def unread(self) -> list[tuple[int, bytes]]:
        """The messages that have come and haven't been read."""
        messages = []
        with suppress(Ended):
            while len(self._buffer) < self._bytes_left and (data := self.process.receive(0)):
                self._buffer += data
            while message := self._take():
                messages.append(message)
        return messages

    def out_of_memory(self, place: Place | None = None) -> Ended:
        return Ended("memory", f"needed more than {self._memory / 2**20:g} MB of memory", place)

    def out_of_time(self, place: Place | None = None) -> Ended:
        return Ended("time", f"used more than {self._seconds:g} s of CPU time", place)

    def _take(self) -> tuple[int, bytes] | None:
        buffer = self._buffer
        if len(buffer) < protocol.HEADER.size:
            return None
        kind, length = protocol.HEADER.unpack_from(buffer)
        end = protocol.HEADER.size + length
        if end > self._bytes_left:
            raise garbled()
        if len(buffer) < end:
            return None
        payload = bytes(buffer[protocol.HEADER.size : end])
        del buffer[:end]
        self._bytes_left -= end
        return kind, payload

    def _look(self) -> None:
        """Time is counted in looks, so a busy machine or a paused judge changes no verdict."""
        used = usage.measure(self.process.pid)
        is_overfull = scratch.is_overfull(self.process.scratch, self.process.pid, self._files)
        self._next_look = time.monotonic() + TICK
        self._looks += 1
        if used:
            self._first = self._first or used
            cpu = used.cpu_seconds - self._first.cpu_seconds
            self.clock += TICK if used.waiting else cpu - self._cpu
            self._cpu = cpu
            if used.memory > self._ceiling:
                raise self.out_of_memory()
            if used.threads > MAX_THREADS:
                raise Ended("memory", f"ran more than {MAX_THREADS} threads at once")
        if is_overfull:
            raise overfull()
        if self._cpu - self._forgiven > self._seconds:
            raise self.out_of_time(self._locate())
        wall = self._seconds * WAIT_FACTOR
        is_starved = self._looks * TICK > (self._seconds + self._forgiven) * STARVED_FACTOR
        if self.clock - self._forgiven * WAIT_FACTOR > wall or is_starved:
            raise Ended("time", f"was still waiting after {wall:g} s", self._locate())

    def _check_patience(self, is_silent: bool) -> None:
        if self._patience is None:
            return
        if self._due is None:  # from this look, as the time since the last may be another's
            self._due = self.clock + self._patience - TICK
        elif is_silent and self.clock >= self._due:
            raise Overdue

    def _locate(self) -> Place | None:
        self.process.interrupt()
        with suppress(Ended):
            for _ in range(5):
                self._buffer += self.process.receive(TICK) or b""
                while message := self._take():
                    if message[0] == protocol.STUCK:
                        return parse(message[1], Place)
        return None


def _describe_exit(code: int | None) -> str:
    """Raises SandboxError for a signal that a confined child can't send itself."""
    if code is None:
        return "closed the channel that carries its results"
    if code >= 0:
        return f"ended the process with exit code {code}"
    if -code in protocol.OUTSIDE_SIGNALS:
        raise SandboxError(f"its process was ended from outside ({signal.strsignal(-code)})")
    return f"crashed the process ({signal.strsignal(-code)})"
