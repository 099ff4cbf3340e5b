import pytest

from judge.learning.statement import describe
from judge.report.formulas import formulas_in, to_text, unknown_commands, with_plain_formulas
from tests.bank.support import SLUGS, source


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{1 + e^{-x}}", "1/(1 + e^(-x))"),
        (r"\frac{1}{N} \sum_i x_i", "(1/N) Σ_i x_i"),
        (r"\frac{p}{b^{2i/d}}", "p/(b^(2i/d))"),
        (r"\frac{a}{2\sigma}", "a/(2σ)"),
        (r"\frac{a}{b} \quad c", "a/b    c"),
        (r"\frac{\partial L}{\partial x}", "∂L/∂x"),
        (r"\binom{n}{k} \lVert a \rVert \lvert A \cap B \rvert", "C(n, k) ‖a‖ |A ∩ B|"),
        (r"a \, b\;c", "a b c"),
        (r"\hat{m} \le \sqrt{\beta_1^2}", "m_hat ≤ sqrt(β₁²)"),
        (
            r"f = \begin{cases} x & \text{if } x > 0 \\ \alpha x & \text{else} \end{cases}",
            "f = ⎧ x    if x > 0\n    ⎩ α x  else",
        ),
    ],
)
def test_a_formula_reads_as_plain_text(latex, text):
    assert to_text(latex) == text


def test_a_formula_too_deep_to_read_is_left_as_it_is():
    assert to_text("{" * 5000) == "{" * 5000


@pytest.mark.parametrize("text", ["It costs $5 or $6.", "`a $b$ c`"])
def test_dollars_that_are_no_formula_stay(text):
    assert with_plain_formulas(text) == text


def test_a_command_that_would_be_shown_as_its_name_is_found():
    assert unknown_commands(r"\log \alpah \Delta \{ \underbrace{x}") == [r"\alpah", r"\underbrace"]


@pytest.mark.parametrize("slug", SLUGS)
def test_each_formula_of_a_bundled_problem_reads_in_a_terminal(slug):
    statement = describe(source(slug), hints=9, answers=[])
    assert not {"$", "\\"} & set(with_plain_formulas(statement))
    for latex in formulas_in(statement):
        assert unknown_commands(latex) == []
        assert max(map(len, to_text(latex).split("\n"))) <= 78, latex
