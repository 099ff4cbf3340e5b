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
from judge.sandbox.child import interpreter, warm_up
from judge.sandbox.child.worker import Worker
from judge.sandbox.confinement import Confinement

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
        try:
            is_read_only = confinement.isolate_mounts()
            _answer(control, (confinement.isolation, confinement.readable, is_read_only))
            while True:
                request, descriptors = _receive(control)
                if descriptors:
                    _serve_child(control, descriptors[0], confinement, worker, *request)
                    continue
                if request:
                    interpreter.preload(request)
                else:
                    warm_up.run_sample(worker)
                    worker = Worker(_CHANNEL, confined=confinement.restricts)
                    interpreter.preload_often_used()
                confinement.close()  # the next child's memory limit must allow for what is loaded
        finally:
            confinement.leave()
    os._exit(0)


def _serve_child(
    control: _socket.socket,
    channel: int,
    confinement: Confinement,
    worker: Worker,
    memory: int,
    secrets: list[str],
) -> None:
    if confinement.prepare(secrets):
        interpreter.move_into(confinement.scratch)
    gc.freeze()  # a collection in the child would copy every page of the server
    server = os.getpid()
    pid = os.fork()
    if not pid:
        _become_child(channel, confinement, worker, memory, server)
    try:
        os.close(channel)
        _answer(control, (pid, confinement.scratch))
        wants_code, _ = _receive(control)
        if wants_code:  # one that is still there to be stopped has only closed its channel
            os.kill(pid, signal.SIGSTOP)
            end = os.waitid(os.P_PID, pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
            has_ended = bool(end and end.si_code != os.CLD_STOPPED)
    finally:
        os.kill(pid, signal.SIGKILL)
        with suppress(ProcessLookupError):  # what an unconfined child has started
            os.killpg(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
    if wants_code:
        _answer(control, os.waitstatus_to_exitcode(status) if has_ended else None)


def _become_child(
    channel: int, confinement: Confinement, worker: Worker, memory: int, server: int
) -> NoReturn:
    try:
        os.dup2(channel, _CHANNEL)
        os.dup2(0, 2)
        try:
            os.setpgid(0, 0)
            confinement.apply(memory, server)
            os.closerange(_CHANNEL + 1, 256)
        except OSError as error:
            os.write(_CHANNEL, protocol.message(protocol.READY, str(error).encode()))
        else:
            with open(_CHANNEL, "rb", 1 << 14, closefd=False) as requests:
                worker.serve(requests.read)
    finally:
        os._exit(1)


def _receive(control: _socket.socket) -> tuple[Any, list[int]]:
    request, attached, _, _ = control.recvmsg(1 << 16, _socket.CMSG_LEN(4))
    if not request:
        raise EOFError  # the judge has closed the sandbox, or has been killed
    return marshal.loads(request), [int.from_bytes(data, sys.byteorder) for _, _, data in attached]


def _answer(control: _socket.socket, answer: Any) -> None:
    control.send(b"\0" + marshal.dumps(answer))
