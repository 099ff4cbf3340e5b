import pytest

from judge.report.model import Verdict, worst
from tests.support import write_problem


def solution(body):
    return f"import numpy as np\ndef double(x):\n    {body}\n"


def test_the_score_is_the_weighted_mean_of_the_groups_mean_credit(check, tmp_path):
    hidden = [
        {"group": "a", "cases": [{"input": {"x": [value]}} for value in (1, 1, 1, -1)]},
        {"group": "b", "weight": 3, "cases": [{"input": {"x": [value]}} for value in (1, -1)]},
    ]
    report = check(solution("return 2 * abs(x)"), write_problem(tmp_path, hidden=hidden))
    assert report.score == 100 * (1 * 3 / 4 + 3 * 1 / 2) / 4
    assert [(g.points, g.max_points) for g in report.groups[1:]] == [(18.75, 25), (37.5, 75)]


@pytest.mark.parametrize(("fields", "score"), [({}, 80), ({"format_credit": 0.5}, 50)])
def test_a_slip_of_type_earns_the_problems_share(check, tmp_path, fields, score):
    report = check(solution("return list(2 * x)"), write_problem(tmp_path, **fields))
    assert (report.verdict, report.score) == ("wrong-format", score)


def test_a_slip_with_wrong_values_earns_nothing(check, tmp_path):
    report = check(solution("return list(3 * x)"), write_problem(tmp_path))
    assert (report.verdict, report.score) == ("wrong-answer", 0)


def test_a_failed_example_prevents_acceptance_and_full_marks(check, tmp_path):
    report = check(solution("return x if x[0] == 1 else 2 * x"), write_problem(tmp_path))
    assert (report.verdict, report.score) == ("wrong-answer", 99)


def test_using_something_forbidden_scores_nothing(check, tmp_path):
    problem = write_problem(tmp_path, forbid=["numpy.add"])
    report = check(solution("return np.add(x, x)"), problem)
    assert (report.verdict, report.score) == ("rule-violation", 0)
    assert report.findings[0].traceback[0].line == 3


@pytest.mark.parametrize("failure", ["return x", "1 / 0", "__import__('os')._exit(1)"])
def test_a_group_of_weight_zero_runs_last_and_only_adds_its_note(check, tmp_path, failure):
    hidden = [
        {"group": "extra", "count": 1, "weight": 0, "sizes": {"N": 9}, "note": "Mind nine."},
        {"group": "main", "count": 2, "sizes": {"N": 3}},
    ]
    source = f"""
seen = []
def double(x):
    if len(x) == 9:
        seen.append(x)
        {failure}
    return x if seen else 2 * x
"""
    report = check(source, write_problem(tmp_path, hidden=hidden))
    assert (report.verdict, report.score, report.notes) == ("accepted", 100, ["Mind nine."])


def test_the_gravest_verdict_wins(check, tmp_path):
    assert [str(verdict) for verdict in Verdict] == [
        *("judge-error", "load-error", "rule-violation", "memory-limit", "time-limit"),
        *("runtime-error", "wrong-answer", "wrong-format", "not-run", "accepted"),
    ]
    report = check(solution("return list(2 * x) if len(x) < 9 else 1 / 0"), write_problem(tmp_path))
    assert [g.verdict for g in report.groups] == ["wrong-format", "wrong-format", "runtime-error"]
    assert report.verdict == worst(case.verdict for case in report.cases) == "runtime-error"
    both = check(solution("x += 1; 1 / 0"), write_problem(tmp_path, preserve=["x"]))
    assert {case.verdict for case in both.cases} == {"rule-violation"}


def test_a_judge_error_has_no_score(check, tmp_path):
    code = "def broken(inputs, actual, expected):\n    assert (actual == expected).all()"
    report = check(solution("return x"), write_problem(tmp_path, code=code, checker="broken"))
    assert (report.verdict, report.score) == ("judge-error", None)


def test_hidden_cases_are_shown_only_when_revealed(check, tmp_path):
    source, problem = (
        solution("print(len(x)); return 2 * x * (len(x) < 9)"),
        write_problem(tmp_path),
    )
    assert not any(case.message or case.evidence for case in check(source, problem).cases)
    last = check(source, problem, reveal=True).cases[-1]
    assert last.message.startswith("result[0]: expected")
    assert last.evidence.expected == [2 * value for value in last.evidence.input["x"]]
    assert last.evidence.printed == f"{last.evidence.sizes['N']}\n"
