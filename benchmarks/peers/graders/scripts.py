import sys

from benchmarks.peers.graders.base import BatchGrader, Grader, Mark


class PlainScript(Grader):
    name = "plain script"

    def stage(self, files, folder):
        return [self.programs / "python", self.bench.kit / "plain.py", *files]

    def read(self, files, folder):
        counts = (folder / "stdout").read_text().split()
        return {files[0].stem: Mark.of(*map(int, counts))} if counts else {}


class ThreadedPlainScript(PlainScript):
    """As people usually run it: BLAS starts a thread for each core, and they spin."""

    name = "plain script, NumPy's default threads"

    def stage(self, files, folder):
        unset = [f"--unset={name}" for name in self.bench.variables if "THREADS" in name]
        return ["env", *unset, *super().stage(files, folder)]


class Floor(BatchGrader):
    """Not a grader: the least that a process for each submission can cost."""

    name = "floor: a fork and the cases"

    def stage(self, files, folder):
        return [self.programs / "python", self.bench.kit / "floor.py", *files]

    def read(self, files, folder):
        if (folder / "stdout").read_text() != f"{len(files)}\n":
            sys.exit(f"The floor failed:\n{(folder / 'stderr').read_text()}")
        return {}
