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
from judge.course.result import Result, result_of
from judge.course.worker import Setup, Task, receive, send
from judge.errors import UsageError
from judge.grading.grader import judge_error
from judge.report.model import Report, Verdict
from judge.sandbox.environment import PACKAGE
from judge.suite.model import Suite

MAX_TRIES = 3
_TASKS_AHEAD = 8  # for each worker: enough that none waits, few enough that memory stays flat
_Key = TypeVar("_Key")
_Process = subprocess.Popen[bytes]
_decode_answer = msgspec.msgpack.Decoder(Result | str).decode


class Workers:
    """Starts a process for each thread that calls `grade` at the same time."""

    def __init__(self, setup: Setup, spares: Iterable[_Process] = ()) -> None:
        self._setup = setup
        self._spares = list(spares)
        self._idle: list[_Process] = []
        self._started: list[_Process] = []
        self.close = weakref.finalize(self, _stop, self._started)

    def __reduce__(self) -> tuple[object, ...]:
        return Workers, (self._setup,)  # a copy on another machine starts its own

    def grade(self, task: Task) -> Result:
        for tries in range(1, MAX_TRIES + 1):
            if not self.close.alive:
                break
            result = self._try(task)
            if result and (result.verdict is not Verdict.JUDGE_ERROR or tries == MAX_TRIES):
                return result
        return result_of(task.submission, self._lost(task))

    def _try(self, task: Task) -> Result | None:
        try:
            process, messages = self._idle.pop(), [task]
        except IndexError:
            process, messages = self._start(), [self._setup, task]  # type: ignore[list-item]
        assert process.stdin and process.stdout
        try:
            for message in messages:
                send(process.stdin, message)
            answer: Result | str = _decode_answer(receive(process.stdout))
        except (EOFError, OSError, ValueError):
            _stop([process])
            return None
        self._idle.append(process)
        if isinstance(answer, str):
            raise UsageError(answer)
        return answer

    def _start(self) -> _Process:
        try:
            process = self._spares.pop()
        except IndexError:
            process = _launch(self._setup.confine)
        self._started.append(process)
        return process

    def _lost(self, task: Task) -> Report:
        suite = storage.unseal(self._setup.suites[task.problem], Suite)
        return judge_error(suite, task.submission, f"{MAX_TRIES} workers died while grading it.")


class Pool(Struct, frozen=True):
    submit: Callable[[Task], Future[Result]]
    size: Callable[[], int]

    def grade(self, tasks: Iterable[tuple[_Key, Task]]) -> Iterator[tuple[_Key, Result]]:
        """Results in the order in which they finish."""
        running: dict[Future[Result], _Key] = {}
        finished: queue.SimpleQueue[Future[Result]] = queue.SimpleQueue()

        def next_result() -> tuple[_Key, Result]:
            future = finished.get()
            return running.pop(future), future.result()

        for key, task in tasks:
            running[future := self.submit(task)] = key
            future.add_done_callback(finished.put)
            while len(running) >= _TASKS_AHEAD * self.size() or not finished.empty():
                yield next_result()
        while running:
            yield next_result()


@contextmanager
def spare_workers(count: int, confine: bool) -> Iterator[list[_Process]]:
    """Processes that get ready while the suites are still being compiled."""
    processes: list[_Process] = []
    try:
        processes.extend(_launch(confine) for _ in range(count))
        yield processes
    finally:
        _stop(processes)


@contextmanager
def local_pool(setup: Setup, count: int, spares: list[_Process]) -> Iterator[Pool]:
    workers, threads = Workers(setup, spares), ThreadPoolExecutor(count)
    try:
        yield Pool(lambda task: threads.submit(workers.grade, task), lambda: count)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        workers.close()


def _launch(confine: bool) -> _Process:
    # Not the working folder, which may be full of students' files.
    path = [folder for folder in sys.path if os.path.abspath(folder) != os.getcwd()]
    start = (
        f"import sys; sys.path[:] = {[*path, os.path.dirname(PACKAGE)]!a}; "
        f"from judge.course.worker import main; main({confine})"
    )
    return subprocess.Popen(
        [sys.executable, "-c", start],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )


def _stop(processes: list[_Process]) -> None:
    for process in processes:
        process.kill()  # its sandbox notices, and cleans up
    for process in processes:
        with suppress(OSError), process:
            pass
