"""Small changes to libraries, made as each comes to be imported."""

import random
from collections.abc import Callable
from typing import Any


def adjust(name: str, module: object) -> None:
    if name in _ADJUSTMENTS:
        _ADJUSTMENTS[name](module)


def _seed(numpy_random: Any) -> None:
    numpy_random.seed(0)
    numpy_random.bit_generator.randbits = random.Random(0).getrandbits  # for unseeded generators


def _copy_only_contents(shutil: Any) -> None:
    """A child can set no file's mode or times."""
    shutil.copymode = shutil.copystat = lambda *paths, follow_symlinks=True: None


def _pool_in_a_thread(context: Any) -> None:
    """A child can start no process, and a pool's results are the same without them."""
    import threading

    def pool(
        self: object,
        processes: int | None = None,
        initializer: Any = None,
        initargs: Any = (),
        maxtasksperchild: int | None = None,
    ) -> Any:
        from multiprocessing.pool import ThreadPool

        return ThreadPool(1, initializer, initargs)

    context.BaseContext.Pool = pool
    context.BaseContext.Lock = lambda self: threading.Lock()  # its own needs shared memory


def _executor_in_a_thread(process: Any) -> None:
    from concurrent.futures.thread import ThreadPoolExecutor

    class ProcessPoolExecutor(ThreadPoolExecutor):
        def __init__(
            self,
            max_workers: int | None = None,
            mp_context: object = None,
            initializer: Any = None,
            initargs: Any = (),
            *,
            max_tasks_per_child: int | None = None,
        ) -> None:
            super().__init__(1, initializer=initializer, initargs=initargs)

    process.ProcessPoolExecutor = ProcessPoolExecutor


_ADJUSTMENTS: dict[str, Callable[[Any], None]] = {
    "numpy.random": _seed,
    "shutil": _copy_only_contents,
    "multiprocessing.context": _pool_in_a_thread,
    "concurrent.futures.process": _executor_in_a_thread,
}
