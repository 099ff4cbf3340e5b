"""How fast `judge grade` is beside a plain script, and how it grows with the class.

python benchmarks/grade.py [--size 1000] [--plain 1000] [--scale 10]
"""

import argparse
import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
from classes import PROBLEM, REFERENCE, write_class

import judge
from judge.problem.catalog import Catalog
from judge.sandbox.child.natives import ArgumentReader
from judge.suite.cache import load_suite

# One Python for each submission: no protection, no feedback, and the cases ready-made.
PLAIN = """
import pickle, runpy, sys
import numpy as np
function = runpy.run_path(sys.argv[1])["bert_fine_tuning_step"]
def passes(arguments, due):
    got = function(*arguments)
    return all(type(got[k]) is type(v) and np.allclose(got[k], v, 1e-6, 1e-6)
               for k, v in due.items())
sys.exit(not all([passes(*case) for case in pickle.load(open(sys.argv[2], "rb"))]))
"""
CORES = len(os.sched_getaffinity(0))


def write_cases(path: Path) -> None:
    with judge.Sandbox() as sandbox:
        suite = load_suite(Path(Catalog().find(PROBLEM).path), "public", sandbox)
    reference: dict = {}
    exec(REFERENCE, reference)
    cases = []
    for case in suite.cases:
        reader = ArgumentReader(case.arguments)
        arguments = [reader.read() for _ in suite.parameters]
        cases.append((arguments, reference[suite.function](*arguments)))
    path.write_bytes(pickle.dumps(cases))


def time_plain(folder: Path, right: dict[str, bool], cases: Path) -> float:
    def passes(name: str) -> bool:
        command = [sys.executable, "-W", "ignore", "-c", PLAIN, folder / f"{name}.py", cases]
        return not subprocess.call(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})

    started = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        assert list(pool.map(passes, right)) == list(right.values())
    return time.perf_counter() - started


def time_judge(folder: Path, right: dict[str, bool]) -> tuple[float, float]:
    """Seconds for the whole command, and the peak MB of all its processes added together."""
    out = folder.with_suffix(".out")
    command = [sys.executable, "-m", "judge", "grade", folder, "-p", PROBLEM, "--out", out]
    started = time.perf_counter()
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    peak = 0
    with ThreadPoolExecutor(1) as pool:
        ended = pool.submit(lambda: (process.wait(), time.perf_counter()))
        while not ended.done():
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.25)
    code, finished = ended.result()
    with (out / "results.jsonl").open("rb") as lines:
        verdicts = {r["student"]: r["verdict"] == "accepted" for r in map(json.loads, lines)}
    assert (code, verdicts) == (0, right)
    assert len(os.listdir(out / "feedback")) == len(right)
    return finished - started, peak / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1000)
    parser.add_argument("--plain", type=int, help="time the plain script on only this many")
    parser.add_argument("--scale", type=int, default=10, help="the larger class; 0 for none")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary)
        right = write_class(home / "class", options.size)
        write_cases(home / "cases")
        sample = dict(list(right.items())[: options.plain])
        plain_rate = len(sample) / time_plain(home / "class", sample, home / "cases")
        seconds, peak = time_judge(home / "class", right)
        rate = options.size / seconds
        print(f"{CORES} cores, 30% of the files wrong")
        print(f"plain script, {len(sample)} files: {plain_rate:.1f} a second")
        print(f"judge grade, {options.size} files: {rate:.1f} a second, {peak:.0f} MB")
        print(f"  {rate / plain_rate:.1f}x the plain script's rate (target: at least 10x)")
        if options.scale:
            size = options.size * options.scale
            longer, peak = time_judge(home / "large", write_class(home / "large", size))
            print(f"judge grade, {size} files: {size / longer:.1f} a second, {peak:.0f} MB")
            print(f"  {longer / seconds:.1f}x the time for {options.scale}x the files")


if __name__ == "__main__":
    main()
