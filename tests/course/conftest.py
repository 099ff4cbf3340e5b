import pytest

import judge
from tests.course.samples import write_double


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
