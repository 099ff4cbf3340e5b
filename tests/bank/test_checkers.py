"""Where many answers are right, all of them pass and the others don't."""

import itertools

import numpy as np
import pytest
from scipy import stats

from tests.bank.support import author_code, reference

DROPOUT = author_code("dropout")


def objection_to(kept, p):
    x = np.arange(kept.size).reshape(kept.shape) - 3.0
    pattern = kept / (1 - p)
    return DROPOUT["check"]({"x": x.tolist(), "p": p}, (x * pattern, pattern), None)


@pytest.mark.parametrize("total", [1, 7, 100, 1500])
@pytest.mark.parametrize("p", [0.01, 0.2, 0.5, 0.9])
def test_honest_draws_fail_a_statistical_test_less_than_once_in_a_trillion(total, p):
    counts = [n for n in range(total + 1) if DROPOUT["_is_implausible"](np.arange(total) < n, p)]
    assert stats.binom.pmf(counts, total, p).sum() < 1e-12


def test_every_pattern_of_a_few_elements_passes():
    for kept in itertools.product([False, True], repeat=6):
        assert objection_to(np.reshape(kept, (2, 3)), 0.3) is None


@pytest.mark.parametrize(
    "kept",
    [
        np.arange(1200).reshape(30, 40) >= 600,
        np.arange(1200).reshape(30, 40) % 2 == 0,
        np.tile(np.arange(30)[:, None] % 2 == 0, 40),
    ],
    ids=["the first half", "every other element", "whole rows"],
)
def test_the_right_share_dropped_in_a_regular_way_fails(kept):
    assert objection_to(kept, 0.5) == "not-independent"


def test_dropping_nothing_fails():
    assert "0 of 400 elements" in objection_to(np.ones(400, bool), 0.3)


def test_honest_calls_pass_together_even_where_patterns_and_counts_often_agree():
    for size, p in itertools.product([1, 4, 400], [0, 0.01, 0.25]):
        calls = [
            ({"p": p, "rng": np.random.default_rng(seed)}, reference("dropout")([1] * size, p, rng))
            for seed in [0, *range(11)]
            for rng in [np.random.default_rng(seed)]
        ]
        assert DROPOUT["check_calls"](calls) is None


class TestProjection:
    data = np.random.default_rng(0).normal(size=(12, 4)) * [8, 4, 2, 1]
    expected = np.array(reference("pca-projection")(data, 3))

    def objection_to(self, actual):
        check = author_code("pca-projection")["check"]
        return check({"X": self.data, "k": 3}, actual, self.expected)

    def test_each_column_may_have_either_sign(self):
        for signs in itertools.product([1, -1], repeat=3):
            assert self.objection_to(self.expected * signs) is None

    def test_a_single_element_may_not(self):
        actual = self.expected.copy()
        actual[5, 1] *= -1
        assert self.objection_to(actual)

    def test_the_columns_must_be_in_order(self):
        assert self.objection_to(self.expected[:, [0, 2, 1]]) == "not-largest-first"
