"""The sandbox's handle. It imports next to nothing, so that a command can start it first."""

from __future__ import annotations

import _thread
import os
import sys

from judge.sandbox import environment
from judge.sandbox.environment import require_packages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket
    from contextlib import AbstractContextManager

    from judge.sandbox.forked import ForkServer
    from judge.sandbox.process import Process
    from judge.sandbox.runner import Runner


class Sandbox:
    """Starts processes for programs, one at a time. Close it, or use it in a `with` block.

    On Linux a server starts at once and imports NumPy while the caller gets on with other work.
    `warm` makes it prepare more, which pays off after a few programs. `confine=False` leaves
    only the limits on time and memory.
    """

    def __init__(self, *, warm: bool = False, confine: bool = True) -> None:
        self.turn = _thread.RLock()
        """Held for as long as a process runs, so that threads can share the sandbox."""
        self.runner: Runner | None = None
        """The one whose turn it is."""
        self._warm = warm
        self._confine = confine
        self._forks = sys.platform == "linux" and hasattr(os, "fork")
        self._hidden: set[str] = set()
        self._launched = _launch_server() if self._forks else None
        self._servers: dict[tuple[str, ...], ForkServer] = {}

    @property
    def isolation(self) -> tuple[str, ...]:
        """The protections that every process gets."""
        with self.turn:
            return self._any_server().isolation if self._forks else ()

    @property
    def confined(self) -> bool:
        """Whether a stranger's code is safe to run here."""
        return "seccomp" in self.isolation

    @property
    def has_read_only_mounts(self) -> bool:
        """Whether a process leaves no access times behind. Many containers refuse this."""
        with self.turn:
            return self._forks and self._any_server().has_read_only_mounts

    def hide(self, *paths: str | os.PathLike[str]) -> None:
        """Keep these unreadable even if they lie inside a folder that Python needs."""
        with self.turn:
            self._hidden.update(map(os.path.realpath, paths))

    def warm_up(self, packages: tuple[str, ...] = ()) -> None:
        """Be warm from now on. A server, for these packages if any, prepares meanwhile."""
        self._warm = True
        if self._forks:
            with self.turn:
                self._connect(packages or next(iter(self._servers), ()))

    def start(self, memory: int, packages: tuple[str, ...] = (), draws: bool = False) -> Process:
        """`draws` if it may need random numbers. Raises UsageError if a package isn't installed."""
        if self._forks:
            server = self._connect(packages)
            if draws:  # NumPy imports this late, and it takes longer than all the cases
                server.preload("numpy.random")
            return server.fork(memory, self._hidden)
        from judge.sandbox.spawned import SpawnedProcess

        require_packages(packages)
        return SpawnedProcess(packages)

    def hang_up(self) -> None:
        """Let the servers start to clean up, so that `close` has less to wait for."""
        for server in self._servers.values():
            server.lost = True
            server.handle[1].close()

    def close(self) -> None:
        handles = [server.handle for server in self._servers.values()]
        handles += [self._launched] if self._launched else []
        self._launched, self._servers = None, {}
        _stop(*handles)

    def __enter__(self) -> Sandbox:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _connect(self, packages: tuple[str, ...]) -> ForkServer:
        """Each set of packages has a server of its own, so that no problem pays for another's."""
        if packages in self._servers and self._servers[packages].lost:
            _stop(self._servers.pop(packages).handle)
        if packages not in self._servers:
            from judge.sandbox.forked import ForkServer

            require_packages(packages)
            handle, self._launched = self._launched or _launch_server(), None
            self._servers[packages] = ForkServer(*handle, self._confine, packages)
        if self._warm:
            self._servers[packages].warm_up()
        return self._servers[packages]

    def _any_server(self) -> ForkServer:
        return self._connect(next(iter(self._servers), ()))


def given_or_new(sandbox: Sandbox | None) -> AbstractContextManager[Sandbox]:
    """For a `with` block, which closes only a sandbox that it made."""
    from contextlib import nullcontext

    return nullcontext(sandbox) if sandbox else Sandbox()


def cores() -> int:
    """How many sandboxes can be at work at once."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _stop(*handles: tuple[int, socket]) -> None:
    for _, control in handles:
        control.close()  # the server then ends its child, removes the scratch folder and exits
    for pid, _ in handles:
        os.waitpid(pid, 0)


def _launch_server() -> tuple[int, socket]:
    import _socket  # `socket` would hold the server up by 4 ms, for its enums

    ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    command = environment.command("server")
    streams = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), stream) for stream in (0, 1, 2)]
    pid = os.posix_spawn(command[0], command, environment.variables(), file_actions=streams)
    theirs.close()
    return pid, ours
