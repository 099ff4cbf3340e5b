"""A report claims what the results show, and no more about the code."""

import pytest

from tests.feedback.support import PADDING, said
from tests.support import write_problem


@pytest.fixture
def text_for(check):
    return lambda source, problem: said(check(f"import numpy as np\n{source}", problem))


def test_a_cause_is_true_of_other_code_that_behaves_like_it(text_for):
    source = PADDING.replace("EMPTY", "np.zeros((0, 0), int)").replace(
        "(seq + [pad_value] * width)[:width]", "(seq + [pad_value] * width)[: width or None]"
    )
    text = text_for(source, "pad-sequences")
    assert "With a max_len of 0 the rows aren't empty" in text and "is None" not in text


def test_one_of_two_causes_does_not_deny_the_other(text_for):
    source = """def leaky_relu(x, alpha=0.1):
    x = np.array(x)
    return np.where(x < 0, alpha * x, x).astype(x.dtype)"""
    text = text_for(source, "leaky-relu")
    assert text.count("Likely cause") == 2 and "only when" not in text


def test_a_branch_that_passes_on_a_wrong_value_is_not_blamed(text_for):
    source = """def softmax(x):
    x = np.array(x, float)
    e = np.exp(x - x.max(-1, keepdims=True)) + 1
    if x.ndim == 1:
        return e / 3
    return e / 3"""
    text = text_for(source, "softmax")
    assert "Smallest failing input C=1" in text and "early" not in text


def test_a_match_does_not_clear_its_line(text_for):
    source = """def cross_entropy_loss(y_true, y_pred):
    losses = [np.log(row[label]) for label, row in zip(y_true, y_pred)]
    return float(sum(losses)) / 7"""
    text = text_for(source, "cross-entropy-loss")
    assert "may still be at fault" in text and "are right" not in text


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


def test_a_wrong_shape_is_not_blamed_on_a_stage(text_for):
    source = PADDING.replace("EMPTY", "np.zeros((0, 0), int)")
    text = text_for(source.replace("max(map(len, seqs))", "len(max(seqs))"), "pad-sequences")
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


def test_a_cause_gives_no_order_that_the_code_has_obeyed(text_for):
    source = """def affine_forward(x, w, b):
    x = x.reshape(len(x), -1)
    return x @ w + b, (x, w)
def affine_backward(dout, cache):
    x, w = cache
    return (dout @ w.T).reshape(x.shape), x.T @ dout, dout.sum(0)"""
    text = text_for(source, "affine-layer")
    assert "the x that the forward pass was given" in text and "goes by your results" in text


def test_what_rounding_leaves_of_zero_is_no_factor(check, tmp_path):
    report = check("def double(x):\n    return x * 1e-17", write_problem(tmp_path))
    assert not any("multiplied" in clue for clue in report.explanations)


def test_a_constant_is_not_taken_for_two_mistakes_that_each_give_it_once(check, tmp_path):
    def zero_for(own, other, factor):
        return f"0 * x if x[0] == {own} else 2 * x if x[0] == {other} else {factor} * x"

    mistakes = [
        {"name": name, "replace": ["2 * x", new], "message": "."}
        for name, new in [("one", zero_for(1, 2, 3)), ("other", zero_for(2, 1, 7))]
    ]
    hidden = [{"group": f"{n}s", "count": 1, "draw": {"x": {"choice": [n]}}} for n in range(1, 7)]
    hidden = [group | {"sizes": {"N": 2}} for group in hidden]
    problem = write_problem(tmp_path, mistakes=mistakes, hidden=hidden)
    assert check("def double(x): return 0 * x", problem).diagnosis is None


def test_an_axis_is_named_only_if_it_changes_with_the_dimension(check):
    source = """import numpy as np
def dot_product(x, y):
    pair = np.ones(2)
    return float(np.dot(x, y) + (pair[2] if len(x) == 2 else 0))"""
    [crash] = [each for each in check(source, "dot-product").findings if each.traceback]
    assert "pair (2,) float64" in crash.shapes


def test_axes_of_length_one_are_not_blamed_for_a_lost_axis(text_for):
    text = text_for("def relu(x): return np.max(np.asarray(x, float), 0)", "relu-activation")
    assert "Wrong format" in text and "length 1" not in text


def test_a_column_for_a_list_is_described_as_it_is_and_not_as_accepted(text_for):
    source = """def linear_regression_closed_form(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0].reshape(-1, 1)"""
    text = text_for(source, "linear-regression-closed-form")
    assert "array of shape (2, 1)" in text and "is accepted" not in text


ALIASED = """def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
    mu = x @ W_mu + b_mu
    log_var = x @ W_logvar + b_logvar
    z = mu
    z += 3 * np.exp(log_var / 2) * epsilon
    out = 1 / (1 + np.exp(-(z @ W_dec + b_dec)))
    return {"reconstruction": out, "mu": mu, "log_var": log_var, "z": z}"""


def test_a_match_that_changes_through_another_name_says_so(text_for):
    text = text_for(ALIASED, "vae-full-network")
    assert "your mu, line 3, changed later" in text and "has a second name" in text


@pytest.mark.parametrize("line", ["mu += 1", "mu[0] = 7", "_ = np.add(mu, 1, out=mu)"])
def test_a_change_by_its_own_name_is_no_surprise(text_for, line):
    text = text_for(ALIASED.replace("z = mu", f"z = mu.copy()\n    {line}"), "vae-full-network")
    assert "your mu" in text and "changed later" not in text


def test_a_stage_that_a_loop_computes_in_another_order_is_not_missing(text_for):
    source = """def norm(x, gamma, beta):
    return (x - x.mean(2, keepdims=True)) / np.sqrt(x.var(2, keepdims=True) + 1e-6) * gamma + beta
def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
    heads = []
    for q, k, v in zip(*(np.split(x @ W, num_heads, 2) for W in (W_q, W_k, W_v))):
        e = np.exp(q @ k.swapaxes(1, 2) / np.sqrt(q.shape[2]))
        weights = e / e.sum(2, keepdims=True)
        heads.append(weights @ v)
    y = norm(x + np.concatenate(heads, 2), gamma1, beta1)
    return norm(y + np.maximum(0, y @ W1 + b1) @ W2 + b2, gamma2, beta2)"""
    text = text_for(source, "transformers-encoder-block")
    assert "attention weights none" not in text and "times W_o" in text


def test_a_stage_that_repeats_a_value_is_not_missing(text_for):
    source = """def create_nsp_pairs(documents, pair_specs):
    out, pair = [], {}
    for s in pair_specs:
        pair["sentence_a"] = documents[s["doc_a"]][s["sent_a"]]
        pair["sentence_b"] = documents[s["doc_b"]][s["sent_b"]]
        pair["is_next"] = 1 if s["doc_a"] == s["doc_b"] and s["sent_b"] - s["sent_a"] == 1 else 0
        out.insert(0, dict(pair))
    return out"""
    text = text_for(source, "bert-nsp")
    assert "first sentences your" in text and "none of your variables" not in text


def test_a_fault_spoils_what_follows_an_optional_stage(check):
    source = """import numpy as np
def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
    h = np.ones((len(X), len(b_f)))
    outputs = np.ones((*X.shape[:2], len(b_y)))
    return {"outputs": outputs, "final_hidden_state": h, "final_cell_state": h}"""
    assert check(source, "lstm-full-network").stages[-1].state == "downstream"


def test_a_result_is_not_shown_in_a_shape_that_it_lacks(text_for):
    text = text_for("def relu(x):\n    return np.max(np.array(x, float), 0)", "relu-activation")
    assert "got a float64 array of shape (2,)" in text
    assert "result[0, 0] expected 0 got -100" in text


def test_a_line_that_overwrites_each_piece_is_not_cleared(text_for):
    source = """def mean_squared_error(y_pred, y_true):
    for p, y in zip(y_pred, y_true):
        total = (p - y) ** 2
    return total"""
    text = text_for(source, "mean-squared-error")
    assert "your total, line 4, in pieces" in text and "line 4 total = " in text


FOLDED = {
    "cosine-similarity": "cosine_similarity(a, b): "
    "return 0.1 + np.dot(a, b) / np.sqrt(np.dot(a, a) * np.dot(b, b))",
    "euclidean-distance": "euclidean_distance(x, y): "
    "return 0.1 + np.linalg.norm(np.subtract(x, y))",
    "mean-squared-error": "mean_squared_error(p, y): "
    "e = np.subtract(p, y); return 0.1 + e @ e / len(e)",
    "r2-score": "r2_score(y, p): "
    "return 0.1 - np.mean(np.subtract(y, p) ** 2) / np.mean((y - np.mean(y)) ** 2)",
    "t-test-one-sample": "t_test_one_sample(x, mu0): "
    "return 0.1 + (np.mean(x) - mu0) * np.sqrt(len(x) / np.var(x, ddof=1))",
}


@pytest.mark.parametrize("problem", FOLDED)
def test_a_step_that_is_folded_into_a_later_one_is_not_missing(text_for, problem):
    text = text_for(f"def {FOLDED[problem]}", problem)
    assert "expected" in text and "none of your variables" not in text


def test_a_fault_on_no_sentences_has_an_input(text_for):
    source = """from collections import Counter
def word_count_dict(sentences):
    return sum(map(Counter, sentences[1:]), Counter(sentences[0]))"""
    assert "sentences = [] " in text_for(source, "word-count-dict")


def test_a_factorial_that_overflows_has_an_input(text_for):
    source = """def binomial_pmf_cdf(n, p, k):
    f = [np.prod(np.arange(1, m + 1)) for m in range(n + 1)]
    terms = [f[n] / f[i] / f[n - i] * p**i * (1 - p) ** (n - i) for i in range(k + 1)]
    return {"pmf": terms[-1], "cdf": sum(terms)}"""
    assert "n = 92" in text_for(source, "binomial-pmf-cdf")


def test_a_constant_is_no_match_for_what_its_name_holds_on_another_line(text_for):
    source = """def gini(labels):
    g = 1.0
    for c in labels:
        g -= (labels.count(c) / len(labels)) ** 3
    return g
def gini_impurity(left, right):
    return (len(left) * gini(left) + len(right) * gini(right)) / (len(left + right) or 1)"""
    text = text_for(source, "gini-impurity")
    assert "line 5 g = " in text and "your g, line 3" not in text


def test_a_change_in_place_that_does_no_harm_is_not_told(text_for):
    source = """def normalise(z, scale, shift):
    z -= z.mean(axis=0)
    z /= np.sqrt((z**2).mean(axis=0) + 1e-5)
    return z * scale + shift
def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
    x = np.array(x, dtype=float)
    if mode == "post":
        h = normalise(x @ W1, gamma1, beta1).clip(0)
        y = (x + normalise(h @ W2, gamma2, beta2)).clip(0)
    else:
        h = normalise(x, gamma1, beta1).clip(0) @ W1
        y = x - normalise(h, gamma2, beta2).clip(0) @ W2
    return dict(output=y, mode=mode)"""
    text = text_for(source, "resnet-batch-norm")
    assert "your h, line 12" in text and "changed later" not in text


def test_long_expressions_that_start_alike_are_kept_apart(check):
    long = "np.dot(np.asarray(y_true, dtype=np.float64), np.asarray(y_score, dtype=np.float64))"
    source = "import numpy as np\ndef hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):\n"
    report = check(f"{source}    return {long} * 3 + 50", "hinge-loss")
    assert [len(line.values) for line in report.other_lines] == [1]


def test_an_output_with_an_item_of_the_wrong_type_is_not_called_right(check, tmp_path):
    problem = write_problem(
        tmp_path,
        "def double(x):\n    return {'twice': 2 * x, 'ids': [1, 2], 'size': len(x)}",
        returns={"twice": "float64[N]", "ids": "list[int, 2]", "size": "int"},
        examples=[{"input": {"x": [1, 2.5]}}],
    )
    source = "def double(x):\n    return {'twice': x + 9, 'ids': [1, 'b'], 'size': len(x)}"
    assert any(", size is right" in clue for clue in check(source, problem).explanations)


def test_a_tuple_around_the_result_is_not_put_down_to_an_axis(text_for):
    text = text_for(
        "def update_cell_state(C, f, i, c):\n    return f * C + i * c,", "lstm-cell-state"
    )
    assert "The tuple has one item" in text and "axes of length 1" not in text


def test_what_holds_only_at_a_size_of_two_is_no_match(check):
    source = """import numpy as np
def t_test_one_sample(x, mu0):
    return (np.mean(x) - mu0) / np.std(x) / np.sqrt(len(x))"""
    stages = check(source, "t-test-one-sample").stages
    assert [stage.name for stage in stages if stage.variable] == ["mean", "gap"]


def test_a_fault_that_needs_a_longer_list_has_an_input(check):
    source = """import math
def entropy_node(y):
    shares = [y[:12].count(c) / len(y[:12]) for c in set(y[:12])]
    return 0.0 - sum(p * math.log2(p) for p in shares)"""
    report = check(source, "entropy")
    assert not report.accepted and report.counterexample


def test_a_second_failing_input_is_recorded_before_a_second_passing_one(check):
    source = """import numpy as np
def norm(x):
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)
def encoder(x, n, w):
    t, parts = norm(x), []
    for q, k, v in zip(*[np.split(t @ w[name], n, axis=2) for name in ["Wq", "Wk", "Wv"]]):
        e = np.exp(q @ k.transpose(0, 2, 1) / np.sqrt(q.shape[2]))
        parts.append((e / e.sum(2, keepdims=True)) @ v)
    y = x + np.concatenate(parts, axis=2) @ w["Wo"]
    u = norm(y) @ w["W1"]
    return y + (0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u**3)))) @ w["W2"]
def vit_forward(image, P, heads, W_patch, patch_bias, cls_token, pos_embed, weights, W_head):
    B, H, W, C = image.shape
    x = image[:, : H // P * P, : W // P * P].reshape(B, -1, P * P * C) @ W_patch + patch_bias
    x = np.concatenate([np.tile(cls_token, (B, 1, 1)), x + pos_embed[:, 1:]], axis=1)
    for w in weights:
        x = encoder(x, heads, w)
    return norm(x[:, 0]) @ W_head"""
    # With two features, a layer norm keeps only their order, and so hides the missing position.
    states = {stage.name: stage.state for stage in check(source, "vit-full-network").stages}
    assert states["first attention weights"] != "matched"
