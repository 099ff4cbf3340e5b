"""Grades six problems that each student answers in one file, beside a plain script."""

import argparse
import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import judge
from benchmarks.classes import PROBLEM, write_class
from benchmarks.timing import JUDGE, bundled, medians, seconds
from judge.sandbox import environment
from judge.sandbox.child.conversion import ArgumentReader
from judge.sandbox.launcher import cores
from judge.suite.cache import load_suite

TRACK = "bert"
# One Python for each file, with no protection and no feedback.
PLAIN = """
import pickle, runpy, sys
import numpy as np

def agrees(got, due):
    if isinstance(due, dict):
        return got.keys() == due.keys() and all(agrees(got[key], due[key]) for key in due)
    if isinstance(due, (list, tuple)):
        return len(got) == len(due) and all(map(agrees, got, due))
    if isinstance(due, (float, np.ndarray)):
        is_alike = type(got) is type(due) and np.shape(got) == np.shape(due)
        return is_alike and np.allclose(got, due, rtol=1e-6, atol=1e-6)
    return got == due

with open("cases.pickle", "rb") as file:
    cases = pickle.load(file)
answers = runpy.run_path(sys.argv[1])
sys.exit(not all([agrees(answers[name](*given), due) for name, given, due in cases]))
"""


def write_cases(path, slugs):
    cases = []
    with judge.Sandbox() as sandbox:
        for slug in slugs:
            suite = load_suite(bundled(slug).path, "public", sandbox)
            for case in (each for each in suite.cases if each.group not in suite.unscored):
                reader, given = ArgumentReader(case.arguments), []
                while reader.at < len(case.arguments):
                    given.append(reader.read())
                cases.append((suite.names[0], given, ArgumentReader(case.result).read()))
    path.write_bytes(pickle.dumps(cases))


def run_plain(home, is_right):
    one_thread = {name: value for name, value in environment.variables().items() if "THR" in name}

    def passes(student):
        command = [sys.executable, "-c", PLAIN, f"class/{student}.py"]
        done = subprocess.run(command, cwd=home, env=os.environ | one_thread, capture_output=True)
        return done.returncode == 0

    started = time.perf_counter()
    with ThreadPoolExecutor(cores()) as threads:
        assert list(threads.map(passes, is_right)) == list(is_right.values())
    return time.perf_counter() - started


def run_judge(home, is_right):
    """From an empty cache, with every output written."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [JUDGE, "grade", home / "class", "-p", TRACK, "--out", f"{scratch}/out"]
        took = seconds(command, env=os.environ | {"JUDGE_CACHE": f"{scratch}/cache"})
        results = map(json.loads, Path(scratch, "out/results.jsonl").read_bytes().splitlines())
        failed = {each["student"] for each in results if each["verdict"] != "accepted"}
    assert failed == {student for student in is_right if not is_right[student]}
    return took


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=500, help="of the class")
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    slugs = [entry.slug for entry in judge.list_problems() if entry.track == TRACK]
    others = [bundled(slug).reference_path.read_text() for slug in slugs if slug != PROBLEM]
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        write_cases(home / "cases.pickle", slugs)
        is_right = write_class(home / "class", options.size)
        for file in (home / "class").iterdir():
            file.write_text("\n\n".join([*others, file.read_text()]))
        jobs = {"judge": run_judge, "plain script": run_plain}
        times = medians(
            {n: partial(job, home, is_right) for n, job in jobs.items()}, options.rounds
        )
    print("| grader | ms per student | × judge |\n|---|---:|---:|")
    for name, took in times.items():
        print(f"| {name} | {took / options.size * 1000:.1f} | {took / times['judge']:.1f} |")


if __name__ == "__main__":
    main()
