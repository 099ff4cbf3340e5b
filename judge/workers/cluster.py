"""The same workers, started by the machines of a Dask cluster."""

import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import judge
from judge.errors import UsageError
from judge.sandbox.environment import installer
from judge.workers.pool import Pool, Workers
from judge.workers.worker import Setup, Suites, Task

WAIT_SECONDS = 10


@contextmanager
def cluster_pool(setup: Setup, address: str) -> Iterator[Pool]:
    with _connect(address) as client:
        from distributed import KilledWorker

        # Tasks, not scattered data, so that they outlive any machine that holds them.
        workers = client.submit(_start_workers, setup, judge.__version__, pure=False)
        executor = client.get_executor(pure=False)

        uploaded: dict[str, Any] = {}

        def submit(task: Task, suites: Suites) -> Any:
            needed = {answer.suite for answer in task}
            for digest in needed - uploaded.keys():
                uploaded[digest] = client.submit(bytes, suites[digest], pure=False)
            return executor.submit(Workers.grade, workers, task, {d: uploaded[d] for d in needed})

        @lru_cache(1)
        def threads(second: int) -> int:
            return max(1, sum(client.nthreads().values()))

        try:
            workers.result()  # a cluster that lacks this judge fails here, and only once
            yield Pool(
                submit,
                lambda: threads(int(time.monotonic())),
            )
        except (CancelledError, ImportError, KilledWorker, OSError, RuntimeError) as error:
            cause = str(error).partition("\n")[0] or type(error).__name__
            raise OSError(f"the cluster failed ({cause}); the same command will carry on") from None


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        command = f'{installer()} "tensor-judge[cluster]"'
        raise UsageError(f"--cluster needs the cluster extra: {command}") from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=WAIT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"can't reach a Dask scheduler at {address}: {error}") from None
    try:
        client.wait_for_workers(1, timeout=WAIT_SECONDS)
    except (TimeoutError, distributed.TimeoutError):
        client.close()
        raise UsageError(f"{address} has no workers; start one with `dask worker`") from None
    return client


def _start_workers(setup: Setup, version: str) -> Workers:
    if version != judge.__version__:
        raise UsageError(f"a worker has judge {judge.__version__}; install {version} there")
    return Workers(setup)
