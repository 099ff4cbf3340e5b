"""What a checker can count on, and what `verify` asks of it, on a problem with ties."""

import pytest

import judge
from judge.comparison.casting import cast_like
from judge.testing import assert_verdict
from judge.values.model import Array
from tests.support import run_judge, write_problem

TOP_TWO = "import numpy as np\ndef double(x):\n    return np.argsort(-x, kind='stable')[:2]\n"
CHECK = """
def check(inputs, actual, expected):
    x = inputs["x"]
    if actual.min() < 0 or actual.max() >= len(x): return "out of range"
    return None if (x[actual] == x[expected]).all() else "not the largest"
"""
FIELDS = {
    "checker": "check",
    "returns": "int64[2]",
    "dimensions": {"N": "2.."},
    "examples": [{"input": {"x": [1, 2]}, "output": [1, 0]}],
    "hidden": [
        {"group": "ties", "count": 8, "sizes": {"N": 9}, "draw": {"x": {"choice": [1, 2, 3]}}}
    ],
}


def test_ties_that_the_checker_allows_draw_no_warning(verify):
    assert verify(TOP_TWO, CHECK, **FIELDS).flaws == []


def test_a_checker_must_survive_an_index_out_of_range(verify):
    [flaw] = verify(TOP_TWO, CHECK.replace("actual.min() < 0 or ", ""), **FIELDS).flaws
    assert flaw.fatal and "raised IndexError at line 5: index -60000" in flaw.message


def test_a_checker_that_says_true_is_told_to_return_none(verify):
    [flaw] = verify(TOP_TWO, CHECK.replace("None if", "True if"), **FIELDS).flaws
    assert "To accept an answer, return None" in flaw.message


@pytest.mark.parametrize("change, verdict", [("* 1.0", "wrong-format"), ("+ 0.5", "wrong-answer")])
def test_indices_as_floats_are_the_learners_fault(here, sandbox, change, verdict):
    write_problem(here, TOP_TWO, CHECK, **FIELDS)
    (here / "mine.py").write_text(TOP_TWO.replace("[:2]", f"[:2] {change}"))
    assert_verdict("mine.py", "double", verdict, sandbox=sandbox)


def test_numbers_are_cast_at_any_depth():
    due = {"a": [1, True], "b": (Array.of("float32", (1,), [0]), "text")}
    given = {"a": [3.0, 0], "b": (Array.of("int64", (1,), [2]), "other")}
    cast = {"a": [3, False], "b": (Array.of("float32", (1,), [2]), "other")}
    assert repr(cast_like(due, given)) == repr(cast)


@pytest.mark.parametrize("dtype, number", [("bool", 2), ("uint8", -1), ("float16", 1e9)])
def test_a_number_that_a_cast_would_change_is_refused(dtype, number):
    with pytest.raises(ValueError):
        cast_like(Array.of(dtype, (1,), [0]), Array.of("float64", (1,), [number]))


def test_the_projection_kit_holds_no_decomposition(here, sandbox):
    judge.export_student(["pca-projection"], "kit", sandbox=sandbox)
    kept = (here / "kit/judge-kit/pca-projection.practice").read_bytes()
    assert b"def check" in kept and b"linalg.svd" not in kept and b"_cloud" not in kept


@pytest.mark.parametrize(
    "words",
    [
        ("fuzz", "always_wrong.py", "--save"),
        ("fuzz", "wrong_when_long.py", "--save"),
        ("add-case", "double", "--input", "{x: [7]}"),
    ],
)
def test_a_broken_checker_is_a_judge_error_in_one_line(here, words):
    code = "def check(inputs, actual, expected):\n    raise KeyError\n"
    nearly = {"replace": ["2 * x", "2 * x + 1e-12"]}
    path = write_problem(here, code=code, checker="check", also_correct=[nearly])
    before = path.read_bytes()
    (here / "always_wrong.py").write_text("def double(x): return x")
    (here / "wrong_when_long.py").write_text("def double(x): return 2 * x + (len(x) > 30)")
    done = run_judge(*words, cwd=here)
    [line] = done.stderr.splitlines()
    assert done.returncode == 3 and "checker raised KeyError" in line
    assert path.read_bytes() == before
