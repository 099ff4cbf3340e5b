import json
import shutil

from benchmarks.peers.graders.base import Grader, Mark

CONFIG = """\
check50:
  checks: check50_checks.py
  files:
    - !exclude "*"
    - !require submission.py
"""


class Check50(Grader):
    name = "check50"
    requirements = ("check50==3.5.0",)
    class_size = 60

    def set_up(self):
        super().set_up()
        (self.bench.kit / ".cs50.yaml").write_text(CONFIG)
        self.variables["CHECK50_WORKERS"] = "1"  # for each submission, as with the others

    def stage(self, files, folder):
        shutil.copy(files[0], folder / "submission.py")
        # --dev takes the checks from a folder, and implies --offline.
        options = ["--dev", "--log-level", "warning", "--output", "json"]
        return [self.programs / "check50", self.bench.kit, *options]

    def read(self, files, folder):
        checks = json.loads((folder / "stdout").read_text() or "{}").get("results")
        if not checks:
            return {}
        return {files[0].stem: Mark.of(sum(bool(check["passed"]) for check in checks), len(checks))}
