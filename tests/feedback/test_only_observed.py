"""A report claims what the results show, and no more about the code."""

import pytest

from judge.report.layout import plain_text
from tests.feedback.test_nothing_false import PADDING
from tests.support import write_problem


@pytest.fixture
def said(check):
    def said(source, problem):
        return " ".join(plain_text(check(f"import numpy as np\n{source}", problem)).split())

    return said


def test_a_cause_is_true_of_other_code_that_behaves_like_it(said):
    source = PADDING.replace("EMPTY", "np.zeros((0, 0), int)").replace(
        "(seq + [pad_value] * width)[:width]", "(seq + [pad_value] * width)[: width or None]"
    )
    text = said(source, "pad-sequences")
    assert "With a max_len of 0 the rows aren't empty" in text and "is None" not in text


def test_one_of_two_causes_does_not_deny_the_other(said):
    source = """def leaky_relu(x, alpha=0.1):
    x = np.array(x)
    return np.where(x < 0, alpha * x, x).astype(x.dtype)"""
    text = said(source, "leaky-relu")
    assert text.count("Likely cause") == 2 and "only when" not in text


def test_a_branch_that_passes_on_a_wrong_value_is_not_blamed(said):
    source = """def softmax(x):
    x = np.array(x, float)
    e = np.exp(x - x.max(-1, keepdims=True)) + 1
    if x.ndim == 1:
        return e / 3
    return e / 3"""
    text = said(source, "softmax")
    assert "Smallest failing input C=1" in text and "early" not in text


def test_a_match_does_not_clear_its_line(said):
    source = """def cross_entropy_loss(y_true, y_pred):
    losses = [np.log(row[label]) for label, row in zip(y_true, y_pred)]
    return float(sum(losses)) / 7"""
    text = said(source, "cross-entropy-loss")
    assert "not all that their lines do" in text and "are right" not in text


def test_a_wrongly_nested_result_is_no_match(check, tmp_path):
    problem = write_problem(
        tmp_path,
        "def double(x):\n    twice = 2 * x\n    return twice.tolist()",
        stages={"twice": {}},
        returns="list[float, N]",
        examples=[{"input": {"x": [1, 2.5, 7]}}],
    )
    report = check("def double(x):\n    y = [[2 * v] for v in x.tolist()]\n    return y", problem)
    assert [stage.state for stage in report.stages] == ["unknown"]


def test_a_wrong_shape_is_not_blamed_on_a_stage(said):
    source = PADDING.replace("EMPTY", "np.zeros((0, 0), int)")
    text = said(source.replace("max(map(len, seqs))", "len(max(seqs))"), "pad-sequences")
    assert "Wrong format" in text and "How far it gets" not in text


def test_a_backward_pass_is_not_blamed_after_a_wrong_forward_pass(check):
    source = """import numpy as np
def conv_forward_naive(x, w, b, conv_param):
    pad, stride = conv_param["pad"], conv_param["stride"]
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, w.shape[2:], (2, 3))
    windows = 3 * windows[:, :, ::stride, ::stride]
    return np.einsum("ncijhw,fchw->nfij", windows, w) + b[:, None, None], (x, windows)
def conv_backward_naive(dout, cache):
    return cache[0], np.einsum("nfij,ncijhw->fchw", dout, cache[1]), dout.sum((0, 2, 3))"""
    states = {stage.name: stage.state for stage in check(source, "convolution").stages}
    assert states["gradient of the filters"] == "downstream"


def test_a_stage_is_also_tried_on_another_kind_of_input(check):
    source = """def wordpiece_tokenize(text, vocab, unk_token="[UNK]", max_word_length=100):
    def pieces(word, prefix=""):
        for end in range(len(word), 0, -1):
            if prefix + word[:end] in vocab:
                return [prefix + word[:end], *pieces(word[end:], "##")]
        return [None] if word else []
    words = text.lower().split(" ")
    split = [pieces(word) if len(word) <= max_word_length else [unk_token] for word in words]
    return [piece for each in split for piece in (["[UNK]"] if None in each else each)]"""
    assert check(source, "bert-wordpiece").stages[0].state == "unmatched"


def test_a_cause_gives_no_order_that_the_code_has_obeyed(said):
    source = """def affine_forward(x, w, b):
    x = x.reshape(len(x), -1)
    return x @ w + b, (x, w)
def affine_backward(dout, cache):
    x, w = cache
    return (dout @ w.T).reshape(x.shape), x.T @ dout, dout.sum(0)"""
    text = said(source, "affine-layer")
    assert "the x that the forward pass was given" in text and "goes by your results" in text


def test_what_rounding_leaves_of_zero_is_no_factor(check, tmp_path):
    report = check("def double(x):\n    return x * 1e-17", write_problem(tmp_path))
    assert not any("multiplied" in clue for clue in report.explanations)
