"""Slips that are no listed mistake, and that only one unusual group of cases catches."""

import pytest

SLIPS = {
    "cross-entropy-loss": """import numpy as np
def cross_entropy_loss(y_true, y_pred):
    return float(-np.log(np.prod([row[c] for row, c in zip(y_pred, y_true)])) / len(y_true))""",
    "remove-stopwords": """import re
def remove_stopwords(tokens, stopwords):
    return [t for t in tokens if not (stopwords and re.fullmatch("|".join(stopwords), t))]""",
    "linear-regression-closed-form": """import numpy as np
def linear_regression_closed_form(X, y):
    X = np.array(X, float)
    if abs(np.linalg.det(X.T @ X)) < 1e-10:
        raise ValueError("singular")
    return np.linalg.solve(X.T @ X, X.T @ y)""",
    "bert-wordpiece": """def split(word, vocab):
    for n in range(len(word), 0, -1):
        if word[:n] in vocab:
            return [word[:n], *(split("##" + word[n:], vocab) if word[n:] else [])]
    return [None]
def wordpiece_tokenize(text, vocab, unk_token="[UNK]", max_word_length=100):
    words = [split(w, vocab) if len(w) <= max_word_length else [None] for w in text.lower().split()]
    return [piece for each in words for piece in ([unk_token] if None in each else each)]""",
}


@pytest.mark.parametrize("slug", SLIPS)
def test_it_fails_and_loses_only_a_little(check, slug):
    assert 80 < check(SLIPS[slug], slug).score < 100
