import re
import textwrap
from concurrent.futures import Future
from contextlib import nullcontext
from unittest.mock import MagicMock

import pytest
from msgspec.structs import replace

import judge
from judge import grader, storage
from judge.course import grading
from judge.course.store import suites as kept
from judge.suite.compiler import redraw
from judge.suite.model import Suite
from judge.workers.pool import Pool
from judge.workers.result import result_of
from tests.course.samples import write_double, write_files


@pytest.fixture
def problem(tmp_path):
    return write_double(tmp_path / "course")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def grade(problem, out):
    def grade(*paths, problems=(problem,), **options):
        return judge.grade(paths, problems, out, **{"jobs": 1} | options)

    return grade


@pytest.fixture(scope="session")
def _remembered():
    return {}


@pytest.fixture
def quick(monkeypatch, sandbox, _remembered):
    """Makes `grade` quick, for tests of whose work counts.

    Each distinct program, comments aside, is still graded in a real sandbox, but only once.
    Returns the tasks that `grade` has asked for.
    """
    asked, compile_suite = [], kept._compile

    def once(key, work):
        if key not in _remembered:
            _remembered[key] = work()
        return _remembered[key]

    def result(answer, suites):
        submission, program = answer.submission, answer.submission.program
        code = [re.sub(r"(?m)^#.*\n", "", text) for text in program.parts.values()]
        key = repr((answer.suite, code, program.helpers, program.data, submission.error))

        def run():
            suite = storage.unseal(suites[answer.suite], Suite)
            return grader.grade(suite, replace(submission, notes=[]), sandbox)

        report = replace(once(key, run), submission=submission.name, notes=submission.notes)
        return result_of(submission, report)

    def submit(task, suites):
        asked.append(task)
        future = Future()
        future.set_result([result(answer, suites) for answer in task])
        return future

    def compiled(path, seed, _):
        return once((path.read_text(), seed), lambda: compile_suite(path, seed, sandbox))

    def drawn_again(suite, source, *_):
        return once((source.data, "again"), lambda: redraw(suite, source, "again", sandbox))

    monkeypatch.setattr("judge.course.recheck.redraw", drawn_again)
    monkeypatch.setattr(kept, "_compile", compiled)
    monkeypatch.setattr(kept, "new_seed", lambda: "quick")
    monkeypatch.setattr(grading, "local_pool", lambda *_: nullcontext(Pool(submit, lambda: 1)))
    monkeypatch.setattr(grading, "spare_workers", lambda *_: nullcontext([]))
    monkeypatch.setattr(grading, "Sandbox", MagicMock())
    return asked


@pytest.fixture
def grade_by(problem, out, tmp_path, quick):
    """Grades by an assignment file with these lines, where `double` is worth 10."""

    def grade_by(lines, *paths, files=None, problems="{double: 10}", **options):
        home = problem.parent.parent
        text = f"name: Homework 3\nproblems: {problems}\n{textwrap.dedent(lines)}"
        write_files(home, {"hw3.yaml": text, **(files or {})})
        return judge.grade(paths, [], out, assignment=home / "hw3.yaml", jobs=1, **options)

    return grade_by
