"""Work that comes after feedback, and work that waited for a package."""

import pytest

import judge
from judge.suite.cache import load_suite
from tests.course.samples import ONLY_SHORT, RIGHT, read_results, totals, write_double, write_files
from tests.support import run_judge

# Its score depends on the draw.
LUCKY = "def double(x):\n    return 2 * x if x[0] > 0 else x\n"


@pytest.fixture
def problem(tmp_path):
    fixed = [{"input": {"x": [7, -7]}}]
    hidden = [
        {"group": "short", "count": 4, "sizes": {"N": "3..5"}, "cases": fixed},
        {"group": "long", "count": 2, "weight": 3, "sizes": {"N": "20..30"}},
        {"group": "edge", "cases": [{"input": {"x": [0, 5]}}]},
    ]
    return write_double(tmp_path / "course", hidden=hidden)


@pytest.fixture
def memorised(problem, sandbox):
    """Knows the answers to the cases of the seed `known`, and gets any other wrong."""
    suite = load_suite(problem, "known", sandbox)
    inputs = {suite.inputs(case)["x"].items() for case in suite.cases}
    return f"def double(x):\n    return 2 * x if tuple(x) in {inputs} else x\n"


def test_stolen_inputs_are_worth_nothing_afterwards(grade, out, tmp_path, memorised):
    grade(write_files(tmp_path / "class", {"ana.py": RIGHT, "bo.py": ONLY_SHORT}), seed="known")
    half = memorised.replace("if tuple", "if len(x) < 10 or tuple")
    summary = grade(write_files(tmp_path / "class", {"bo.py": half, "mal.py": memorised}))
    bo, mal = summary.rows[1:]
    # bo earns 16 of the drawn cases' 76 points, and so that share of the fixed cases' 24.
    assert (mal.total, bo.total) == (0, pytest.approx(16 + 24 * 16 / 76, abs=0.01))
    assert "new draws of long. It scores 100" in bo.concerns[-1]
    assert {result["seed"] for result in read_results(out)} == {"known"}
    assert "didn't hold up on new cases" in judge.replay("mal", out)[0].notes[-1]
    assert totals(grade()) == totals(summary)


def test_the_same_file_would_have_passed_before_any_feedback(grade, tmp_path, memorised):
    summary = grade(write_files(tmp_path, {"mal.py": memorised}) / "mal.py", seed="known")
    assert totals(summary) == {"mal": 100}


def test_honest_late_files_get_the_score_of_the_classs_cases(grade, tmp_path, monkeypatch):
    seeds = map(str, range(10**6))
    monkeypatch.setattr("judge.course.recheck.new_seed", lambda: next(seeds))
    files = {"ana.py": RIGHT, "bo.py": ONLY_SHORT, "cy.py": LUCKY}
    first = totals(grade(write_files(tmp_path / "class", files), seed="known"))
    assert 0 < first["cy"] < 100
    later = {f"x{name}": text + "# mine\n" for name, text in files.items()} | {"ycy.py": LUCKY}
    summary = grade(write_files(tmp_path / "class", later))
    assert totals(summary) == first | {f"x{name}": first[name] for name in first} | {
        "ycy": first["cy"]
    }
    assert not any(row.concerns for row in summary.rows)


def test_a_zero_from_a_missing_package_is_flagged_and_then_graded_again(problem, out, tmp_path):
    files = {"ana.py": RIGHT, "bo.py": f"from quick_here import njit\n@njit\n{RIGHT}"}
    packages = tmp_path / "site-packages"
    packages.mkdir()

    def grade():
        words = "grade", write_files(tmp_path / "class", files, day=1), "-p", problem, "--out", out
        return run_judge(*words, "--jobs", 1, env={"PYTHONPATH": str(packages)}).stdout

    assert "Needs quick_here" in grade() and "Graded 0 now" in grade()
    write_files(packages, {"quick_here.py": "def njit(function): return function"})
    assert "0 → 100" in (said := grade()) and "Graded 1 now" in said and "Needs" not in said
