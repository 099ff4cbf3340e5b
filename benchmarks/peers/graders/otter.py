import shutil

from benchmarks.peers.graders.base import BatchGrader, Mark


class Otter(BatchGrader):
    name = "otter-grader"
    requirements = ("otter-grader[grading]==7.0.0", "ipykernel==7.4.0")
    class_size = 30
    is_slow = True

    def set_up(self):
        super().set_up()
        folder = self.bench.new_folder()
        (folder / "tests").mkdir()
        shutil.copy(self.bench.kit / "otter_tests.py", folder / "tests" / "exam.py")
        self.autograder = folder / "autograder.zip"
        command = [self.programs / "otter", "generate", "--output-path", self.autograder]
        self.bench.must_run(command, folder, self.variables)

    def stage(self, files, folder):
        script = self.bench.kit / "otter_class.py"
        return [self.programs / "python", script, self.autograder, *files]

    def read(self, files, folder):
        rows = map(str.split, (folder / "stdout").read_text().splitlines())
        return {stem: Mark.of(int(passed), int(tests)) for stem, passed, tests in rows}
