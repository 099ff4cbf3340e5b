import exam
import pytest


@pytest.fixture(scope="module")
def function():
    return exam.load("submission.py")


@pytest.mark.timeout(exam.TIME_LIMIT)
@pytest.mark.parametrize("case", exam.CASES)
def test_case(function, case):
    exam.check(function, case)
