import json
import shutil

from benchmarks.classes import PROBLEM
from benchmarks.peers.graders.base import Grader, Mark
from benchmarks.timing import JUDGE
from judge.suite.model import PUBLIC_SEED


class JudgeGrade(Grader):
    name = "judge"

    def set_up(self):
        # Relative, so each run starts with an empty cache and pays for compiling the suite.
        self.variables = {"JUDGE_CACHE": "cache"}

    def batches(self, files):
        return [files]

    def stage(self, files, folder):
        (folder / "class").mkdir()
        for file in files:
            shutil.copy(file, folder / "class")
        options = ["--out", "out", "--seed", PUBLIC_SEED, "--jobs", str(self.bench.workers)]
        return [JUDGE, "grade", "class", "-p", PROBLEM, *options]

    def read(self, files, folder):
        results = folder / "out" / "results.jsonl"
        lines = results.read_text().splitlines() if results.exists() else []
        return {
            report["student"]: Mark(
                report["verdict"] == "accepted", f"{report['verdict']}, score {report['score']}"
            )
            for report in map(json.loads, lines)
        }


class JudgeCheck(Grader):
    """As a learner runs it: the suite cached, and the table drawn."""

    name = "judge"

    def set_up(self):
        self.variables = {}

    def stage(self, files, folder):
        return [JUDGE, "check", *files]

    def read(self, files, folder):
        verdict = (folder / "stdout").read_text().strip().rpartition("\n")[2].strip()
        return {files[0].stem: Mark(verdict.startswith("Accepted"), verdict)}
