"""Where only hidden cases fail and nothing is secret, more small inputs are tried."""

import json

import pytest

from judge.authoring.practice_suite import practice_suite
from judge.grader import grade, grade_all
from judge.problem.catalog import Catalog
from judge.problem.source import ProblemSource
from judge.submission.model import from_bytes
from judge.suite.cache import load_spare_probes, load_suite
from judge.workers.pages import grade_for_page
from tests.support import write_problem

ID_ZERO = """import numpy as np
def precision_recall_at_k(recommended, relevant, k):
    hits = np.count_nonzero(np.intersect1d(recommended[:k], relevant))
    return [hits / k, hits / len(relevant)]"""
RELU = "import numpy as np\ndef relu(x):\n    return np.clip(np.array(x, float), 0, np.max(x))"
SIX = from_bytes("mine.py", b"def double(x):\n    return x if len(x) in (6, 7) else 2 * x")
GROUPS = [{"group": "any", "count": 20, "sizes": {"N": "6..9"}}]


def bundled(slug, seed, sandbox):
    return load_suite(Catalog().find(slug).file, seed, sandbox)


@pytest.mark.parametrize(
    ("slug", "source"), [("precision-recall-at-k", ID_ZERO), ("relu-activation", RELU)]
)
def test_a_rare_fault_has_an_input_that_is_no_hidden_case(check, sandbox, slug, source):
    report, suite = check(source, slug), bundled(slug, "public", sandbox)
    assert check(source, slug) == report  # now from the cache
    [shown] = [case for case in suite.spare_probes if case.name == report.counterexample.case]
    assert shown.arguments not in {case.arguments for case in suite.cases}
    assert not report.diagnosis and "None of the small inputs" not in str(report.findings)


def test_a_kit_has_them_and_the_problem_with_its_secrets_has_none(tmp_path, sandbox):
    path = write_problem(tmp_path, hidden=GROUPS)
    whole, practice = (
        load_suite(path, "public", sandbox),
        practice_suite(ProblemSource(path), sandbox),
    )
    assert not whole.spare_probes and not grade(whole, SIX, sandbox).counterexample
    report = grade(practice, SIX, sandbox)
    assert report.counterexample.sizes in ({"N": 6}, {"N": 7})
    assert report.score == grade(whole, SIX, sandbox).score < 100


def test_they_are_not_run_after_a_secret_input(sandbox):
    assert not load_spare_probes(bundled("relu-activation", "secret", sandbox), sandbox)
    mine = from_bytes("mine.py", f"{ID_ZERO}\n{RELU}".encode())
    suites = (
        bundled("precision-recall-at-k", "public", sandbox),
        bundled("relu-activation", "secret", sandbox),
    )
    first, _ = grade_all([(suite, mine) for suite in suites], sandbox)
    assert not first.accepted and not first.counterexample


def test_a_page_draws_the_one_that_fails(sandbox):
    suite, mine = bundled("relu-activation", "public", sandbox), from_bytes("a.py", RELU.encode())
    report = json.loads(grade_for_page(suite, mine, sandbox).report)
    shown = {each["case"]: each for each in report["exhibits"]}
    assert shown[report["counterexample"]["case"]]["actual"]["differs"]
