"""No submission outlives the judge."""

import subprocess
import sys

import psutil
import pytest

from tests.support import eventually, write_problem

# Its threads are the sign that it is running. It ignores all the signals that it can.
STUBBORN = """
import ctypes, os, signal, threading, time
def double(x):
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    ctypes.CDLL(None).prctl(1, 0, 0, 0, 0)  # asks to survive its parent
    for _ in range(2):
        threading.Thread(target=time.sleep, args=[100]).start()
    time.sleep(100)
"""


def threads(process):
    """How many are alive: a process that nobody has waited for keeps its first."""
    try:
        return process.num_threads() - (process.status() == psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return 0


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_problem(tmp_path_factory.mktemp("kill"), limits={"time": "60s"})


@pytest.mark.parametrize(
    ("verb", "with_server"), [("check", False), ("check", True), ("grade", False)]
)
def test_sigkill_leaves_nothing_running(problem, tmp_path, monkeypatch, verb, with_server):
    file, temporary = tmp_path / "mine.py", tmp_path / "tmp"
    file.write_text(STUBBORN)
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    options = ["--out", tmp_path / "out", "--jobs", "1"] if verb == "grade" else []
    command = [sys.executable, "-m", "judge", verb, file, "-p", problem, *options]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as judge:
        try:
            [child] = eventually(lambda: [p for p in judge.children(True) if threads(p) == 3])
            server = child.parent()
            assert any(temporary.iterdir())
            if with_server:
                judge.suspend()
                server.kill()
        finally:
            judge.kill()
    eventually(lambda: not threads(child) and not threads(server))
    assert with_server or not any(temporary.iterdir())
