"""A child in a new interpreter, for systems where forking is missing or unsafe. Not confined."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from threading import Thread

from judge.sandbox import environment


class SpawnedProcess:
    """Threads move the bytes, because Windows can't poll a pipe."""

    def __init__(self, packages: tuple[str, ...]) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True)
        self.scratch = self._folder.name
        self._child = subprocess.Popen(
            [*environment.command("standalone"), *packages],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.scratch,
            env=environment.variables(),
            start_new_session=True,
        )
        self.pid = self._child.pid
        self._ended = False
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        self._incoming: Queue[bytes] = Queue(maxsize=16)
        Thread(target=self._write, daemon=True).start()
        Thread(target=self._read, daemon=True).start()

    def send(self, data: bytes) -> None:
        if data:
            self._outgoing.put(data)

    def receive(self, timeout: float) -> bytes | None:
        try:
            return self._incoming.get(timeout=timeout)
        except Empty:
            return None

    def interrupt(self) -> None:
        if sys.platform != "win32":
            self._child.send_signal(signal.SIGXCPU)

    def pause(self) -> None:
        """Only trusted code runs here."""

    resume = pause

    def exit_code(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(1)
        code = self._child.poll()
        self.kill()
        return code

    def kill(self) -> None:
        if self._ended:
            return
        self._ended = True
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()
        self._outgoing.put(b"")
        while not self._incoming.empty():  # frees the reading thread
            self._incoming.get()
        self._folder.cleanup()

    def _write(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:
            while data := self._outgoing.get():
                pipe.write(data)
                pipe.flush()

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while not self._ended and (data := os.read(pipe.fileno(), 1 << 16)):
                self._incoming.put(data)
        self._incoming.put(b"")
