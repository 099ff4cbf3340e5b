import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.peers.graders.base import BatchGrader, Mark

NOTEBOOK = Path("assignment", "exercise.ipynb")
CONFIG = """\
c = get_config()
c.CourseDirectory.course_id = "course"
c.Execute.timeout = {time_limit}
"""
ANSWER = "### BEGIN SOLUTION\n### END SOLUTION"
TEST = """\
### BEGIN HIDDEN TESTS
import exam
exam.check_group({function}, {index})
### END HIDDEN TESTS"""
SCORES = """
    SELECT student_id, sum(auto_score), count(*) FROM grade
    JOIN submitted_notebook ON grade.notebook_id = submitted_notebook.id
    JOIN submitted_assignment ON submitted_notebook.assignment_id = submitted_assignment.id
    WHERE auto_score IS NOT NULL GROUP BY student_id
"""


class Nbgrader(BatchGrader):
    """It has no parallel mode, so each worker gets its own copy of the course and gradebook."""

    name = "nbgrader"
    requirements = ("nbgrader==0.9.6", "ipykernel==7.4.0")
    class_size = 30
    is_slow = True

    def set_up(self):
        super().set_up()
        exam = self.bench.exam
        self.course = self.bench.new_folder()
        (self.course / "nbgrader_config.py").write_text(CONFIG.format(**exam))
        cells = [_cell("answer", ANSWER, solution=True, grade=False, locked=False)]
        for index in range(len(exam["groups"])):
            test = TEST.format(index=index, **exam)
            cells += [_cell(f"g{index}", test, solution=False, grade=True, locked=True, points=1)]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
        _write(self.course / "source" / NOTEBOOK, notebook | {"cells": cells})
        command = [self.programs / "nbgrader", "generate_assignment", NOTEBOOK.parent]
        self.bench.must_run(command, self.course, self.variables)

    def stage(self, files, folder):
        shutil.copytree(self.course, folder, dirs_exist_ok=True)
        notebook = json.loads((folder / "release" / NOTEBOOK).read_text())
        for file in files:
            notebook["cells"][0]["source"] = file.read_text()
            _write(folder / "submitted" / file.stem / NOTEBOOK, notebook)
        return [self.programs / "nbgrader", "autograde", NOTEBOOK.parent]

    def read(self, files, folder):
        with closing(sqlite3.connect(folder / "gradebook.db")) as gradebook:
            rows = gradebook.execute(SCORES).fetchall()
        return {student: Mark.of(round(points), tests) for student, points, tests in rows}


def _cell(name, source, **role):
    return {
        "cell_type": "code",
        "id": name,
        "source": source,
        "outputs": [],
        "execution_count": None,
        "metadata": {"nbgrader": {"schema_version": 3, "grade_id": name, "task": False, **role}},
    }


def _write(path, notebook):
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(notebook))
