import re
import shutil

from benchmarks.peers.graders.base import Grader, Mark


class Pytest(Grader):
    name = "pytest"
    requirements = ("pytest==9.2.0", "pytest-timeout==2.4.0")
    class_size = 100

    def set_up(self):
        super().set_up()
        # Marks the root, or pytest would list every other submission's folder as it collects.
        (self.bench.kit / "pytest.ini").touch()

    def stage(self, files, folder):
        shutil.copy(files[0], folder / "submission.py")
        # A grade needs neither tracebacks nor a cache.
        options = ["--quiet", "--tb=no", "-p", "no:cacheprovider"]
        return [self.programs / "pytest", *options, self.bench.kit / "pytest_tests.py"]

    def read(self, files, folder):
        summary = (folder / "stdout").read_text().strip().rpartition("\n")[2]
        counts = {word: int(n) for n, word in re.findall(r"(\d+) (passed|failed|error)", summary)}
        if not counts:
            return {}
        return {files[0].stem: Mark.of(counts.get("passed", 0), sum(counts.values()))}
