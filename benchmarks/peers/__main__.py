"""Compares judge with other graders, in a table of speed and a table of faults."""

import os
import platform
import tempfile
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

from benchmarks.classes import PROBLEM
from benchmarks.peers.bench import Bench
from benchmarks.peers.faults import fault_table
from benchmarks.peers.graders.check50 import Check50
from benchmarks.peers.graders.judge import JudgeGrade
from benchmarks.peers.graders.nbgrader import Nbgrader
from benchmarks.peers.graders.otter import Otter
from benchmarks.peers.graders.pytest import Pytest
from benchmarks.peers.graders.scripts import PlainScript, ThreadedPlainScript
from benchmarks.peers.speed import WRONG_SHARE, speed_table

PEERS = {
    "plain": PlainScript,
    "threaded": ThreadedPlainScript,
    "pytest": Pytest,
    "check50": Check50,
    "nbgrader": Nbgrader,
    "otter": Otter,
}


def parse_options():
    parser = ArgumentParser(prog="python -m benchmarks.peers", description=__doc__)
    add = parser.add_argument
    add("--peers", nargs="+", choices=PEERS, default=list(PEERS), help="(default: all)")
    add("--only", choices=["speed", "faults"], help="print just this table")
    add("--scale", type=float, default=1, help="multiplies the size of every class (default: 1)")
    add("--rounds", type=int, default=3, help="runs behind a median, ×5 if quick (default: 3)")
    add("--jobs", type=int, default=2, help="workers for each grader (default: 2)")
    add("--patience", type=float, default=30, help="seconds to wait on a fault (default: 30)")
    options = parser.parse_args()
    for name in ("scale", "rounds", "jobs", "patience"):
        if not 0 < getattr(options, name) < float("inf"):
            parser.error(f"--{name} must be a number above 0")
    return options


def main():
    options = parse_options()
    with tempfile.TemporaryDirectory(prefix="peers-") as root:
        bench = Bench(Path(root), options.jobs)
        judge = JudgeGrade(bench)
        peers = [peer(bench) for name, peer in PEERS.items() if name in options.peers]
        print(
            f"{PROBLEM}, {sum(map(len, bench.exam['groups']))} cases; "
            f"Python {platform.python_version()}, NumPy {version('numpy')}; "
            f"{options.jobs} workers on {os.cpu_count()} cores."
        )
        if options.only != "faults":
            print("", *speed_table(bench, judge, peers, options.scale, options.rounds), sep="\n")
            print(
                f"\nThe files of a class all differ, and {WRONG_SHARE:.0%} are wrong. "
                "The graders agreed on every file's pass or fail."
            )
        if options.only != "speed":
            graders = [judge, *(peer for peer in peers if type(peer) is not ThreadedPlainScript)]
            print("", *fault_table(bench, graders, options.patience), sep="\n")


if __name__ == "__main__":
    main()
