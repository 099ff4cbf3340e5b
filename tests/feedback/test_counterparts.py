"""A variable that holds a stage on some inputs shows where the code parts from it on others."""

import pytest

from tests.feedback.support import REFERENCE, STAGES, said, write_staged
from tests.support import write_problem

SOFTMAX = """import math
def softmax(x):
    rows = x if isinstance(x[0], list) else [x]
    out, total = [], 0
    for row in rows:
        es = [math.exp(v - max(row)) for v in row]
        for e in es: total += e
        out.append([e / total for e in es])
    return out if rows is x else out[0]"""
REST = "\n    return c**2 / (1 + (c**2).sum())"


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_staged(tmp_path_factory.mktemp("counterparts"))


def parting(report):
    found = [(stage.name, stage.counterpart) for stage in report.stages if stage.counterpart]
    return [(name, each.variable, each.line, each.how) for name, each in found]


def test_the_variable_is_named_with_both_values(check):
    report = check(SOFTMAX, "softmax")
    assert parting(report) == [("row sums", "total", 7, "differs")]
    assert "row sums differs from your total, line 7" in said(report)
    assert "Your total is that on other inputs, but here it is 1, then 2." in said(report)
    assert not next(stage for stage in report.stages if stage.counterpart).variable


def test_a_step_on_the_way_is_not_taken_for_it(check):
    source = """import numpy as np
def iou(box_a, box_b):
    a, b = np.array(box_a), np.array(box_b)
    sides = np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])
    kept = np.maximum(sides, -0.5)
    copy = kept.copy()
    union = np.prod(a[2:] - a[:2]) + np.prod(b[2:] - b[:2]) - copy.prod()
    return float(copy.prod() / union) if union else 0.0"""
    assert [each[1:3] for each in parting(check(source, "iou-bounding-box"))] == [("kept", 5)]


def test_one_small_input_is_too_little_to_go_by(check):
    source = """import numpy as np
def t_test_one_sample(x, mu0):
    return (np.mean(x) - mu0) / np.std(x) / np.sqrt(len(x))"""
    assert not parting(check(source, "t-test-one-sample"))  # one deviation is the root of 2


def test_a_loop_that_ends_early_is_told_apart(check, problem):
    source = """import numpy as np
def double(x):
    c = np.zeros(len(x))
    for i in range(min(len(x), 2)):
        gap = x[i] - x.mean()
        c[i] = gap"""
    report = check(source + REST, problem)
    assert parting(report) == [("centred", "gap", 5, "stops short")]


def test_a_pass_that_repeats_a_value_is_recorded(check, problem):
    source = "def double(x):\n    for k in 1, 2:\n        c = x + 1\n    return c"
    [line] = [each for each in check(source, problem).other_lines if each.line == 3]
    assert len(line.values) == 2 and len(set(line.values)) == 1


def test_a_stage_among_other_values_is_not_missing(check, problem):
    source = """import numpy as np
def double(x):
    both = np.concatenate([x, x]) - np.repeat([x.mean(), 7], len(x))
    return both[len(x):]"""
    assert check(source, problem).stages[0].state == "unknown"


def test_passes_that_only_hold_the_items_between_them_are_not_called_right(check):
    source = """import numpy as np
def affine_forward(x, w, b):
    return x.reshape(len(x), -1) @ w + b, (x, w)
def affine_backward(dout, cache):
    x, w = cache
    for n in range(len(x)):
        dw = np.outer(x[n].flatten(), dout[n])
    return (dout @ w.T).reshape(x.shape), dw + 0, dout.sum(0)"""
    [stage] = [each for each in check(source, "affine-layer").stages if each.counterpart]
    assert (stage.counterpart.line, stage.counterpart.how) == (7, "differs")


def test_a_loop_that_always_ends_early_needs_no_input_that_passes(check, tmp_path):
    source = (
        "def double(x):\n    for v in x:\n        gap = v - x.mean()\n        return x * gap + 1"
    )
    problem = write_staged(tmp_path, dimensions={"N": "3.."})
    assert parting(check(source, problem)) == [("centred", "v - x.mean()", 3, "stops short")]


def test_a_first_item_outside_any_loop_is_not_called_unfinished(check, tmp_path):
    source = "def double(x):\n    gap = x[0] - x.mean()\n    return x * gap + 1"
    assert not parting(check(source, write_staged(tmp_path, dimensions={"N": "3.."})))


def test_the_input_shown_is_one_on_which_the_stage_differs(check, problem):
    report = check("def double(x):\n    c = x - x[:2].mean()\n    return c + 1", problem)
    assert parting(report) == [("centred", "c", 2, "differs")]
    assert report.counterexample.sizes == {"N": 3}


def test_a_stage_that_differs_only_on_a_long_input_says_nothing_of_the_one_shown(check, tmp_path):
    source = "def double(x):\n    c = x - x[:40].mean()\n    return c + 1"
    problem = write_problem(
        tmp_path, REFERENCE, stages=STAGES, examples=[{"input": {"x": [*range(50)]}}]
    )
    text = said(check(source, problem))
    assert (
        "Your c differs from that on another input" in text and "for the input below," not in text
    )


def test_a_running_total_holds_a_stage_each_time_that_it_is_complete(check, problem):
    source = """import numpy as np
def double(x):
    out = []
    for v in x:
        gap = 0.0
        for other in x:
            gap += (v - other) / len(x)
        out.append(abs(gap) + 1)
    return np.array(out)"""
    first = check(source, problem).stages[0]
    assert (first.variable, first.line, first.caveat) == ("gap", 7, "in pieces")


def test_lost_fractions_are_told(check):
    source = """import numpy as np
def huber_loss(y_true, y_pred, delta=1.0):
    e = np.abs(np.subtract(y_true, y_pred))
    L = np.zeros_like(e)
    L[e <= delta] = e[e <= delta] ** 2 / 2
    L[e > delta] = delta * (e[e > delta] - delta / 2)
    return L.mean()"""
    report = check(source, "huber-loss")
    assert "Your L, line 6, is that without its fractions." in said(report)


def test_of_two_variables_with_one_value_the_one_that_chooses_is_named(check):
    source = """import numpy as np
def contrastive_loss(a, b, y, margin=1.0, reduction="mean"):
    distance = np.linalg.norm(np.atleast_2d(a) - np.atleast_2d(b), axis=1)
    alike = distance**2
    unlike = np.clip(margin - distance, 0, None) ** 2
    per_pair = np.where(y == 1, alike, unlike)
    return per_pair.mean() if reduction == "mean" else per_pair.sum()"""
    assert parting(check(source, "contrastive-loss")) == [("losses", "per_pair", 6, "differs")]


def test_earlier_steps_in_doubt_are_given_beside_a_counterpart(check):
    source = """def iou(a, b):
    width = min(a[2], b[2]) - max(a[0], b[0])
    shared = max(0, width) * max(0, min(a[3], b[2]) - max(a[1], b[1]))
    union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared
    return shared / union if union else 0.0"""
    stages = {stage.name: stage for stage in check(source, "iou-bounding-box").stages}
    assert stages["intersection"].is_open and not stages["width of the overlap"].is_open


def test_what_only_starts_with_the_stage_is_not_taken_for_it(check):
    source = """import numpy as np
def compute_gradient_norm_decay(T, W_hh):
    rho = float(np.abs(np.linalg.eigvals(W_hh)).max())
    norms, g = [], 1.0
    for k in range(T):
        g *= rho
        norms.append(g)
    return norms"""
    assert [each[1] for each in parting(check(source, "rnn-vanishing-gradients"))] == ["rho"]
