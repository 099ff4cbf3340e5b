"""The folder where the benchmark works, and how commands are run in it."""

import math
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

import judge
from benchmarks.classes import PROBLEM
from benchmarks.timing import bundled
from judge.sandbox import environment
from judge.sandbox.child.conversion import ArgumentReader
from judge.suite.cache import compile_file
from judge.suite.model import PUBLIC_SEED

# Each of these would otherwise be read from the user's own folders, or written there.
_PRIVATE = ("TMPDIR", "JUDGE_CACHE", "CHECK50_PATH", "IPYTHONDIR")
_PRIVATE += ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")


class Bench:
    def __init__(self, root, workers):
        self.root = root
        self.workers = workers
        self.kit = shutil.copytree(Path(__file__).with_name("kit"), root / "kit")
        self.answers = self.kit / "answers.pickle"
        self.exam = _exam()
        self.answers.write_bytes(pickle.dumps(self.exam))
        # Without PYTHONDONTWRITEBYTECODE and its kin, which would slow some more than others.
        self.variables = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        self.variables |= {k: v for k, v in environment.variables().items() if "THREADS" in k}
        self.variables |= {name: str(self.new_folder()) for name in _PRIVATE}

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.root))

    def run(self, command, folder, variables, patience=None):
        """Leaves `stdout` and `stderr` in `folder`. Returns the exit code, or None if stopped."""
        with open(folder / "stdout", "wb") as out, open(folder / "stderr", "wb") as err:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env=self.variables | variables,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )
        try:
            return process.wait(patience)
        except subprocess.TimeoutExpired:
            _kill_family(psutil.Process(process.pid))
            process.wait()
            return None

    def must_run(self, command, folder, variables):
        if self.run(command, folder, variables):
            sys.exit(f"{command[0]} failed:\n{(folder / 'stderr').read_text()}")


def _kill_family(parent):
    """Not by process group, since a notebook's kernel starts one of its own."""
    for process in [parent, *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _exam():
    """Judge's own cases as NumPy values, less those of weight 0, which decide nothing."""
    with judge.Sandbox() as sandbox:
        suite = compile_file(bundled(PROBLEM).path, PUBLIC_SEED, sandbox).suite

    def native(case):
        reader = ArgumentReader(case.arguments)
        return [reader.read() for _ in suite.parameters], ArgumentReader(case.result).read()

    groups = [suite.examples, *(group.cases for group in suite.groups if group.weight)]
    return {
        "function": suite.names[0],
        "groups": [[native(case) for case in cases] for cases in groups],
        "preserve": suite.preserve,
        "tolerance": {"rtol": suite.tolerance.rtol, "atol": suite.tolerance.atol},
        "time_limit": math.ceil(suite.limits.time),
    }
