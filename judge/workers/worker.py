"""A process that owns one sandbox and grades what arrives on its standard input."""

import gc
import os
import queue
import signal
import sys
import threading
from contextlib import suppress
from typing import IO, NoReturn

import msgspec
from msgspec import Struct

from judge import storage
from judge.errors import UsageError
from judge.grader import grade_with_runs
from judge.sandbox import SandboxError
from judge.sandbox.launcher import Sandbox
from judge.submission.model import Submission
from judge.suite.model import Case, Suite
from judge.workers.behaviour import behaviour_of
from judge.workers.result import Result, result_of

_LENGTH_BYTES = 8


class Setup(Struct, frozen=True):
    hidden: list[bytes]
    """Paths that no submission may read."""
    confine: bool
    for_pages: bool = False
    """Whether every failure gets its stages, and the values that a page draws."""


class Answer(Struct, frozen=True):
    suite: str
    """The digest of the sealed suite that it is graded on."""
    submission: Submission
    trial: list[Case] = []
    """For a page, public cases to try in place of the suite's."""


Task = list[Answer]  # all of one student's that are to be graded
Suites = dict[str, bytes]  # sealed, by digest


class Request(Struct, frozen=True):
    task: Task
    suites: Suites
    """Those of the task's that this worker hasn't been sent before."""
    unneeded: set[str]
    """Those that it may forget."""


def require_confinement(sandbox: Sandbox) -> None:
    if not sandbox.confined:
        raise UsageError(
            "this system can't confine submissions, so they could read or change your files; "
            "use WSL or a Linux container, or pass --no-sandbox if you trust them all"
        )


def send(stream: IO[bytes], value: object) -> None:
    data = msgspec.msgpack.encode(value)
    stream.write(len(data).to_bytes(_LENGTH_BYTES, "little") + data)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes:
    """Raises EOFError if the other end is gone."""
    length = int.from_bytes(stream.read(_LENGTH_BYTES), "little")
    if not length or len(data := stream.read(length)) < length:
        raise EOFError
    return data


def main(confine: bool, packages: tuple[str, ...]) -> NoReturn:
    """Answers each Request with its results, or with text if it may not be run here."""
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the judge to act on
    if sys.platform == "linux":
        # Otherwise each answer from a submission wakes this process at once, at a high price.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[inbox], daemon=True).start()
    sandbox = Sandbox(confine=confine)
    with suppress(SandboxError, UsageError):  # a failure will show in the first report
        sandbox.warm_up(packages)
    setup = msgspec.msgpack.decode(inbox.get(), type=Setup)
    sandbox.hide(storage.cache_folder(), *map(os.fsdecode, setup.hidden))
    suites: dict[str, Suite] = {}
    gc.freeze()
    while True:
        request = msgspec.msgpack.decode(inbox.get(), type=Request)
        suites |= {digest: storage.unseal(data, Suite) for digest, data in request.suites.items()}
        suites = {digest: suites[digest] for digest in suites.keys() - request.unneeded}
        answer: object
        try:
            if confine:
                require_confinement(sandbox)
            if setup.for_pages:
                answer = [_for_page(suites[each.suite], each, sandbox) for each in request.task]
            else:
                answer = grade([(suites[a.suite], a.submission) for a in request.task], sandbox)
        except UsageError as error:
            answer = str(error)
        except SandboxError:
            os._exit(1)
        try:
            send(sys.stdout.buffer, answer)
        except BrokenPipeError:
            os._exit(0)


def grade(answers: list[tuple[Suite, Submission]], sandbox: Sandbox) -> list[Result]:
    graded = grade_with_runs(answers, sandbox, reveal=False, thrifty=True)
    results = []
    for (_, submission), (report, suite, run) in zip(answers, graded, strict=True):
        is_unexplained = not report.accepted and not report.diagnosis
        behaviour = behaviour_of(suite, run) if run and is_unexplained else ""
        results.append(result_of(submission, report, behaviour))
    return results


def _for_page(suite: Suite, answer: Answer, sandbox: Sandbox) -> Result:
    from judge.workers.pages import grade_for_page, try_out

    if answer.trial:
        return try_out(suite, answer.submission, answer.trial, sandbox)
    return grade_for_page(suite, answer.submission, sandbox)


def _listen(inbox: queue.SimpleQueue[bytes]) -> None:
    """In a thread, so that the judge's death ends even a submission that is still running."""
    try:
        while True:
            inbox.put(receive(sys.stdin.buffer))
    finally:
        os._exit(0)
