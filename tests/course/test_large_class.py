"""A class of 1,000 gets the same rows however it is shared out, and whatever interrupts it."""

import json
import os
import re
import resource
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

import judge
from tests.course.samples import (
    CRASH,
    ENDLESS,
    ONLY_SHORT,
    RIGHT,
    TRIPLE,
    read_csv,
    read_results,
    start_judge,
    totals,
    wait_for,
    write_double,
    write_files,
    write_zip,
)

SIZE = 1000
KINDS = [  # the first whose period divides a student's number
    (499, ENDLESS, "time-limit", 0),
    (101, CRASH, "runtime-error", 0),
    (11, ONLY_SHORT, "wrong-answer", 25),
    (13, TRIPLE, "wrong-answer", 0),
    (1, RIGHT, "accepted", 100),
]
CLASS = {f"s{n:04}": next(k[1:] for k in KINDS if n % k[0] == 0) for n in range(1, SIZE + 1)}


@pytest.fixture
def problem(tmp_path):
    return write_double(tmp_path / "course", limits={"time": "0.1s"})


def sleepers(process):
    """Descendants that are running the submission `sleeper` writes."""
    with suppress(psutil.Error):
        return [p for p in process.children(recursive=True) if os.path.exists(f"{p.cwd()}/asleep")]


def test_the_rows_are_the_same_for_any_jobs_on_a_cluster_and_after_a_kill(problem, tmp_path):
    files = {f"{name}.py": f"# {name}\n{source}" for name, (source, _, _) in CLASS.items()}
    download = write_zip(tmp_path / "class.zip", files)

    def run(name, **options):
        return judge.grade([download], [problem], tmp_path / name, seed="s", **options)

    def outputs(name):
        return read_csv(tmp_path / name / "grades.csv"), read_results(tmp_path / name)

    run("one", jobs=1)
    rows = {each["student"]: (each["verdict"], each["score"]) for each in outputs("one")[1]}
    assert rows == {name: (verdict, score) for name, (_, verdict, score) in CLASS.items()}

    kills = []

    def kill_a_worker(done, total):
        if done == SIZE // 2:
            children = psutil.Process().children()
            next(p for p in children if "workers.worker" in " ".join(p.cmdline())).kill()
            kills.append("worker")

    run("eight", jobs=8, progress=kill_a_worker)
    assert outputs("eight") == outputs("one")

    killed = (
        "import judge, os, sys; a, b, c = sys.argv[1:]; judge.grade([a], [b], c, seed='s', jobs=1,"
        " progress=lambda done, total: done == 400 and os.kill(os.getpid(), 9))"
    )
    command = [sys.executable, "-c", killed, download, problem, tmp_path / "resumed"]
    assert subprocess.run(command, check=False).returncode == -signal.SIGKILL
    assert run("resumed", jobs=2).graded == SIZE - 400
    assert outputs("resumed") == outputs("one")

    with ExitStack() as stack:
        address, workers = start_cluster(stack, tmp_path / "dask")

        def kill_a_machine(done, total):
            if done == SIZE // 2:
                assert all(psutil.Process(worker.pid).children() for worker in workers)
                workers[0].kill()
                kills.append("machine")

        run("cluster", cluster=address, progress=kill_a_machine)
        wait_for(lambda: not psutil.Process(workers[1].pid).children())
    assert outputs("cluster") == outputs("one")
    assert kills == ["worker", "machine"]


def start_cluster(stack, folder):
    def dask(*words):
        command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
        process = stack.enter_context(subprocess.Popen(command, cwd=folder, env=environment))
        stack.callback(process.kill)
        return process

    def address():
        with suppress(OSError, ValueError):
            return json.loads((folder / "scheduler.json").read_text())["address"]

    folder.mkdir()
    dask("scheduler", "--port", "0")
    workers = [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    import distributed

    with distributed.Client(wait_for(address)) as client:
        client.wait_for_workers(2, timeout=90)
    return address(), workers


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "SIGKILL"])
def test_stopping_the_judge_ends_the_submission_and_keeps_the_results(tmp_path, out, stop):
    problem = write_double(tmp_path, limits={"time": "60s"})
    sleeper = "import time\ndef double(x):\n    open('asleep', 'w').close()\n    time.sleep(99)\n"
    folder = write_files(tmp_path / "class", {"ana.py": RIGHT, "bo.py": sleeper})
    words = "grade", folder, "-p", problem, "--out", out, "--jobs", 1
    with start_judge(*words) as running:
        process = psutil.Process(running.pid)
        wait_for(lambda: sleepers(process))
        family = process.children(recursive=True)
        running.send_signal(stop)
        errors = running.communicate()[1]
    if stop == signal.SIGINT:
        assert (running.returncode, errors.count("\n")) == (130, 1) and "carry on" in errors

    def is_alive(member):
        with suppress(psutil.NoSuchProcess):
            return member.status() != psutil.STATUS_ZOMBIE

    wait_for(lambda: not any(map(is_alive, family)))
    summary = judge.grade([write_files(folder, {"bo.py": RIGHT})], [problem], out, jobs=1)
    assert totals(summary) == {"ana": 100, "bo": 100}


def test_the_same_command_carries_on_after_the_disk_fills(problem, tmp_path, out):
    folder = write_files(tmp_path / "class", {f"s{n}.py": RIGHT for n in range(60)})
    words = "grade", folder, "-p", problem, "--out", out, "--jobs", 1

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, resource.RLIM_INFINITY))

    with start_judge(*words, preexec_fn=small_disk) as full:
        errors = full.communicate()[1]
    assert full.returncode == 3 and errors.count("\n") == 1 and "carry on" in errors
    with start_judge(*words) as again:
        printed = again.communicate()[0]
    assert again.returncode == 0 and re.search(r"[1-9]\d* unchanged", printed)
    assert [row["total"] for row in read_csv(out / "grades.csv")] == ["100"] * 60
