import numpy as np
import pytest

from tests.feedback.solutions import LISTED, OTHERS, STYLES, restyled
from tests.support import BERT_REFERENCE, write_problem

SUMMED = ("loops", "y[i])) / n", "y[i]))")
PAIRS = {
    "no shift and a summed loss": {"no-shift", "loss-summed"},
    "no shift and an epsilon": {"no-shift", "epsilon-in-log"},
    "no shift and ascent": {"no-shift", "gradient-ascent"},
    "global shift and an epsilon": {"global-shift", "epsilon-in-log"},
    "summed loss and gradient": {"loss-summed", "gradient-not-averaged"},
    "ascent and an epsilon": {"gradient-ascent", "epsilon-in-log"},
    "no bias at all": {"bias-not-in-logits", "bias-not-updated"},
    "last position and base 2": {"last-position", "wrong-log-base"},
}
DOUBLE = "import numpy as np\ndef double(x):\n    return {}\n"


def called(source, snippet):
    """What the snippet's call gives with this source, or None if it raises."""
    results = []
    namespace = {"print": results.append}
    exec(source, namespace)
    try:
        with np.errstate(all="ignore"):
            exec(snippet[snippet.index("import numpy") :], namespace)
    except (ArithmeticError, IndexError, ValueError):
        return None
    return results[0]


def assert_really_fails(source, counterexample):
    assert "probe" in counterexample.case and max(counterexample.sizes.values()) <= 4
    due, got = (called(code, counterexample.snippet) for code in (BERT_REFERENCE, source))
    assert all(np.allclose(due[key], counterexample.expected[key]) for key in due)
    assert got is None or not all(
        np.shape(got[key]) == np.shape(due[key]) and np.allclose(got[key], due[key], 1e-6, 1e-6)
        for key in due
    )


@pytest.mark.parametrize("name", LISTED)
def test_a_listed_mistake_is_named_in_any_style(check, name):
    mistake, source = LISTED[name]
    report = check(source)
    assert report.diagnosis.mistake == mistake
    assert all(" is in mine.py" in each or "keepdims" in each for each in report.explanations)
    assert_really_fails(source, report.counterexample)


@pytest.mark.parametrize("name", OTHERS)
def test_two_mistakes_are_named_where_each_shows_alone_and_others_are_not_guessed(check, name):
    report = check(OTHERS[name])
    named = {each.mistake for each in (report.diagnosis, report.second_diagnosis) if each}
    assert named == PAIRS.get(name, set())
    assert_really_fails(OTHERS[name], report.counterexample)


def test_every_listed_mistake_has_solutions_that_make_it(bert_suite):
    assert {name for name, _ in LISTED.values()} == {each.name for each in bert_suite.mistakes}


@pytest.mark.parametrize("style", STYLES)
def test_a_right_solution_takes_one_process_and_gets_no_explanation(
    check, style, sandbox, bert_suite, monkeypatch
):
    started, start = [], sandbox.start
    monkeypatch.setattr(sandbox, "start", lambda *args: started.append(args) or start(*args))
    report = check(STYLES[style])
    assert report.accepted and len(started) == 1
    assert not (report.diagnosis or report.explanations or report.counterexample or report.findings)


@pytest.mark.parametrize(
    ("old", "new", "slip"),
    [
        ("total / n", "np.array(total / n)", "Use float(...)"),
        ("b - lr * np.array(grad_b)", "b - lr * np.array([grad_b])", "axes of length 1"),
        ('"loss":', '"extra": 0, "loss":', "'extra'"),
        ('"new_classifier_W"', '"new_classifier_w"', "a misspelling"),
    ],
)
def test_a_slip_of_form_and_a_mistake_are_both_told(check, old, new, slip):
    report = check(restyled(*SUMMED, old, new))
    assert report.diagnosis.mistake == "gradient-not-averaged"
    [finding] = report.findings
    assert slip in finding.message and report.counterexample.differences


def test_a_slip_alone_is_no_mistake(check):
    report = check(restyled("one_hot", "float(loss)", "np.array(loss)"))
    assert (report.verdict.value, report.diagnosis, report.explanations) == (
        "wrong-format",
        None,
        [],
    )


def test_a_counterexample_is_public_and_never_a_hidden_case(check, bert_suite):
    hidden = {case.arguments for case in bert_suite.cases}
    assert not hidden & {probe.arguments for probe in bert_suite.probes}
    public, secret = (check(restyled(*SUMMED), seed=seed) for seed in ("public", "secret"))
    assert public.counterexample == secret.counterexample


def test_two_mistakes_that_behave_alike_are_not_guessed_between(check, tmp_path):
    mistakes = [
        {"name": name, "replace": ["2 * x", new], "message": "."}
        for name, new in [("tripled", "3 * x"), ("added-again", "2 * x + x"), ("halved", "x / 2")]
    ]
    problem = write_problem(tmp_path, mistakes=mistakes)
    assert check(DOUBLE.format("x * 3.0"), problem).diagnosis is None
    assert check(DOUBLE.format("x * 0.5"), problem).diagnosis.mistake == "halved"


@pytest.mark.parametrize(("known", "other"), [("x + np.inf", "x * np.nan"), ("x[99]", "[][0]")])
def test_failing_everywhere_without_a_value_is_no_evidence(check, tmp_path, known, other):
    mistakes = [{"name": "known", "replace": ["2 * x", known], "message": "."}]
    problem = write_problem(tmp_path, DOUBLE.format("2 * x"), mistakes=mistakes)
    assert check(DOUBLE.format(other), problem).diagnosis is None
