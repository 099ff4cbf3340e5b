"""Real bugs whose reports once misled, or stopped short."""

import re

import numpy as np
import pytest

import judge
from judge.report.formulas import to_text
from judge.report.layout import plain_text
from judge.suite.cache import load_suite
from tests.feedback.solutions import restyled
from tests.feedback.support import PADDING, said
from tests.support import write_problem

ADAM = """
def adam_step(param, grad, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8):
    param, grad, m, v = (np.array(a, DTYPE) for a in (param, grad, m, v))
    m = beta1 * m + (1 - beta1) * grad
    v = beta2 * v + (1 - beta2) * grad**2
    param -= lr * m / (1 - beta1**t) / (np.sqrt(v / (1 - beta2**t)) + eps)
    return param, m, v
"""
LOGISTIC = """
def train_logistic_regression(X, y, lr=0.1, steps=1000):
    n, w, b = len(y), np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        e = 1 / (1 + np.exp(-(X @ w + b))) - y
        dw, db = X.T @ e / n, e.mean()
        w, b = w - lr * dw, b - lr * db
    return w, b
"""


@pytest.fixture
def check(check):
    return lambda source, *problem: check(f"import numpy as np\n{source}", *problem)


def test_the_declaration_that_is_advised_has_the_defaults(check):
    assert "def leaky_relu(x, alpha=0.01):" in said(check("", "leaky-relu"))


def test_advice_about_an_empty_result_raises_the_score(check):
    report = check(PADDING.replace("EMPTY", "[]"), "pad-sequences")
    advice = report.findings[0].message.partition("Use ")[2].replace("...", "[]")
    assert check(PADDING.replace("EMPTY", advice), "pad-sequences").accepted


def test_a_special_case_that_returns_0_is_not_blamed_on_integers(check):
    source = """def cosine_similarity(a, b):
    if sum(a) == 0 or not any(b):
        return 0
    return float(np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b))"""
    text = said(check(source, "cosine-similarity"))
    assert "fractions" not in text and "none of your variables" not in text
    assert "returns early, at mine.py, line 4: return 0" in text


def test_a_last_return_over_several_lines_is_not_called_early(check):
    assert "early" not in said(check(restyled("loops", "math.log(p[y[i]])", "p[y[i]]")))


def test_overflows_in_different_rows_are_different_mistakes(check):
    source = """def softmax(x):
    x = np.array(x, float)
    e = np.exp(x - x.max() if x.ndim == 1 else x)
    return e / e.sum(-1, keepdims=True)"""
    report = check(source, "softmax")
    assert "one maximum" not in said(report) and report.stages[0].state == "unmatched"


def test_right_numbers_in_a_wrong_shape_are_not_called_rounded(check):
    report = check("def sigmoid(x): return 1 / (1 + np.exp(-np.ravel(x)))", "sigmoid")
    assert report.explanations == [
        "On the small inputs tried, the result is made of the right numbers, in another shape."
    ]
    assert "axes of length 1" not in said(report)


def test_single_precision_is_named_and_its_difference_shows(check):
    report = check(ADAM.replace("DTYPE", "'float32'"), "adam-step")
    assert all(each.expected != each.actual for each in report.counterexample.contrasts)
    assert "rounded to single precision" in said(report) and not report.stages


@pytest.mark.parametrize(
    ("returns", "due", "got"),
    [
        ("str", "'a' * 70 + 'X'", "'a' * 70 + 'Y'"),
        ("list[str]", "['a' * 70, 'X']", "['a' * 70, 'Y', 'Z']"),
    ],
)
def test_a_late_difference_between_texts_shows(check, tmp_path, returns, due, got):
    examples = [{"input": {"x": [1]}}]
    problem = write_problem(
        tmp_path, f"def double(x): return {due}", returns=returns, examples=examples
    )
    [contrast] = check(f"def double(x): return {got}", problem).counterexample.contrasts
    assert "X" in contrast.expected and "Y" in contrast.actual


@pytest.mark.parametrize("body", ["np.tanh(h[:, 0] @ W + b)", "return np.tanh(h[0] @ W + b)"])
def test_every_input_that_is_cited_is_shown(check, body):
    report = check(f"def bert_pooler(h, W, b): {body}", "bert-pooler")
    [finding], text = report.findings, plain_text(report)
    inputs = {}
    exec(finding.input, {"np": np}, inputs)
    batch, _, width = np.shape((inputs or report.counterexample.input)["hidden_states"])
    assert f"expected a float64 array of shape ({batch}, {width})" in finding.message
    assert text.count("hidden_states = ") == 1 + text.count("On another input")


def test_a_fault_on_whole_numbers_gets_a_small_input(check):
    report = check(ADAM.replace("DTYPE", "None"), "adam-step")
    assert "probe" in report.counterexample.case and "dtype=float" in said(report)


def test_a_fault_on_an_absent_class_gets_a_small_input(check):
    source = (
        "def cross_entropy_loss(y, p): return -np.log((np.eye(max(y) + 1)[y] * p).sum(1)).mean()"
    )
    report = check(source, "cross-entropy-loss")
    assert "broadcast" in report.findings[0].message and "hidden case" not in said(report)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("e.mean()", "e.mean() / n", "N times too small"),
        ("X.T @ e / n", "np.sum(X.T @ e) / n", "as if dw were a single number"),
        ("np.zeros(X.shape[1])", "np.random.randn(X.shape[1])", "Look for random numbers"),
    ],
)
def test_training_is_shown_to_fail_in_one_step(check, old, new, cause):
    report = check(LOGISTIC.replace(old, new), "logistic-regression")
    assert cause in said(report) and report.counterexample.input["steps"] == 1


def test_two_missing_checks_are_both_named(check):
    source = """def expected_value_discrete(x, p):
    if sum(p) != 1:
        raise ValueError
    return float(sum(a * b for a, b in zip(x, p)))"""
    report = check(source, "expected-value")
    named = report.diagnosis.mistake, report.second_diagnosis.mistake
    assert named == ("sum-checked-too-strictly", "lengths-not-checked")
    assert said(report).count("Likely cause") == 2


def test_an_exception_that_is_returned_is_told_from_a_value(check):
    source = """def expected_value_discrete(x, p):
    return ValueError() if len(x) != len(p) or abs(sum(p) - 1) > 1e-6 else float(np.dot(x, p))"""
    assert "it returned one. Use `raise`" in said(check(source, "expected-value"))


def test_a_checkers_objection_comes_with_the_numbers_however_many(check, tmp_path):
    problem = write_problem(
        tmp_path,
        "import numpy as np\ndef double(x): return np.resize(x / 7, 9)",
        code="def refuse(inputs, actual, expected): return 'no'",
        checker="refuse",
        returns="float64[9]",
        examples=[{"input": {"x": [1]}}],
    )
    text = said(check("def double(x): return np.arange(9) / 7", problem))
    assert re.search(r"One right answer is \[.+\] The function returned \[0, 0.1428571, .+\]", text)


def test_a_list_that_is_used_as_an_array_points_to_asarray(check):
    report = check("def matrix_transpose(A):\n    n, m = A.shape", "matrix-transpose")
    assert "np.asarray" in said(report) and report.findings[0].shapes == ["A (N=1, M=1) list"]


def test_the_arrays_on_a_line_that_raises_are_described_in_the_problems_terms(check):
    report = check(restyled("helpers", "x @ self.W", "x @ self.W.T"))
    [crash] = [finding for finding in report.findings if finding.traceback]
    assert [re.sub(r"=\d", "", shape) for shape in crash.shapes] == [
        "x (1, D) float64",  # B and S are equal on every small input that raises
        "self.W (D, C) float64",
        "self.b (C,) float64",
    ]
    assert all(shape in plain_text(report) for shape in crash.shapes)


def test_a_tuple_earns_credit_only_for_a_dict_whose_keys_are_given(check, tmp_path):
    reference, mine = "def double(x): return {'a': x[0]}", "def double(x): return (x[0],)"
    fields = {"reference": reference, "examples": [{"input": {"x": [1]}}]}
    given = write_problem(tmp_path / "given", returns={"a": "float"}, **fields)
    free = write_problem(tmp_path / "free", returns="dict[str, float]", **fields)
    assert (check(mine, given).score, check(mine, free).score) == (80, 0)


def test_probes_keep_the_constraints(sandbox, tmp_path):
    problem = write_problem(
        tmp_path,
        "def double(x, w): return 2 * x",
        parameters={"x": "float64[H]", "w": "float64[HH]"},
        returns="float64[H]",
        constraints=["HH <= H", "(H - HH) % 2 == 0"],
        examples=[{"input": {"x": [1], "w": [1]}}],
        hidden=[{"group": "all", "count": 2, "sizes": {"H": 6, "HH": 4}}],
    )
    spare = {p.sizes["H"] - p.sizes["HH"] for p in load_suite(problem, "public", sandbox).probes}
    assert spare and spare <= {0, 2}


def test_a_slip_that_costs_nothing_is_accepted_with_a_note(check, tmp_path):
    report = check("def double(x): return list(2 * x)", write_problem(tmp_path, format_credit=1))
    assert (report.verdict, report.score) == ("accepted", 100) and "a list" in report.notes[0]


def test_a_failed_example_never_goes_with_full_marks(check, tmp_path):
    report = check("def double(x): return 2 * x * (len(x) > 2)", write_problem(tmp_path))
    assert said(report).endswith("Wrong answer · 99/100, the most with a failed example")


def test_a_statement_is_right_and_plain(tmp_path):
    problem = write_problem(
        tmp_path,
        "def double(x): return float(x.sum())",
        returns="number",
        dimensions={"N": "0.."},
        examples=[{"input": {"x": [1]}, "output": 1.0}],
    )
    statement = judge.show(problem)
    assert "may be off by" in statement and "N may be 0" in statement
    assert to_text(r"\langle a,b\rangle") == "⟨a,b⟩"


@pytest.mark.parametrize(
    ("kind", "x", "change", "words"),
    [
        ("float64[N]", [1, 2], "x += 1", "A second name or a slice shares its values"),
        ("list[float, N]", [1, 2], "x.append(1)", "A second name for it shares its items"),
        (
            "list[float, N, N]",
            [[1]],
            "x.copy()[0].pop()",
            "so does a shallow copy such as x.copy()",
        ),
    ],
)
def test_advice_on_copying_suits_the_input(check, tmp_path, kind, x, change, words):
    problem = write_problem(
        tmp_path,
        "def double(x):\n    return 2.0",
        parameters={"x": kind},
        returns="float",
        examples=[{"input": {"x": x}}],
        preserve=["x"],
    )
    assert words in said(check(f"def double(x):\n    {change}\n    return 2.0", problem))
