"""The fork server: imports NumPy once, then forks one confined child per request.

It never sees a program or a case, since its memory is every later child's.
"""

import _socket  # `socket` takes longer to import than a submission takes to grade
import gc
import marshal
import os
import signal
import sys
from contextlib import suppress
from typing import Any, NoReturn

from judge.sandbox import protocol
from judge.sandbox.child import warm_up
from judge.sandbox.child.setup import interpreter
from judge.sandbox.child.worker import Worker
from judge.sandbox.confinement import Confinement
from judge.sandbox.confinement.enclosure import Enclosure

_CHANNEL = 3


def main() -> NoReturn:
    os.setsid()  # no terminal to type into, and Ctrl-C reaches the judge alone
    os.closerange(3, 1 << 20)
    os.chdir("/")
    null = os.open(os.devnull, os.O_RDWR)  # holds descriptor 3 for the children's channel
    control = _socket.socket(fileno=os.dup(0))
    os.dup2(null, 0)
    os.dup2(null, 1)
    with suppress(EOFError, ConnectionError):
        (confine, temporary, packages), _ = _receive(control)
        confinement = Confinement(confine, temporary)
        worker = Worker(_CHANNEL, confined=confinement.restricts)
        os.dup2(null, 2)  # or a package's chatter would be taken for an answer
        try:
            interpreter.prepare(packages, can_open_files=confinement.can_open_files)
        finally:
            os.dup2(control.fileno(), 2)
        server = _Server(control, confinement, worker)
        try:
            is_read_only = confinement.isolate_mounts()
            _answer(control, (confinement.isolation, confinement.readable, is_read_only))
            server.serve()
        finally:
            server.end_all()
            confinement.leave()
    os._exit(0)


class _Server:
    def __init__(self, control: _socket.socket, confinement: Confinement, worker: Worker) -> None:
        self._control = control
        self._confinement = confinement
        self._worker = worker
        self._children: dict[int, Enclosure] = {}
        self._home = ""

    def serve(self) -> NoReturn:
        self._confinement.measure_server()
        while True:
            (kind, *details), descriptors = _receive(self._control)
            if kind == "fork":
                self._fork(descriptors[0], *details)
            elif kind == "kill":
                self._kill(*details)
            elif kind == "exit code":
                _answer(self._control, self._exit_code(*details))
            elif kind == "warm up":
                self._warm_up()
            else:
                interpreter.preload(*details)
                self._confinement.measure_server()

    def end_all(self) -> None:
        for pid in list(self._children):
            self._kill(pid)

    def _warm_up(self) -> None:
        warm_up.run_sample(self._worker)
        self._worker = Worker(_CHANNEL, confined=self._confinement.restricts)
        interpreter.preload_often_used()
        self._confinement.measure_server()

    def _fork(self, channel: int, memory: int, secrets: list[str]) -> None:
        enclosure = self._confinement.enclosure(secrets)
        if enclosure.scratch != self._home:
            interpreter.move_into(enclosure.scratch)
            self._home = enclosure.scratch
        gc.freeze()  # a collection in the child would copy every page of the server
        server = os.getpid()
        if not (pid := os.fork()):
            self._become_child(channel, enclosure, memory, server)
        self._children[pid] = enclosure
        os.close(channel)
        _answer(self._control, (pid, enclosure.scratch))
        if len(self._children) == 1:  # a second child leaves its own for the next
            self._confinement.keep_one_ready()

    def _become_child(
        self, channel: int, enclosure: Enclosure, memory: int, server: int
    ) -> NoReturn:
        try:
            os.dup2(channel, _CHANNEL)
            os.dup2(0, 2)
            try:
                os.setpgid(0, 0)
                self._confinement.apply(enclosure, memory, server)
                os.closerange(_CHANNEL + 1, 256)
            except OSError as error:
                os.write(_CHANNEL, protocol.message(protocol.READY, str(error).encode()))
            else:
                with open(_CHANNEL, "rb", 1 << 14, closefd=False) as requests:
                    self._worker.serve(requests.read)
        finally:
            os._exit(1)

    def _exit_code(self, pid: int) -> int | None:
        """None for a child that is still there to be stopped, and has only closed its channel."""
        os.kill(pid, signal.SIGSTOP)
        end = os.waitid(os.P_PID, pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
        code = self._kill(pid)
        return code if end and end.si_code != os.CLD_STOPPED else None

    def _kill(self, pid: int) -> int:
        os.kill(pid, signal.SIGKILL)
        with suppress(ProcessLookupError):  # what an unconfined child has started
            os.killpg(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
        self._confinement.give_back(self._children.pop(pid))
        return os.waitstatus_to_exitcode(status)


def _receive(control: _socket.socket) -> tuple[Any, list[int]]:
    request, attached, _, _ = control.recvmsg(1 << 16, _socket.CMSG_LEN(4))
    if not request:
        raise EOFError  # the judge has closed the sandbox, or has been killed
    return marshal.loads(request), [int.from_bytes(data, sys.byteorder) for _, _, data in attached]


def _answer(control: _socket.socket, answer: Any) -> None:
    control.send(b"\0" + marshal.dumps(answer))
