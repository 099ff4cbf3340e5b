"""What the graders share: only their commands are timed, never the staging or the reading."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from benchmarks.peers import environments


class Mark(NamedTuple):
    full: bool
    detail: str

    @classmethod
    def of(cls, passed, tests):
        return cls(0 < passed == tests, f"{passed} of {tests} tests passed")


class Run(NamedTuple):
    seconds: float
    marks: dict[str, Mark]
    """By the file's stem. A file that got no result is absent."""
    stopped: bool
    errors: str


class Grader:
    name: str
    requirements = ()
    class_size = 1000
    is_slow = False

    def __init__(self, bench):
        self.bench = bench
        self.set_up()

    def set_up(self):
        """What an instructor does once for an assignment."""
        self.programs = environments.programs(self.requirements)
        self.variables = {
            "PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(self.bench.kit),
        }

    def batches(self, files):
        """The files that each command gets."""
        return [[file] for file in files]

    def stage(self, files, folder):
        """Lay out a batch in `folder`, and return the command that grades it there."""
        raise NotImplementedError

    def read(self, files, folder):
        """The marks that the command left in `folder`."""
        raise NotImplementedError

    def grade(self, files, patience=None):
        batches = {self.bench.new_folder(): batch for batch in self.batches(files)}
        commands = {folder: self.stage(batch, folder) for folder, batch in batches.items()}

        def run(folder):
            return self.bench.run(commands[folder], folder, self.variables, patience)

        with ThreadPoolExecutor(self.bench.workers) as pool:
            started = time.perf_counter()
            codes = list(pool.map(run, commands))
            seconds = time.perf_counter() - started
        marks = {}
        for folder, batch in batches.items():
            marks |= self.read(batch, folder)
        errors = "".join((folder / "stderr").read_text() for folder in batches)
        return Run(seconds, marks, None in codes, errors)


class BatchGrader(Grader):
    """Grades many files in one command but one at a time, so each worker gets a share."""

    def batches(self, files):
        workers = min(self.bench.workers, len(files))
        return [files[start::workers] for start in range(workers)]
