"""Programs that don't end well, under the fork server and in spawned interpreters."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import judge
from judge.sandbox import usage
from tests.support import write_problem

HEAD = "import ctypes, os, sys, time\nimport numpy as np\ndef double(x):\n"
ENDINGS = {
    "endless loop": ("while True: pass", "time-limit", "0.2 s of CPU time"),
    "endless loop in C": ("sum(range(10**12))", "time-limit", "CPU time"),
    "sleep": ("time.sleep(1000)", "time-limit", "waiting"),
    "endless printing": ("while True: print('x' * 1000)", "time-limit", ""),
    "sys.exit": ("sys.exit(0)", "runtime-error", "SystemExit"),
    "os._exit": ("os._exit(0)", "runtime-error", "exit code 0"),
    "segfault": ("ctypes.string_at(0)", "runtime-error", "Segmentation fault"),
    "endless recursion": ("return double(x)", "runtime-error", "RecursionError"),
    "huge allocation": ("np.ones(10**12)", "memory-limit", "128 MB"),
}
SPAWNING = "import os, sys; del os.fork; sys.modules['resource'] = None; import judge.__main__"


@pytest.fixture
def problem(tmp_path):
    return write_problem(tmp_path, hidden=[{"group": "few", "count": 2, "sizes": {"N": "3..5"}}])


@pytest.fixture
def spawning(monkeypatch):
    """As on macOS and Windows: no fork, no resource module, and psutil in place of /proc."""
    monkeypatch.delattr(os, "fork")
    monkeypatch.setitem(sys.modules, "resource", None)
    monkeypatch.setattr(usage, "HAS_PROC", False)


def assert_ends_as(report, verdict, words):
    assert (report.verdict, report.score, len(report.cases)) == (verdict, 0, 3)
    assert words in report.findings[0].message


@pytest.mark.parametrize("ending", ENDINGS)
def test_each_ending_gets_its_verdict(check, problem, ending):
    body, verdict, words = ENDINGS[ending]
    assert_ends_as(check(f"{HEAD}    {body}", problem), verdict, words)


@pytest.mark.parametrize("ending", ["endless loop", "sleep", "os._exit", "segfault"])
def test_each_ending_gets_its_verdict_when_spawned(check, problem, spawning, tmp_path, ending):
    check("def double(x): return 2 * x", problem)  # compiles it by the quicker path
    before = set(psutil.Process().children())
    body, verdict, words = ENDINGS[ending]
    (tmp_path / "mine.py").write_text(f"{HEAD}    {body}")
    [report] = judge.check(tmp_path / "mine.py", problem)
    assert_ends_as(report, verdict, "" if verdict == "time-limit" else words)
    assert report.isolation == []
    assert set(psutil.Process().children()) == before


def test_memory_is_watched_when_spawned(spawning, tmp_path):
    hidden = [{"group": "one", "count": 1, "sizes": {"N": 30}}]
    problem = write_problem(tmp_path, hidden=hidden, limits={"time": "9s", "memory": "32MB"})
    body = "if len(x) == 30: hoard = np.ones(10**7); time.sleep(9)\n    return 2 * x"
    (tmp_path / "mine.py").write_text(f"{HEAD}    {body}")
    [report] = judge.check(tmp_path / "mine.py", problem)
    assert [case.verdict for case in report.cases] == ["accepted", "memory-limit"]


def test_the_command_works_without_fork_and_resource_and_says_it_is_unconfined(problem, tmp_path):
    (tmp_path / "mine.py").write_text("def double(x): return x + x")
    command = [sys.executable, "-c", SPAWNING, "check", "mine.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "unconfined" in done.stdout


def test_memory_that_grows_bit_by_bit_meets_the_limit(check, tmp_path):
    problem = write_problem(tmp_path, limits={"time": "9s", "memory": "8MB"})
    source = "hoard = []\ndef double(x):\n    while True: hoard.append([0] * 20)"
    assert {case.verdict for case in check(source, problem).cases} == {"memory-limit"}


def test_an_endless_loop_costs_three_limits_and_shows_its_line(check, tmp_path):
    hidden = [{"group": name, "count": 5} for name in "abcd"]
    report = check(f"{HEAD}    while True: x += 1", write_problem(tmp_path, hidden=hidden))
    verdicts = [case.verdict for case in report.cases]
    assert (verdicts.count("time-limit"), verdicts.count("not-run")) == (3, 18)
    assert report.findings[0].traceback[0].line == 4


@pytest.mark.parametrize("failure", ["os._exit(1)", "time.sleep(99)"])
def test_the_case_after_a_failure_gets_a_new_process(check, tmp_path, failure):
    body = f"if 2 < len(x) < 9: np.spoilt = True; {failure}\n"
    body += "    return x * (2 + hasattr(np, 'spoilt'))"
    report = check(f"{HEAD}    {body}", write_problem(tmp_path))
    assert [group.passed for group in report.groups] == [1, 0, 2]


def test_time_spent_queueing_for_a_core_is_not_counted(problem, tmp_path):
    body = "start = time.process_time()\n    while time.process_time() - start < 0.1: pass"
    (tmp_path / "mine.py").write_text(
        f"{HEAD}    if len(x) > 2: return 2 * x\n    {body}\n    return 2 * x"
    )
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    rivals = [
        subprocess.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True)
        for _ in range(4)
    ]
    try:
        [report] = judge.check(tmp_path / "mine.py", problem)
    finally:
        os.sched_setaffinity(0, cores)
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert report.accepted


def test_a_server_that_dies_is_replaced(problem, tmp_path):
    (tmp_path / "mine.py").write_text("def double(x): return x + x")
    before = set(psutil.Process().children())
    with judge.Sandbox() as sandbox:
        assert judge.check(tmp_path / "mine.py", problem, sandbox=sandbox)[0].accepted
        [server] = set(psutil.Process().children()) - before
        server.kill()
        reports = [judge.check(tmp_path / "mine.py", problem, sandbox=sandbox)[0] for _ in "12"]
    assert [report.verdict for report in reports] == ["accepted", "accepted"]


@pytest.mark.parametrize("start", [["-m", "judge"], ["-c", SPAWNING]], ids=["forked", "spawned"])
def test_ctrl_c_leaves_no_process_and_no_folder(tmp_path, start):
    write_problem(tmp_path, limits={"time": "60s"})
    (tmp_path / "mine.py").write_text(f"{HEAD}    while True: pass")
    (temporary := tmp_path / "temporary").mkdir()
    command = psutil.Popen(
        [sys.executable, *start, "check", "mine.py"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    family = []
    while command.poll() is None and not any(map(_has_spun, family)):
        time.sleep(0.05)
        family = command.children(recursive=True)
    command.send_signal(signal.SIGINT)
    assert (command.communicate()[1], command.returncode) == (b"", 130)
    assert not any(process.is_running() for process in family)
    assert list(temporary.iterdir()) == []


def _has_spun(process):
    try:
        return process.cpu_times().user > 0.7
    except psutil.NoSuchProcess:
        return False


def test_threads_that_share_a_sandbox_take_turns(sandbox, tmp_path):
    problem = write_problem(tmp_path)

    def verdict(factor):
        (file := tmp_path / f"times{factor}.py").write_text(f"def double(x): return {factor} * x")
        return judge.check(file, problem, sandbox=sandbox)[0].accepted

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(verdict, range(12))) == [factor == 2 for factor in range(12)]
