"""The keys of a `dict[K, V]` are part of the answer, and those of a record are part of the form."""

import pytest

import judge
from judge.report.layout import plain_text
from tests.support import write_problem

RIGHT = "{'n': len(x), 'm': 2 * len(x)}"
EXTRA = "{'n': len(x), 'm': 2 * len(x), 'k': 0}"
SHORT = "{'n': len(x)}"
MISSPELT = "{'n': len(x), 'M': 2 * len(x)}"


def returning(value):
    return f"def double(x):\n    return {value}\n"


def problem_of(folder, returns, value=RIGHT, **fields):
    fields = {"returns": returns, "examples": [{"input": {"x": [1, 2]}}]} | fields
    return write_problem(folder, returning(value), **fields)


@pytest.mark.parametrize(
    ("returns", "around"),
    [
        ("dict[str, int]", "{}"),
        ({"counts": "dict[str, int]"}, "dict(counts={})"),
        ("tuple[int, list[dict[str, dict[str, int] | None]]]", "1, [dict(a={})]"),
    ],
)
def test_other_keys_are_a_wrong_answer_at_any_depth(check, tmp_path, returns, around):
    problem = problem_of(tmp_path, returns, around.format(RIGHT))
    assert check(returning(around.format(RIGHT)), problem).accepted
    for value in EXTRA, SHORT, MISSPELT:
        report = check(returning(around.format(value)), problem)
        assert (report.verdict, report.score, report.findings) == ("wrong-answer", 0, [])


def test_a_record_around_an_open_dict_keeps_its_slips(check, tmp_path):
    problem = problem_of(tmp_path, {"counts": "dict[str, int]"}, f"dict(counts={RIGHT})")
    report = check(returning(f"dict(counts={RIGHT}, more=1)"), problem)
    assert (report.verdict, report.score) == ("wrong-format", 80)


def test_a_mistake_is_told_by_its_keys(check, tmp_path):
    edits = {"extra": EXTRA, "short": SHORT}
    mistakes = [{"name": n, "replace": [RIGHT, edits[n]], "message": n} for n in edits]
    problem = problem_of(tmp_path, "dict[str, int]", mistakes=mistakes)
    for name, value in edits.items():
        assert check(returning(value), problem).diagnosis.mistake == name
    assert not check(returning(MISSPELT), problem).diagnosis


def test_a_long_dict_is_shown_by_a_key_that_differs(check, tmp_path):
    many = "{str(i): len(x) for i in range(%d, %d)}"
    problem = problem_of(tmp_path, "dict[str, int]", many % (0, 30))
    text = plain_text(check(returning(many % (1, 32)), problem))
    assert "30 keys with '0'" in text and "31 keys with '30'" in text


def test_an_example_may_not_leave_a_key_out(check, tmp_path):
    examples = [{"input": {"x": [1]}, "output": {"n": 1}}]
    with pytest.raises(judge.ProblemError, match="doesn't reproduce example-1"):
        check(returning(RIGHT), problem_of(tmp_path, "dict[str, int]", examples=examples))
