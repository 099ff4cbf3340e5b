"""What a running child is using, read from outside so that the child can't understate it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

HAS_PROC = os.path.exists("/proc/self/stat")


class Usage(NamedTuple):
    cpu_seconds: float
    memory: int
    threads: int
    waiting: bool
    """Asleep by its own choice, rather than running or queueing for a core."""


def measure(pid: int) -> Usage | None:
    """None if the process has gone."""
    try:
        return _from_proc(pid) if HAS_PROC else _from_psutil(pid)
    except (FileNotFoundError, ProcessLookupError):
        return None


def _from_proc(pid: int) -> Usage:
    fields = _stat(f"/proc/{pid}/stat")
    states = [fields[0]]
    if (threads := int(fields[17])) > 1:
        for task in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError):
                states.append(_stat(f"/proc/{pid}/task/{task}/stat")[0])
    return Usage(
        cpu_seconds=(int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
        memory=int(fields[21]) * os.sysconf("SC_PAGE_SIZE"),
        threads=threads,
        waiting=b"R" not in states and b"D" not in states,
    )


def _stat(path: str) -> list[bytes]:
    """The fields of proc_pid_stat(5) from the third on: the second is a name and may hold ')'."""
    return Path(path).read_bytes().rpartition(b")")[2].split()


def _from_psutil(pid: int) -> Usage | None:
    import psutil

    try:
        process = psutil.Process(pid)
        times = process.cpu_times()
        # These systems don't say whether a process is asleep, so all of its time counts.
        return Usage(
            times.user + times.system, process.memory_info().rss, process.num_threads(), True
        )
    except psutil.Error:
        return None
