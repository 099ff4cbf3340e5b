"""What feedback costs: a verdict from --watch, and explaining a wrong file."""

import queue
import resource
import subprocess
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

import judge
from benchmarks.classes import PROBLEM, submission
from benchmarks.timing import IMPORT_NUMPY, JUDGE, medians, seconds
from judge.grader import grade
from judge.submission.model import from_bytes
from judge.suite.cache import load_suite

ROUNDS = 30
CLASS_SIZE = 150


def print_ratios(folder):
    files = {name: folder / f"{name}.py" for name in ("right", "wrong", "watched")}
    for name, file in files.items():
        file.write_text(submission(1, wrong=name == "wrong"))
    command = [JUDGE, "check", files["watched"], "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        verdicts = queue.Queue()

        def listen():
            for line in watcher.stdout:
                if "/100 · " in line:
                    verdicts.put(time.perf_counter())

        def save(name):
            """From the start of a save to the last line of its report."""
            text, started = files[name].read_text(), time.perf_counter()
            files["watched"].write_text(text)
            return verdicts.get(timeout=60) - started

        threading.Thread(target=listen, daemon=True).start()
        try:
            verdicts.get(timeout=60)
            jobs = {"import numpy": partial(seconds, IMPORT_NUMPY)}
            for name in "right", "wrong":
                jobs[f"check, {name} file"] = partial(seconds, [JUDGE, "check", files[name]])
                jobs[f"--watch, {name} file"] = partial(save, name)
            times = medians(jobs, ROUNDS)
        finally:
            watcher.terminate()
    print("| job | ms | × import numpy | × check of a right file |\n|---|---:|---:|---:|")
    for name, took in times.items():
        ratios = (took / times[base] for base in ("import numpy", "check, right file"))
        print(f"| {name} | {took * 1000:.0f} | {' | '.join(f'{x:.2f}' for x in ratios)} |")


def cpu_seconds(count, wrong):
    """Of the judge and all its processes, to grade so many files."""

    def used():
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    files = [from_bytes("mine.py", submission(number, wrong).encode()) for number in range(count)]
    [entry] = [entry for entry in judge.list_problems() if entry.slug == PROBLEM]
    started = used()
    with judge.Sandbox(warm=True) as sandbox:
        suite = load_suite(Path(entry.path), "public", sandbox)
        for file in files:
            grade(suite, file, sandbox)
    return used() - started


def print_cpu():
    start_up = cpu_seconds(1, wrong=False)
    right, wrong = ((cpu_seconds(CLASS_SIZE + 1, x) - start_up) / CLASS_SIZE for x in (False, True))
    print(f"\nCPU per file in a warm sandbox: right {right * 1000:.1f} ms, ", end="")
    print(f"wrong {wrong * 1000:.1f} ms ({wrong / right:.2f}×)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_ratios(Path(folder))
    print_cpu()
