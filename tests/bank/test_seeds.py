"""Files whose verdict once hung on the seed, or was simply unfair."""

import pytest

from tests.bank.support import reference_text
from tests.support import edited

SEEDS = ["public", "another"]

VECTORIZED = """
import numpy as np
def leaky_relu(x, alpha=0.01):
    return np.vectorize(lambda v: v if v > 0 else v * alpha)(x)
"""

POWER_ITERATION = """
import numpy as np
def pca_projection(X, k):
    Z = np.array(X) - np.mean(X, axis=0)
    C, W = Z.T @ Z / (len(Z) - 1), []
    for _ in range(k):
        old, new = np.zeros(len(C)), np.ones(len(C)) / len(C) ** 0.5
        while 1 - abs(old @ new) >= 1e-10:
            old, new = new, C @ new / np.linalg.norm(C @ new)
        C = C - new @ C @ new * np.outer(new, new)
        W.append(new)
    return Z @ np.transpose(W)
"""


def reference_with(slug, old, new):
    return edited((old, new), source=reference_text(slug))


def passed_in(report, group):
    return next(each.passed for each in report.groups if each.name == group)


@pytest.mark.parametrize("seed", SEEDS)
def test_power_iteration_may_stop_once_it_has_settled_and_return_an_array(check, seed):
    assert check(POWER_ITERATION, "pca-projection", seed=seed).score == 100


def test_a_component_may_take_its_sign_from_its_sum(check):
    signed = "(directions[:k].T * np.sign(directions[:k].sum(axis=1).round(9)))"
    source = reference_with("pca-projection", "directions[:k].T", signed)
    # This seed's first draw of whole numbers has a component whose entries add up to 0.
    assert check(source, "pca-projection", seed="162").score == 100


@pytest.mark.parametrize("shape", ["(0, 0)", "(0, max_len or 0)"])
def test_an_empty_batch_may_be_padded_to_either_width(check, shape):
    report = check(reference_with("pad-sequences", "(0, 0)", shape), "pad-sequences")
    assert report.accepted and report.score == 100


@pytest.mark.parametrize("seed", SEEDS)
def test_vectorize_fails_every_case_of_whole_numbers(check, seed):
    report = check(VECTORIZED, "leaky-relu", seed=seed)
    assert passed_in(report, "whole numbers") == 0
    assert report.diagnosis.mistake == "integer-result"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tokenizer_without_one_letter_pieces_loses_most_of_the_points(check, seed):
    text = reference_with("bert-wordpiece", "range(1, len", "range(2, len")
    assert check(text, "bert-wordpiece", seed=seed).score < 30


@pytest.mark.parametrize(
    ("slug", "old", "new"),
    [
        ("bert-wordpiece", ".lower()", ".casefold()"),
        ("bert-wordpiece", "len(word) <=", "len(word.encode()) <="),
        ("bert-wordpiece", "len(word) <=", "word in vocab or len(word) <="),
        (
            "bert-wordpiece",
            "text.lower().split()",
            r"__import__('re').findall('[^ \t\n]+', text.lower())",
        ),
        ("softmax", "x.max(axis=-1, keepdims=True)", "x[..., :1]"),
        ("softmax", "x.max(axis=-1, keepdims=True)", "x[..., -1:]"),
        ("softmax", "x.max(axis=-1, keepdims=True)", "np.median(x, axis=-1, keepdims=True)"),
        ("expected-value", "abs(np.sum(p) - 1) > 1e-6", "round(sum(p), 4) != 1"),
        ("expected-value", "abs(np.sum(p) - 1) > 1e-6", "round(sum(p), 6) != 1"),
        ("entropy", "counts / len(y)", "counts[counts > len(y) / 1000] / len(y)"),
        ("two-layer-net", "dscores[rows, y] -= 1", "dscores -= np.eye(y.max() + 1)[y]"),
    ],
)
def test_a_wrong_file_that_chance_could_spare_fails(check, slug, old, new):
    assert check(reference_with(slug, old, new), slug).score < 100


@pytest.mark.parametrize(
    "slug",
    [
        "transformers-multi-head-attention",
        "transformers-encoder-block",
        "vit-encoder-block",
        "vit-full-network",
    ],
)
def test_a_softmax_that_clips_its_scores_fails_sharp_attention(check, slug):
    shifted = "scores - scores.max(axis=-1, keepdims=True)"
    report = check(reference_with(slug, shifted, "scores.clip(-10, 10)"), slug)
    assert passed_in(report, "sharp attention") == 0
