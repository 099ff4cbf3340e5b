"""The judge's side of the fork server. Cases go straight to a child, never through the server."""

import _socket  # `socket` takes 2 ms to import
import marshal
import os
import select
import signal
import struct
import tempfile
from collections import deque
from contextlib import closing, suppress
from typing import Any

from judge.sandbox import SandboxError

# The protections in force, the folders that can be read, and whether mounts are read-only.
_Greeting = tuple[tuple[str, ...], tuple[str, ...], bool]


class ForkServer:
    def __init__(
        self, pid: int, control: _socket.SocketType, confine: bool, packages: tuple[str, ...]
    ) -> None:
        self.handle = pid, control
        self._control = control
        self._settings = confine, os.path.realpath(tempfile.gettempdir()), packages
        self._greeting: _Greeting | None = None
        self._warm = False
        self._preloaded: set[str] = set()
        self.lost = False

    @property
    def isolation(self) -> tuple[str, ...]:
        return self._greet()[0]

    @property
    def has_read_only_mounts(self) -> bool:
        return self._greet()[2]

    def warm_up(self) -> None:
        if not self._warm:
            self._greet()
            self.tell(["warm up"])
            self._warm = True

    def preload(self, module: str) -> None:
        if not self._warm and module not in self._preloaded:
            self._greet()
            self.tell(["preload", module])
            self._preloaded.add(module)

    def fork(self, memory: int, hidden: set[str]) -> "ForkedProcess":
        # Children inherit the server's memory, so it is told only the paths that it must know.
        readable = self._greet()[1]
        secrets = sorted(path for path in hidden if path.startswith(readable))
        ours, theirs = _socket.socketpair()
        with closing(theirs):
            try:
                pid, scratch = self.ask(["fork", memory, secrets], theirs.fileno())
            except BaseException:
                ours.close()
                raise
        return ForkedProcess(self, pid, scratch, ours)

    def ask(self, request: object, *descriptors: int) -> Any:
        self.lost = True  # stays so if an interrupt leaves the answer unread
        self.tell(request, *descriptors)
        try:
            answer = self._control.recv(1 << 16)
        except OSError:
            answer = b""
        if not answer.startswith(b"\0"):
            raise SandboxError(f"the fork server stopped: {self._last_words(answer)}")
        self.lost = False
        return marshal.loads(answer[1:])

    def tell(self, request: Any, *descriptors: int) -> None:
        with suppress(OSError):  # the next answer shows that the server is gone
            numbers = struct.pack(f"{len(descriptors)}i", *descriptors)
            attached = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)] if numbers else []
            self._control.sendmsg([marshal.dumps(request)], attached)

    def _greet(self) -> _Greeting:
        self._greeting = self._greeting or self.ask(self._settings)
        return self._greeting

    def _last_words(self, text: bytes) -> str:
        """The server's stderr is this socket, so a traceback arrives in place of an answer."""
        with suppress(OSError):
            self._control.shutdown(_socket.SHUT_WR)
        for _ in range(2):  # a reset is reported once, ahead of what was sent before it
            with suppress(OSError):
                while more := self._control.recv(1 << 16):
                    text += more
        return text.decode(errors="replace").strip().rpartition("\n")[2] or "it was killed"


class ForkedProcess:
    def __init__(self, server: ForkServer, pid: int, scratch: str, channel: _socket.socket) -> None:
        self.pid = pid
        self.scratch = scratch
        self._server = server
        self._channel = channel
        self._unsent: deque[memoryview] = deque()
        self._poll = select.poll()
        self._poll.register(channel, select.POLLIN)

    def send(self, data: bytes) -> None:
        self._unsent.append(memoryview(data))
        self._flush()

    def receive(self, timeout: float) -> bytes | None:
        if self._unsent:
            self._flush()
        self._poll.modify(self._channel, select.POLLIN | (select.POLLOUT if self._unsent else 0))
        if not self._poll.poll(timeout * 1000):
            return None
        try:
            return self._channel.recv(1 << 16, _socket.MSG_DONTWAIT)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def interrupt(self) -> None:
        self._signal(signal.SIGXCPU)

    def pause(self) -> None:
        self._signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def exit_code(self) -> int | None:
        with closing(self._channel):
            code: int | None = self._server.ask(["exit code", self.pid])
        return code

    def kill(self) -> None:
        if self._channel.fileno() >= 0:
            self._server.tell(["kill", self.pid])
            self._channel.close()

    def _signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def _flush(self) -> None:
        try:
            while self._unsent:
                data = self._unsent[0]
                sent = self._channel.send(data, _socket.MSG_DONTWAIT | _socket.MSG_NOSIGNAL)
                if sent < len(data):
                    self._unsent[0] = data[sent:]
                else:
                    self._unsent.popleft()
        except BlockingIOError:
            pass
        except ConnectionError:
            self._unsent.clear()
