"""Times whole commands in turns, so that a change in the machine's load falls on all alike."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

from judge.problem.source import ProblemSource

ROOT = Path(__file__).parent.parent
JUDGE = Path(sys.executable).with_name("judge")
IMPORT_NUMPY = [sys.executable, "-c", "import numpy"]

# An install has bytecode. A checkout may not, if PYTHONDONTWRITEBYTECODE is set.
compileall.compile_dir(ROOT / "judge", quiet=1)


def seconds(command, **options):
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=False, **options)
    elapsed = time.perf_counter() - started
    if done.returncode not in (0, 1) or b"Traceback" in done.stderr:
        sys.exit(f"{command} failed:\n{done.stderr.decode()}")
    return elapsed


def medians(jobs, rounds):
    """The median of each job's seconds, after one round to warm up."""
    times = [{name: job() for name, job in jobs.items()} for _ in range(rounds + 1)][1:]
    return {name: statistics.median(turn[name] for turn in times) for name in jobs}


def bundled(slug):
    [path] = ROOT.glob(f"problems/*/{slug}.yaml")
    return ProblemSource(path)


def right_file(slug):
    """Not the reference, whose answers would match to the byte and so compare faster."""
    source = bundled(slug)
    return source.solutions / "also_correct" / source.reference_path.name
