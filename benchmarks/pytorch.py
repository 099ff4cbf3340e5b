"""Times PyTorch problems beside `python -c "import torch"`, a plain script and pytest.

It needs an environment with PyTorch and pytest.
"""

import argparse
import csv
import os
import pickle
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import judge
from benchmarks.commands import right_file
from benchmarks.timing import JUDGE, bundled, medians, seconds
from judge.sandbox.child.conversion import ArgumentReader
from judge.sandbox.confinement import libc
from judge.sandbox.launcher import cores
from judge.suite.cache import load_suite
from judge.values.wire import decode_arguments

PROBLEM = "pytorch-build-simple-nn-from-scratch"
REFERENCE = bundled(PROBLEM).reference_path.read_text()
RESTYLINGS = [
    ("torch.relu(self.linear1(x))", "nn.functional.relu(self.linear1(x))"),
    ("torch.relu(self.linear1(x))", "self.linear1(x).clamp(min=0)"),
    ("self.linear2(hidden)", "hidden @ self.linear2.weight.T + self.linear2.bias"),
]
MISTAKES = [
    ("torch.relu", ""),
    ("torch.relu", "torch.tanh"),
    ("self.linear2(hidden)", "self.linear2(hidden).softmax(-1)"),
    ("self.linear2(hidden)", "self.linear2(hidden.detach())"),
    ("super().__init__()", "pass"),
]
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
SET_CHILD_SUBREAPER = 36
IMPORT_TORCH = [sys.executable, "-c", "import torch"]

# The peers run the problem's own scenario on the same cases.
EXAM = """
import os, pickle, runpy, torch

with open(os.path.join(os.path.dirname(__file__), "exam.pickle"), "rb") as file:
    SCENARIO, CASES = pickle.load(file)
CODE = compile(SCENARIO, "scenario", "exec")
SUBMISSION = runpy.run_path(os.environ["SUBMISSION"])

def check(inputs, expected):
    variables = {"SimpleNet": SUBMISSION["SimpleNet"], **inputs}
    exec(CODE, variables)
    for name, due in expected.items():
        assert variables[name].shape == due.shape
        assert torch.allclose(variables[name], due, rtol=1e-4, atol=1e-4)
"""
PLAIN = """
import sys, exam

failed = 0
for case in exam.CASES:
    try:
        exam.check(*case)
    except Exception:
        failed += 1
sys.exit(bool(failed))
"""
TESTS = """
import exam, pytest

@pytest.mark.parametrize("case", exam.CASES)
def test_case(case):
    exam.check(*case)
"""


def write_class(folder, size):
    """Distinct files, 30% of them wrong. Returns whether each is right."""
    folder.mkdir()
    is_right = {}
    for number in range(size):
        rng, file = random.Random(number), folder / f"student{number:04}.py"
        is_right[file] = number % 10 not in (2, 5, 8)
        source = REFERENCE.replace(*rng.choice(RESTYLINGS if is_right[file] else MISTAKES))
        file.write_text(source.replace("linear1", f"first_{number}"))
    return is_right


def write_peers(folder):
    import torch  # noqa: F401 - the reader makes its tensors

    with judge.Sandbox() as sandbox:
        suite = load_suite(bundled(PROBLEM).path, "public", sandbox)
    cases = []
    for case in suite.cases:
        reader = ArgumentReader(case.arguments)
        arguments = [reader.read() for _ in decode_arguments(case.arguments)]
        inputs = dict(zip(suite.parameters, arguments, strict=True))
        cases.append((inputs, ArgumentReader(case.result).read()))
    (folder / "exam.pickle").write_bytes(pickle.dumps((suite.scenario.source, cases)))
    for name, text in {"exam.py": EXAM, "plain.py": PLAIN, "tests.py": TESTS}.items():
        (folder / name).write_text(text)
    pytest = ["-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider", "tests.py"]
    return {"plain script": [sys.executable, "plain.py"], "pytest": [sys.executable, *pytest]}


def run_peer(command, folder, is_right):
    def passes(file):
        own = {"SUBMISSION": str(file), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        done = subprocess.run(command, cwd=folder, env=os.environ | own, capture_output=True)
        return done.returncode == 0

    with ThreadPoolExecutor(cores()) as threads:
        assert list(threads.map(passes, is_right)) == list(is_right.values())


def run_judge(folder, is_right):
    """From an empty cache, with every output written."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [JUDGE, "grade", folder / "class", "-p", PROBLEM, "--out", f"{scratch}/out"]
        seconds(command, env=os.environ | {"JUDGE_CACHE": f"{scratch}/cache"})
        with open(f"{scratch}/out/grades.csv", encoding="utf-8-sig") as grades:
            passed = [float(row["total"]) == 100 for row in csv.DictReader(grades)]
    assert passed == list(is_right.values())


def cpu_clock():
    """The CPU time of all descendants, once they have ended. A busy machine moves it less."""
    with suppress(ChildProcessError):
        while True:
            os.wait()
    return os.times().children_user + os.times().children_system


def timed(clock, job):
    started = clock()
    job()
    return clock() - started


def print_class(folder, peers, size, rounds, clock):
    """The peers take the same time for every file, so they get a sample."""
    is_right = write_class(folder / "class", size)
    sample = dict(list(is_right.items())[:10])
    jobs = {"judge": partial(run_judge, folder, is_right)}
    jobs |= {name: partial(run_peer, command, folder, sample) for name, command in peers.items()}
    times = medians({name: partial(timed, clock, job) for name, job in jobs.items()}, rounds)
    print("\n| grader | class | ms per file | × judge |\n|---|---:|---:|---:|")
    for name, took in times.items():
        count = size if name == "judge" else len(sample)
        ratio = took / count / (times["judge"] / size)
        print(f"| {name} | {count} | {took / count * 1000:.1f} | {ratio:.1f} |")


def save_to_verdict(watcher, file):
    started = time.perf_counter()
    file.write_text(file.read_text() + "\n")
    assert b'"accepted"' in watcher.stdout.readline()
    return time.perf_counter() - started


def print_checks(folder, peers, rounds):
    file = folder / "mine.py"
    file.write_text(right_file(PROBLEM).read_text())
    watch = [JUDGE, "check", file, "--watch", "--json"]
    variables = os.environ | {"SUBMISSION": str(file), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    jobs = {"import torch": partial(seconds, IMPORT_TORCH)}
    for name, command in peers.items():
        jobs[name] = partial(seconds, command, cwd=folder, env=variables)
    for slug in PROBLEM, "pytorch-custom-optimizer", "pytorch-dropout-from-scratch":
        jobs[f"check, {slug}"] = partial(seconds, [JUDGE, "check", right_file(slug), "-p", slug])
    with subprocess.Popen(watch, stdout=subprocess.PIPE) as watcher:
        try:
            watcher.stdout.readline()
            jobs["--watch, from a save"] = partial(save_to_verdict, watcher, file)
            times = medians(jobs, rounds)
        finally:
            watcher.terminate()
    print("\n| one file | ms | × import torch |\n|---|---:|---:|")
    for name, took in times.items():
        print(f"| {name} | {took * 1000:.0f} | {took / times['import torch']:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200, help="of the class")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="time only the class, in CPU time")
    options = parser.parse_args()
    libc.prctl("adopting orphans", SET_CHILD_SUBREAPER, options.cpu)  # the workers' servers
    os.environ.update(ONE_THREAD)
    with tempfile.TemporaryDirectory() as scratch:
        commands = write_peers(Path(scratch))
        if not options.cpu:
            print_checks(Path(scratch), commands, options.rounds)
        clock = cpu_clock if options.cpu else time.perf_counter
        print_class(Path(scratch), commands, options.size, options.rounds, clock)
