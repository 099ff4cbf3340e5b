"""How `judge grade` fares on other classes than the usual one: larger, worse, or in notebooks."""

import json
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

import judge
from benchmarks.classes import PROBLEM, write_class
from benchmarks.timing import JUDGE

SIZE = 1000
FIRST_LINE = "    batch_size = "


def as_notebook(file):
    cells = [{"cell_type": "code", "source": part} for part in file.read_text().split("\n\n\n")]
    file.with_suffix(".ipynb").write_text(json.dumps({"nbformat": 4, "cells": cells}))
    file.unlink()


def beginning_with(statement):
    def rewrite(file):
        file.write_text(file.read_text().replace(FIRST_LINE, f"    {statement}\n{FIRST_LINE}"))

    return rewrite


# The class's size, the share that isn't right, and what is done to those files or to all.
CLASSES = {
    "30% wrong": (SIZE, 0.3, None, None),
    "30% wrong, ten times the size": (10 * SIZE, 0.3, None, None),
    "30% wrong, notebooks": (SIZE, 0.3, None, as_notebook),
    "all right": (SIZE, 0, None, None),
    "90% wrong": (SIZE, 0.9, None, None),
    "90% raise": (SIZE, 0.9, beginning_with("1 / 0"), None),
    "90% end the process": (SIZE // 5, 0.9, beginning_with("import os; os._exit(1)"), None),
    "10% never end": (20, 0.1, beginning_with("while True: pass"), None),
}


def time_command(folder, out):
    """Seconds for the whole command, and the peak MB of all its processes added together."""
    started = time.perf_counter()
    command = [JUDGE, "grade", folder, "-p", PROBLEM, "--out", out]
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    with ThreadPoolExecutor(1) as pool:
        ended = pool.submit(lambda: (process.wait(), time.perf_counter()))
        while not ended.done():
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.25)
    code, finished = ended.result()
    assert code == 0
    return finished - started, peak / 2**20


def accepted(out):
    with (out / "results.jsonl").open("rb") as lines:
        return {r["student"]: r["verdict"] == "accepted" for r in map(json.loads, lines)}


def rows(home):
    for number, (name, (size, share, on_wrong, on_all)) in enumerate(CLASSES.items()):
        folder, out = home / f"class{number}", home / f"out{number}"
        right = write_class(folder, size, share)
        for file in sorted(folder.iterdir()):
            for rewrite in filter(None, [not right[file.stem] and on_wrong, on_all]):
                rewrite(file)
        yield name, size, *time_command(folder, out)
        assert accepted(out) == right
    yield "30% wrong, run again unchanged", SIZE, *time_command(home / "class0", home / "out0")
    started = time.perf_counter()
    judge.grade([home / "class0"], [PROBLEM], home / "api")
    yield "30% wrong, through the API", SIZE, time.perf_counter() - started, None


if __name__ == "__main__":
    print("| class | files | s | × the first row, per file | peak MB |\n|---|---:|---:|---:|---:|")
    usual = None
    with tempfile.TemporaryDirectory() as temporary:
        for name, size, seconds, peak in rows(Path(temporary)):
            usual = usual or seconds / size
            memory = f"{peak:.0f}" if peak else "–"
            print(
                f"| {name} | {size:,} | {seconds:.1f} | {seconds / size / usual:.2f} | {memory} |"
            )
