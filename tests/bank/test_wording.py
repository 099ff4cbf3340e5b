"""What a learner reads about the bank's problems, in a statement or a report."""

import pytest

import judge
from tests.bank.support import reference_text
from tests.support import edited, run_judge

NUMPY = "import numpy as np\n"


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("leaky-relu", "Returns float64 array (or list) of x's shape."),
        ("softmax", "Returns float64 array (or list) of shape (C,) or (N, C)."),
        ("pad-sequences", "Returns int64 or int32 array of shape (N, L)."),
        ("adam-step", "`grad`: list of numbers, nested like param"),
        ("entropy", "list of N ints, each at least 0"),
        ("leaky-relu", "`alpha`: float, at least 0"),
    ],
)
def test_a_statement_says_what_a_shape_or_a_bound_belongs_to(slug, words):
    assert words in judge.show(slug)


def test_a_tolerance_of_zero_is_told_in_words():
    assert "Floats must be exact." in judge.show("rnn-hidden-state")


def test_short_code_in_a_sentence_stays_on_one_line():
    assert "[5, 6] + [10, 10] + [100, 100]" in run_judge("show", "bert-segment-embedding").stdout


@pytest.mark.parametrize(
    ("result", "ending"),
    [
        ("y.astype(int)", "which only floats can hold"),
        ("y > 0", ",)"),
        ("(y + 1).astype('float32')", ",)"),
        ("y.astype('float32')", "Use .astype(np.float64)"),
    ],
)
def test_a_cast_is_advised_only_where_it_would_help(check, result, ending):
    body = f"    x = np.array(x)\n    y = np.where(x < 0, alpha * x, x)\n    return {result}\n"
    report = check(f"{NUMPY}def leaky_relu(x, alpha=0.01):\n{body}", "leaky-relu")
    [finding] = report.findings
    assert finding.message.endswith(ending)


def test_a_tuple_is_shown_as_one(check):
    report = check(
        f"{NUMPY}def dropout(x, p=0.5, rng=None): return (np.add(x, 9.0),) * 2", "dropout"
    )
    assert report.counterexample.differences[1].startswith("One right answer is ([")


def test_a_fault_across_calls_is_told_without_an_input(check):
    source = reference_text("dropout")
    report = check(edited(("rng is None", "True"), source=source), "dropout")
    assert report.diagnosis.mistake == "generator-ignored" and not report.counterexample


def test_a_default_that_differs_from_the_problems_is_named(check):
    source = reference_text("bert-wordpiece")
    report = check(edited(("=100", "=200"), source=source), "bert-wordpiece")
    assert report.explanations == [
        "The default of max_word_length is 200 in this file, but 100 in the problem."
    ]


@pytest.mark.parametrize("seed", ["public", "a", "b"])
def test_complex_components_fail_under_any_seed_and_say_why(check, seed):
    source = """def pca_projection(X, k):
        Z = X - np.mean(X, axis=0)
        values, vectors = np.linalg.eig(Z.T @ Z / (len(X) - 1))
        return (Z @ vectors[:, np.argsort(-values.real)[:k]]).tolist()
    """
    report = check(NUMPY + source, "pca-projection", seed=seed)
    assert report.verdict == "wrong-format" and "Take .real" in report.findings[0].message
