import pytest

from tests.feedback.solutions import OTHERS, restyled
from tests.support import write_problem

TRIED = "On the small inputs tried,"
SOURCE = "import numpy as np\ndef double(x):\n    return {}\n"


@pytest.fixture(scope="module")
def matrices(tmp_path_factory):
    return write_problem(
        tmp_path_factory.mktemp("matrices"),
        SOURCE.format("np.exp(x)"),
        parameters={"x": "float64[M, N]"},
        returns="float64[M, N]",
        tolerance={"rtol": 1e-10, "atol": 1e-10},
        examples=[{"input": {"x": [[0, 0]]}, "output": [[1, 1]]}],
        hidden=[{"group": "all", "count": 3, "sizes": {"M": "5..6", "N": "7..9"}}],
    )


@pytest.mark.parametrize(
    ("result", "clue"),
    [
        ("np.exp(x) * len(x)", "the expected value multiplied by M"),
        ("np.exp(x) / x.shape[1]", "the expected value divided by N"),
        ("np.exp(x) / x.size", "the expected value divided by (M * N)"),
        ("np.exp(x) / len(x) ** 0.5", "the expected value divided by sqrt(M)"),
        ("np.exp(x) * 2", "the expected value multiplied by 2"),
        ("np.exp(x) * 0.37", "the expected value multiplied by 0.37"),
        ("-np.exp(x)", "the expected value with the opposite sign"),
        ("np.exp(x).T", "transposed"),
        ("x", "the input x, unchanged"),
        ("x.reshape(x.shape[::-1])", "the input x, only reshaped"),
        ("np.exp(x).round(2)", "rounded to 2 decimals"),
        ("np.zeros_like(x)", "0 whenever wrong"),
        (
            "np.exp(x.astype('float32')).astype(float)",
            "only just wrong, and rounded to single precision (float32)",
        ),
        ("np.exp(x) + 1e-7", "only just wrong: by less than 1 part in 10,000"),
    ],
)
def test_a_simple_relation_to_the_expected_value_is_named(check, matrices, result, clue):
    assert check(SOURCE.format(result), matrices).explanations == [f"{TRIED} the result is {clue}."]


@pytest.mark.parametrize("result", ["np.sin(x)", "np.exp(x)[::-1]", "np.exp(2 * x)", "x[:0]"])
def test_no_relation_is_made_up(check, matrices, result):
    report = check(SOURCE.format(result), matrices)
    assert not report.accepted and report.explanations == []


@pytest.mark.parametrize(
    "result", ["np.exp(x) * 1e305", "[[10**400]]", "{1: x}", "x > 0", "np.exp(x) * 1e-320", "'x'"]
)
def test_odd_results_still_get_a_counterexample(check, matrices, result):
    assert check(SOURCE.format(result), matrices).counterexample.input["x"]


def test_an_update_is_compared_by_its_change(check):
    assert check(OTHERS["learning rate twice"]).explanations == [
        f"{TRIED} the change in new_classifier_W and new_classifier_b is the expected change "
        "multiplied by learning_rate.",
        f"{TRIED} loss is right.",
    ]


def test_right_outputs_are_told_from_wrong_ones(check):
    assert check(OTHERS["weight decay"]).explanations == [
        f"{TRIED} new_classifier_b and loss are right, but new_classifier_W is wrong."
    ]


def test_nan_comes_with_the_line_that_warned_and_hides_no_other_clue(check):
    sign, nan = check(OTHERS["no shift and ascent"].replace("rate * ", "2 * rate * ")).explanations
    assert sign.endswith("the expected change multiplied by -2.")
    assert "overflow encountered in exp" in nan and nan.endswith("line 8:\n  E = np.exp(Z)")
    assert nan.startswith("On another input (B=")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    return {", "    {", "got None. Is a return statement missing?"),
        ('"new_classifier_W"', '"new_classifier_w"', "Is 'new_classifier_w' a misspelling of it?"),
        ('": bias', '": bias[None]', "shape (2,), got a float64 array of shape (1, 2)"),
        (
            '": weights, "new_classifier_b": bias',
            '": weights.tolist(), "new_classifier_b": bias.tolist()',
            "The same goes for new_classifier_b.",
        ),
    ],
)
def test_a_slip_of_form_is_told_once(check, old, new, words):
    [finding] = check(restyled("one_hot", old, new)).findings
    assert words in finding.message


def test_a_crash_on_the_smallest_input_hides_no_wrong_value(check):
    report = check(restyled("one_hot", "hidden[:, 0]", "hidden[:, 1]"))
    crash, wrong = report.findings
    assert crash.message.startswith("IndexError") and report.counterexample.sizes["S"] == 1
    assert wrong.message.startswith("On another input (B=") and "expected" in wrong.message
    assert wrong.input.startswith("hidden_states = ")


def test_an_empty_input_is_shown_only_for_a_fault_of_its_own(check, tmp_path):
    sizes = {"some": {"N": "2..5"}, "none": {"N": 0, "D": "6..9"}}
    groups = [{"group": name, "count": 2, "sizes": each} for name, each in sizes.items()]
    fields = {"parameters": {"x": "float64[N, D]"}, "returns": "float", "dimensions": {"N": "0.."}}
    fields["examples"] = [{"input": {"x": [[1]]}}]
    problem = write_problem(tmp_path, SOURCE.format("float(x.sum())"), hidden=groups, **fields)
    assert check(SOURCE.format("float(x.sum() + 1)"), problem).counterexample.sizes["N"] > 0
    assert check(SOURCE.format("float(x.cumsum()[-1])"), problem).counterexample.sizes["N"] == 0


def test_a_crash_on_another_input_than_the_one_shown_says_so(check):
    [crash] = check(OTHERS["no shift and a summed loss"]).findings
    assert crash.message.startswith("On another input") and "OverflowError" in crash.message


@pytest.mark.parametrize("loss", ["float(loss)", "loss"])
def test_it_is_said_when_only_large_inputs_fail(check, loss):
    report = check(
        restyled("one_hot", "hidden[:, 0]", "hidden[:, 0] * (B < 64)", "float(loss)", loss)
    )
    assert report.findings[-1].message == (
        "Some values are wrong on hidden cases in: large batch. "
        "None of the small inputs tried shows this. A group's name need not be the cause."
    )


def test_a_function_that_keeps_state_is_told_so_instead_of_an_input_that_passes(check):
    report = check(
        restyled("loops", "    total = 0.0\n", "    global total\n", "\ndef ", "total = 0\ndef ")
    )
    assert report.counterexample is None and "between calls" in report.explanations[0]


@pytest.mark.parametrize(
    ("start", "row", "is_told"),
    [
        ("[[0.0] * x.shape[1]] * len(x)", "i", True),
        ("[[0.0] * x.shape[1] for _ in x]", "-1", False),  # equal rows, for another reason
    ],
)
def test_rows_that_are_one_list_are_told_of_with_their_line(check, matrices, start, row, is_told):
    source = f"""import numpy as np
def double(x):
    out = {start}
    for i, j in np.ndindex(x.shape):
        out[i][j] = np.exp(x[{row}, j])
    return np.array(out)"""
    clues = " ".join(check(source, matrices).explanations)
    assert ("holds one list several times, as at mine.py, line 3" in clues) is is_told


def test_a_type_that_loses_fractions_on_another_input_is_not_called_accepted(check):
    source = "import numpy as np\ndef matrix_transpose(A):\n    return np.array([*zip(*A)], int)"
    report = check(source, "matrix-transpose")
    assert report.diagnosis and not report.notes
