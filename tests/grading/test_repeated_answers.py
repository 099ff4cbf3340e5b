"""An answer that has been compared before gets the mark that it would get alone."""

import pytest

from judge.grader import grade
from judge.submission.model import from_bytes
from judge.suite.cache import load_suite
from tests.support import write_problem


@pytest.fixture
def problem(tmp_path):
    return write_problem(
        tmp_path,
        "def double(x):\n    return (2 * x).tolist()",
        returns="list[float, N]",
        preserve=["x"],
    )


def report(suite, sandbox, body):
    source = f"import numpy as np\ndef double(x):\n    {body}"
    return grade(suite, from_bytes("mine.py", source.encode()), sandbox)


def test_one_files_fault_does_not_stick_to_its_answers(problem, sandbox):
    bodies = ["y = (2 * x + 1e-9).tolist(); x += 1; return y", "return (2 * x + 1e-9).tolist()"]
    bodies += ["return 2 * x", "return (3 * x).tolist()"]
    alone = [report(load_suite(problem, "s", sandbox), sandbox, body) for body in bodies]
    assert len({each.verdict for each in alone}) == len(bodies)
    suite = load_suite(problem, "s", sandbox)
    assert [report(suite, sandbox, body) for body in bodies * 2] == alone * 2
    assert suite.compared


def test_a_short_answer_of_many_rows_is_not_kept(tmp_path, sandbox):
    problem = write_problem(
        tmp_path,
        "def double(x):\n    return [[2 * v] for v in x.tolist()]",
        returns="list[float, N, 1]",
        examples=[{"input": {"x": [1, 2]}}],
    )
    suite = load_suite(problem, "s", sandbox)
    assert report(suite, sandbox, "return np.zeros((5000, 0))").score == 0
    assert not suite.compared
