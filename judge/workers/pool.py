"""Shares tasks among worker processes, and replaces a worker that dies."""

import os
import queue
import subprocess
import sys
import weakref
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

import msgspec
from msgspec import Struct

from judge import storage
from judge.errors import UsageError
from judge.grader import judge_error
from judge.import_guard import trusted_path
from judge.sandbox.environment import start_with
from judge.suite.model import Suite
from judge.workers.result import Result, result_of
from judge.workers.worker import Answer, Request, Setup, Suites, Task, receive, send

MAX_TRIES = 3
_TASKS_AHEAD = 8  # for each worker: enough that none waits, few enough that memory stays flat
_Key = TypeVar("_Key")
_Process = subprocess.Popen[bytes]
_decode_reply = msgspec.msgpack.Decoder(list[Result] | str).decode


class Workers:
    """Starts a process for each thread that calls `grade` at the same time."""

    def __init__(self, setup: Setup, spares: Iterable[_Process] = ()) -> None:
        self._setup = setup
        self._spares = list(spares)
        self._idle: list[tuple[_Process, set[str]]] = []  # each with the suites that it has
        self._started: list[_Process] = []
        self.close = weakref.finalize(self, _stop, self._started)

    def __reduce__(self) -> tuple[object, ...]:
        return Workers, (self._setup,)  # a copy on another machine starts its own

    def grade(self, task: Task, suites: Suites) -> list[Result]:
        for _ in range(MAX_TRIES):
            if not self.close.alive:
                break
            if results := self._try(task, suites):
                return results
        return [_lost(answer, suites) for answer in task]

    def _try(self, task: Task, suites: Suites) -> list[Result] | None:
        messages: list[Setup | Request] = []
        try:
            process, known = self._idle.pop()
        except IndexError:
            process, known, messages = self._start(), set(), [self._setup]
        needed = {answer.suite for answer in task}
        new, unneeded = {d: suites[d] for d in needed - known}, known - suites.keys()
        messages.append(Request(task, new, unneeded))
        assert process.stdin and process.stdout
        try:
            for message in messages:
                send(process.stdin, message)
            reply: list[Result] | str = _decode_reply(receive(process.stdout))
        except (EOFError, OSError, ValueError):
            _stop([process])
            return None
        self._idle.append((process, known - unneeded | needed))
        if isinstance(reply, str):
            raise UsageError(reply)
        return reply

    def _start(self) -> _Process:
        try:
            process = self._spares.pop()
        except IndexError:
            process = _launch(self._setup.confine)
        self._started.append(process)
        return process


def _lost(answer: Answer, suites: Suites) -> Result:
    suite, cause = storage.unseal(suites[answer.suite], Suite), f"{MAX_TRIES} workers died"
    report = judge_error(suite, answer.submission, f"{cause} while grading it.")
    return result_of(answer.submission, report)


class Pool(Struct, frozen=True):
    submit: Callable[[Task, Suites], Future[list[Result]]]
    size: Callable[[], int]

    def grade(
        self, tasks: Iterable[tuple[_Key, Task]], suites: Suites
    ) -> Iterator[tuple[_Key, list[Result]]]:
        """Results in the order in which they finish."""
        running: dict[Future[list[Result]], _Key] = {}
        finished: queue.SimpleQueue[Future[list[Result]]] = queue.SimpleQueue()

        def next_result() -> tuple[_Key, list[Result]]:
            future = finished.get()
            return running.pop(future), future.result()

        for key, task in tasks:
            running[future := self.submit(task, suites)] = key
            future.add_done_callback(finished.put)
            while len(running) >= _TASKS_AHEAD * self.size() or not finished.empty():
                yield next_result()
        while running:
            yield next_result()


@contextmanager
def spare_workers(
    count: int, confine: bool, packages: tuple[str, ...] = ()
) -> Iterator[list[_Process]]:
    """Processes that get ready while the suites are still being compiled."""
    processes: list[_Process] = []
    try:
        processes.extend(_launch(confine, packages) for _ in range(count))
        yield processes
    finally:
        _stop(processes)


@contextmanager
def local_pool(setup: Setup, count: int, spares: list[_Process]) -> Iterator[Pool]:
    workers, threads = Workers(setup, spares), ThreadPoolExecutor(count)
    try:
        yield Pool(lambda task, suites: threads.submit(workers.grade, task, suites), lambda: count)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        workers.close()


def _launch(confine: bool, packages: tuple[str, ...] = ()) -> _Process:
    call = f"from judge.workers.worker import main; main({confine}, {packages!a})"
    start = start_with(trusted_path(), call)
    return subprocess.Popen(
        [sys.executable, "-c", start],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )


def give_each_a_core(processes: list[_Process]) -> None:
    """A worker and its children take turns. Left to move, two such chains often share a core."""
    if sys.platform == "linux" and len(processes) == len(allowed := os.sched_getaffinity(0)):
        for process, core in zip(processes, allowed, strict=True):
            with suppress(OSError):
                os.sched_setaffinity(process.pid, {core})


def _stop(processes: list[_Process]) -> None:
    for process in processes:
        process.kill()  # its sandbox notices, and cleans up
    for process in processes:
        with suppress(OSError), process:
            pass
