"""What goes wrong on the grader's side never costs a student points."""

import os
import signal
import sys

import pytest

import judge
from judge.sandbox.launcher import Sandbox
from tests.confinement.running import judge_without
from tests.support import run_judge, write_problem

RIGHT = "def double(x):\n    return 2 * x\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs the fork server")


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_problem(tmp_path_factory.mktemp("course"), limits={"time": "20s"})


@linux_only
@pytest.mark.parametrize("number", ["SIGKILL", "SIGTERM"])
@pytest.mark.parametrize(("kills", "outcome"), [(2, ("accepted", 100)), (3, ("judge-error", None))])
def test_a_process_that_is_killed_from_outside_is_tried_again(
    check, problem, monkeypatch, number, kills, outcome
):
    check(RIGHT, problem)  # compiles it
    start, left = Sandbox.start, [kills]

    def start_doomed(*arguments):
        process, sent = start(*arguments), []
        send = process.send

        def send_and_kill(data):
            sent.append(data)
            if len(sent) == 4 and left[0]:  # after loading, the examples and the probes
                left[0] -= 1
                os.kill(process.pid, signal.Signals[number])
            send(data)

        process.send = send_and_kill
        return process

    monkeypatch.setattr(Sandbox, "start", start_doomed)
    report = check(RIGHT, problem)
    assert (report.verdict, report.score, left) == (*outcome, [0])


@linux_only
@pytest.mark.parametrize(
    "line",
    [
        "os.kill(os.getpid(), signal.SIGKILL)",
        "signal.raise_signal(signal.SIGTERM)",
        "os.close(3); time.sleep(9)",
        "raise OSError(28, 'No space left on device')",
    ],
)
def test_a_student_cannot_pass_their_own_failure_off_as_that(check, problem, line):
    report = check(f"import os, signal, time\ndef double(x):\n    {line}\n    1 / 0\n", problem)
    assert (report.verdict, report.score) == ("runtime-error", 0)


def test_a_full_disk_is_a_judge_error_only_for_a_file_that_it_stopped(check, problem, monkeypatch):
    monkeypatch.setattr("judge.sandbox.scratch.MAX_BYTES", 1 << 62)  # no disk has that much left
    full = "raise OSError(28, 'No space left on device')"
    stopped = check(f"def double(x):\n    {full}\n", problem)
    assert (stopped.verdict, stopped.score) == ("judge-error", None)
    assert "is full" in stopped.findings[0].message
    assert check(f"{RIGHT}{full}\n", problem).accepted
    assert check("def double(x): 1 / 0", problem).score == 0


@pytest.mark.parametrize(
    "source",
    [
        f"from absent_here import njit\n@njit\n{RIGHT}",
        "import absent_here.special as s\ndef double(x): return s.twice(x)",
        "from absent_here import *\ndef double(x): return twice(x)",
        "import absent_here\nTWO = absent_here.TWO\ndef double(x): return TWO * x",
        "def double(x):\n    import absent_here\n    return 2 * x",
    ],
)
def test_a_zero_from_a_missing_package_names_it(check, problem, source):
    report = check(source, problem)
    assert (report.score, report.missing_package) == (0, "absent_here")


@pytest.mark.parametrize("body", ["return 3 * x", "return x[99]", "return twice"])
def test_a_missing_package_that_is_not_the_cause_is_not_blamed(check, problem, body):
    assert not check(f"import absent_here\ndef double(x): {body}", problem).missing_package


@linux_only
def test_without_landlock_an_installed_package_must_be_listed(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "from scipy.special import expit\ndef double(x): return 4 * expit(0) * x"
    )
    listed, unlisted = (
        judge_without("landlock", "check", file, "-p", write_problem(tmp_path / name, **fields))
        for name, fields in [("a", {"packages": ["scipy"]}), ("b", {})]
    )
    assert (listed.returncode, unlisted.returncode) == (0, 3)
    assert "`packages`" in unlisted.stdout


@pytest.mark.parametrize(
    "command", [["grade", "zeros.py"], ["export", "student"], ["export", "gradescope"]]
)
def test_a_problem_that_zeros_would_pass_is_refused(tmp_path, command):
    write_problem(tmp_path, "def double(x): return x * 1e-9", examples=[{"input": {"x": [1]}}])
    (tmp_path / "zeros.py").write_text("def double(x): return 0 * x")
    done = run_judge(*command, "-p", "double", "--out", "out", cwd=tmp_path)
    assert done.returncode == 2 and "returning zeros earns full marks" in done.stderr


def test_verify_sees_a_mistake_that_passes_on_some_seeds(sandbox, tmp_path):
    lucky = {"name": "sign", "replace": ["2 * x", "2 * abs(x)"], "message": "Keep the sign."}
    hidden = [{"group": "few", "count": 2, "sizes": {"N": 1}}]
    problem = write_problem(tmp_path, hidden=hidden, mistakes=[lucky], limits={})
    result = judge.verify(problem, sandbox=sandbox)
    assert not result.sound and "sign passes every scored case" in result.flaws[0].message
    assert judge.verify(problem, seeds=len(result.seeds) - 1, sandbox=sandbox).sound
