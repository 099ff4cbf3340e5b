"""The losses, metrics, statistics and text problems, against SciPy and scikit-learn."""

from collections import Counter

import numpy as np
import pytest
from scipy import spatial, special, stats
from sklearn import config_context, metrics
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import scale
from sklearn.tree import DecisionTreeClassifier

from tests.bank.support import scored_cases


def huber(y_true, y_pred, delta=1.0):
    return special.huber(delta, np.subtract(y_true, y_pred)).mean()


def precision_and_recall(recommended, relevant, k):
    items = np.union1d(recommended, relevant)
    wanted, shown = np.isin(items, relevant), np.isin(items, recommended[:k])
    return metrics.precision_recall_fscore_support(wanted, shown, average="binary")[:2]


def gini(left, right):
    """From the leaves of a tree whose only feature is the side."""
    if not left + right:
        return 0.0
    sides = [[0]] * len(left) + [[1]] * len(right)
    model = DecisionTreeClassifier().fit(sides, left + right)
    return model.tree_.impurity[model.apply(sides)].mean()


def binomial(n, p, k):
    return {"pmf": stats.binom.pmf(k, n, p), "cdf": stats.binom.cdf(k, n, p)}


def centres(x):
    return {"mean": np.mean(x), "median": np.median(x), "mode": stats.mode(x).mode}


def word_counts(sentences):
    if not any(sentences):
        return {}
    vectorizer = CountVectorizer(analyzer=list)
    counts = vectorizer.fit_transform(sentences).toarray().sum(axis=0)
    return dict(zip(vectorizer.get_feature_names_out(), counts, strict=True))


def bag(tokens, vocab):
    return CountVectorizer(analyzer=list, vocabulary=vocab).transform([tokens]).toarray()[0]


ORACLES = {
    "euclidean-distance": spatial.distance.euclidean,
    "mean-squared-error": metrics.mean_squared_error,
    "huber-loss": huber,
    "r2-score": metrics.r2_score,
    "metrics-f1-micro": lambda *labels: metrics.f1_score(*labels, average="micro"),
    "precision-recall-at-k": precision_and_recall,
    "zscore-standardization": (
        lambda X, axis=0, eps=0: scale(X, axis=axis) * (np.std(X, axis, keepdims=True) > eps)
    ),
    "linear-regression-closed-form": (
        lambda X, y: LinearRegression(fit_intercept=False).fit(X, y).coef_
    ),
    "gini-impurity": gini,
    "binomial-pmf-cdf": binomial,
    "mean-median-mode": centres,
    "covariance-matrix": lambda X: np.atleast_2d(np.cov(X, rowvar=False)),
    "t-test-one-sample": lambda x, mu0: stats.ttest_1samp(x, mu0).statistic,
    "word-count-dict": word_counts,
    "bag-of-words": bag,
}


@pytest.mark.filterwarnings("ignore:Numerical issues were encountered when scaling")
@pytest.mark.parametrize("slug", ORACLES)
def test_every_expected_answer_is_the_librarys(slug, sandbox):
    with config_context(skip_parameter_validation=True):  # it would take most of the time
        for arguments, expected in scored_cases(slug, sandbox):
            assert expected == pytest.approx(ORACLES[slug](*arguments), rel=1e-9, abs=1e-12)


def test_the_tokens_that_stay_are_scikit_learns(sandbox):
    for (tokens, stopwords), expected in scored_cases("remove-stopwords", sandbox):
        vectorizer = CountVectorizer(stop_words=stopwords, lowercase=False, token_pattern=r"[^|]+")
        assert expected == vectorizer.build_analyzer()("|".join(tokens))


class TestStatementsKeepTheirPromises:
    def test_no_mode_is_a_tie(self, sandbox):
        for (x,), _ in scored_cases("mean-median-mode", sandbox):
            counts = list(Counter(x).values())
            assert counts.count(max(counts)) == 1

    def test_no_item_comes_twice_in_a_list(self, sandbox):
        for (*lists, _), _ in scored_cases("precision-recall-at-k", sandbox):
            assert all(len(set(items)) == len(items) for items in lists)
