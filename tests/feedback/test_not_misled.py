"""A report blames no right step, praises no wrong output, and gives only advice that fits."""

import pytest
from msgspec.structs import replace

from judge.report.layout import HEIGHT, causes_text, plain_text
from tests.bank.support import source
from tests.support import edited, write_problem


@pytest.fixture
def changed(check):
    """The report on a bundled reference with some edits."""

    def changed(slug, *edits):
        return check(edited(*edits, source=source(slug).reference_path.read_text()), slug)

    return changed


def states(report):
    return {stage.name: stage.state for stage in report.stages}


def causes(report):
    return " ".join(causes_text(report).split())


def test_a_stage_after_an_exception_is_not_missing(changed):
    report = changed("convolution", ("HH) // stride", "HH) / stride"))
    assert states(report)["padded images"] == "matched"
    assert "unmatched" not in states(report).values()
    assert "OH = 3.0" in causes(report)


def test_an_exception_on_another_input_blames_no_right_stage(changed):
    report = changed("affine-layer", ("dout @ w.T", "2 * dout @ w"))
    assert states(report)["gradient of the rows"] == "unmatched"
    assert states(report)["gradient of w"] != "unmatched"
    assert "out is right, but dx is wrong" in causes(report)  # some calls never gave dw and db


def test_a_stage_that_a_loop_repeats_for_each_sample_matches(changed):
    loop = "[[tokens[b, s] + position_embeddings[s] for s in range(seq_len)] for b in range(B)]"
    report = changed(
        "bert-segment-embedding",
        ("def ", "import numpy as np\ndef "),
        ("positions = position_embeddings[:seq_len]", "B = len(tokens)"),
        ("tokens + positions + segments", f"np.array({loop}) + segments[0]"),
    )
    assert states(report)["position vectors"] == "matched"


def test_a_stage_that_a_broadcast_repeats_does_not_match(changed):
    report = changed("logistic-regression", ("np.zeros(X.shape[1])", "np.zeros((X.shape[1], 1))"))
    assert states(report)["first errors"] != "matched"


def test_a_stage_behind_a_wrong_output_is_missing_in_spite_of_a_later_exception(changed):
    edits = ("(pad, pad)])", "(pad, pad)], constant_values=1)"), ("return dx,", "return 1 / 0,")
    assert states(changed("convolution", *edits))["padded images"] == "unmatched"


def test_a_named_cause_stands_without_stages(changed):
    report = changed("logistic-regression", ("predicted - y", "y - predicted"))
    assert report.diagnosis.mistake == "gradient-ascent"
    assert "How far it gets" not in causes(report)


def test_an_output_that_is_none_is_no_wrong_format(changed):
    report = changed("max-pool", ("return dx", "return None"))
    assert "No result dx: " in causes(report) and "Wrong format" not in causes(report)


def test_the_heading_of_an_input_has_its_integers(changed):
    lines = causes_text(changed("convolution", (" + b\n", " - b\n"))).split("\n")
    at = next(at for at, line in enumerate(lines) if "Smallest failing input" in line)
    heading = lines[at : at + 2]
    assert "stride=1," in "".join(heading) and "pad=1" in heading[1]
    assert max(map(len, heading)) <= 80


def test_the_shares_keep_their_blank_line_however_long_the_report(changed):
    report = changed("batchnorm", ("return dx,", "return dx + 1,"))
    for count in range(1, HEIGHT):
        example = replace(report.counterexample, snippet="\n".join(["x = 1"] * count))
        lines = plain_text(replace(report, counterexample=example)).split("\n")
        assert lines[2].startswith(" By output") and lines[3] and not lines[4]


def test_a_scenario_that_should_raise_is_not_said_to_return_a_dict(check, tmp_path):
    problem = write_problem(
        tmp_path,
        "def double(x):\n    if len(x) == 2:\n        raise ValueError\n    return 2 * x",
        function=None,
        defines=["double"],
        scenario="y = double(x)",
        returns={"y": "float64[N]"},
        raises=["ValueError"],
        examples=[{"input": {"x": [1, 2]}, "raises": "ValueError"}],
    )
    report = check("def double(x):\n    return 2 * x", problem)
    assert report.counterexample.differences == [
        "expected it to raise ValueError, but nothing was raised"
    ]


def test_the_type_of_a_wrong_value_is_not_said_to_be_accepted(check):
    code = "import numpy as np\ndef linear_regression_closed_form(X, y):\n    return {}"
    whole, slug = "np.linalg.lstsq(X, y, rcond=None)", "linear-regression-closed-form"
    assert "is accepted" not in causes(check(code.format(whole), slug))
    assert "is accepted" in causes(check(code.format(f"tuple({whole}[0].tolist())"), slug))


def test_an_array_that_holds_none_is_not_shown_as_none(check):
    code = "import numpy as np\ndef relu(x):\n    w = {}\n    return w + 1"
    wrapped = check(code.format("np.array(None)"), "relu-activation")
    assert "w object array that holds None" in causes(wrapped)
    assert "w = None" in causes(check(code.format("None"), "relu-activation"))


def test_a_loop_over_nested_lists_is_not_told_to_loop(check):
    report = check("def relu(x):\n    return [max(0.0, v) for v in x]", "relu-activation")
    assert "a row of a nested one" in causes(report) and "one by one" not in causes(report)


def test_a_second_call_casts_no_doubt_on_a_stage_whose_output_is_right(changed):
    report = changed("convolution", ("return dx,", "return dx + 1,"))
    [padded] = [stage for stage in report.stages if stage.name == "padded images"]
    assert (padded.state, padded.caveat) == ("matched", None)


def test_a_correction_that_is_folded_into_adams_step_is_not_blamed(changed):
    report = changed(
        "adam-step",
        ("m_hat = m / (1 - beta1**t)", "rate = lr / (1 - beta1**t)"),
        ("lr * m_hat", "2 * rate * m"),
    )
    assert states(report)["corrected m"] == "bypassed"
    assert states(report)["new param"] == "unmatched"


def test_an_output_of_the_wrong_shape_is_not_called_right(changed):
    edits = ("dout @ w.T", "2 * dout @ w.T"), ("dout.sum(axis=0)", "dout.sum(0, keepdims=True)")
    assert "out and dw are right." in causes(changed("affine-layer", *edits))


def test_a_set_that_loses_equal_items_is_no_match(check):
    source = """import math
def entropy_node(y):
    shares = {y.count(label) / len(y) for label in y}
    return -sum(p * math.log2(p) for p in shares)"""
    assert states(check(source, "entropy"))["terms"] != "matched"


def test_a_step_is_not_missing_from_an_array_that_holds_both_sides(check):
    source = """import numpy as np
def gini_impurity(y_left, y_right):
    classes, sizes = np.unique(y_left or y_right), np.array([len(y_left), len(y_right)])
    if classes.size == 0:
        return 0.0
    table = np.array([[s.count(c) for c in classes] for s in (y_left, y_right)], float)
    shares = table / np.maximum(sizes, 1)[:, None]
    return float(np.average(1 - (shares ** 2).sum(axis=1), weights=sizes))"""
    found = states(check(source, "gini-impurity"))
    assert [name for name in found if found[name] == "unmatched"] == ["right impurity"]


def test_the_last_line_is_not_blamed_for_a_step_in_doubt(check):
    source = """import numpy as np
def vae_decoder(z, W_dec, b_dec):
    a = np.zeros((len(z), len(b_dec)))
    for i, k in np.ndindex(z.shape):
        a[i] += z[i, k] * W_dec[k] + b_dec
    return 1 / (1 + np.exp(-a))"""
    text = causes(check(source, "vae-decoder"))
    assert "linear layer" in text and "differs from part of line 6" not in text


def test_a_sum_is_not_blamed_for_a_term_that_is_a_wrong_output(check):
    source = """import numpy as np
def vae_loss(x, reconstruction, mu, log_var):
    rec = x.shape[1] * float(np.mean((x - reconstruction) ** 2))
    kl = x.shape[1] * float(np.mean(mu ** 2 + np.expm1(log_var) - log_var)) / 2
    return {"total_loss": rec + kl, "reconstruction_loss": rec, "kl_loss": kl}"""
    assert states(check(source, "vae-elbo-loss"))["total"] == "downstream"


def test_a_step_that_is_there_on_the_input_shown_is_not_listed_as_missing(changed):
    edit = "np.sum(W1**2) + np.sum(W2**2)", "np.linalg.norm(W1, 2)**2 + np.linalg.norm(W2, 2)**2"
    report = changed("two-layer-net", edit, ("self.reg * W2", "self.reg * W2 / len(y)"))
    [penalty] = [stage for stage in report.stages if stage.name == "penalty"]
    assert report.counterexample.sizes["H"] == 1 and not penalty.is_open


def test_a_line_that_gives_a_later_step_is_not_blamed_for_an_earlier_one(check):
    source = """import numpy as np
def gini_impurity(y_left, y_right):
    sides = [np.array(s) for s in (y_left, y_right) if np.any(s)]
    G = [1 - np.sum((np.unique(s, return_counts=True)[1] / s.size) ** 2) for s in sides]
    return float(np.average(G, weights=[s.size for s in sides])) if sides else 0.0"""
    assert not check(source, "gini-impurity").stages[0].counterpart


def test_a_step_that_is_fused_with_another_is_not_listed_as_missing(check):
    source = """import numpy as np
def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
    both = x @ np.hstack([W_mu, W_logvar]) + np.hstack([b_mu, b_logvar])
    both = both.reshape(len(x), -1, 2)
    return {"mu": both[..., 0], "log_var": both[..., 1]}"""
    text = causes(check(source, "vae-encoder"))
    assert "means differs from part of line 5" in text and "Not found" not in text


def test_a_sign_that_is_free_is_not_listed_as_missing(check):
    source = """import numpy as np
def mean_squared_error(y_pred, y_true):
    return float((np.array(y_true) - np.array(y_pred)).var())"""
    assert "skip it: squared errors" in causes(check(source, "mean-squared-error"))


def test_a_guard_for_constant_targets_is_not_taken_for_their_mean(check):
    source = """import statistics
def r2_score(y_true, y_pred):
    if min(y_true) == max(y_true):
        return float(y_true == y_pred)
    mse = statistics.fmean((t - p) ** 2 for t, p in zip(y_true, y_pred))
    return 1 - mse / statistics.variance(y_true)"""
    assert "differs from part of line 3" not in causes(check(source, "r2-score"))


def test_a_list_that_is_allowed_is_no_fault_beside_one_that_is_empty(check):
    source = """def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
    s = map(lambda s, g: beta * s + (1 - beta) * g**2, s, g)
    return [w - lr * g / (s + eps) ** 0.5 for w, g, s in zip(w, g, s)], list(s)"""
    [finding] = check(source, "rmsprop-optimizer").findings
    assert finding.message.startswith("result[1]: expected the shape")
