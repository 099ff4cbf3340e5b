"""The bank's expected answers, against libraries that compute the same things."""

import numpy as np
import pytest
from scipy import optimize, spatial, special, stats
from sklearn.decomposition import PCA
from sklearn.metrics import log_loss
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from tests.bank.support import reference, scored_cases


def cosine(a, b):
    return 1 - spatial.distance.cosine(a, b) if any(a) and any(b) else 0.0


def entropy(labels):
    return stats.entropy(np.bincount(labels), base=2) if labels else 0.0


def cross_entropy(labels, rows):
    return log_loss(labels, rows, labels=range(len(rows[0])))


ORACLES = {
    "sigmoid": special.expit,
    "softmax": lambda x: special.softmax(x, axis=-1),
    "cosine-similarity": cosine,
    "matrix-transpose": np.transpose,
    "entropy": entropy,
    "cross-entropy-loss": cross_entropy,
}


@pytest.mark.parametrize("slug", ORACLES)
def test_every_expected_answer_is_the_librarys(slug, sandbox):
    for arguments, expected in scored_cases(slug, sandbox):
        np.testing.assert_allclose(expected, ORACLES[slug](*arguments), rtol=1e-9, atol=1e-12)


def test_expected_values_are_the_means_of_scipys_distributions(sandbox):
    cases = [case for case in scored_cases("expected-value", sandbox) if case[1] != "ValueError"]
    assert len(cases) > 20
    for (x, p), expected in cases:
        outcomes = stats.rv_discrete(values=(range(len(p)), p))
        assert expected == pytest.approx(outcomes.pmf(range(len(p))) @ x)


def test_projections_are_scikit_learns_up_to_sign(sandbox):
    for (data, k), expected in scored_cases("pca-projection", sandbox):
        theirs = PCA(k, svd_solver="full").fit_transform(data)
        signs = np.sign((theirs * expected).sum(axis=0))
        np.testing.assert_allclose(expected, theirs * signs, atol=1e-8)


def test_adam_steps_are_scikit_learns(sandbox):
    def step(param, grad, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8):
        # It adds its epsilon before the correction, so this is the same one.
        param = np.array(param, float)
        adam = AdamOptimizer([param], lr, beta1, beta2, eps * np.sqrt(1 - beta2**t))
        adam.ms, adam.vs, adam.t = [np.array(m)], [np.array(v)], t - 1
        adam.update_params([param], [np.array(grad)])
        return param, adam.ms[0], adam.vs[0]

    for arguments, expected in scored_cases("adam-step", sandbox):
        np.testing.assert_allclose(expected, step(*arguments), rtol=1e-10, atol=1e-15)


class TestLogisticRegression:
    random = np.random.default_rng(0)
    X = random.normal(size=(60, 3))
    y = (X @ [1, -1, 0.5] + random.logistic(size=60) > 0.5).astype(int)

    def loss(self, theta):
        return log_loss(self.y, special.expit(self.X @ theta[:-1] + theta[-1]))

    def train(self, lr, steps):
        return np.append(*reference("logistic-regression")(self.X, self.y, lr, steps))

    def test_a_step_goes_down_the_slope_of_scikit_learns_loss(self):
        before = self.train(0.3, 4)
        slope = optimize.approx_fprime(before, self.loss)
        np.testing.assert_allclose(self.train(0.3, 5), before - 0.3 * slope, atol=1e-7)

    def test_many_steps_end_at_the_minimum_that_scipy_finds(self):
        best = optimize.minimize(self.loss, np.zeros(4)).x
        np.testing.assert_allclose(self.train(1.0, 2000), best, atol=1e-3)


def test_dropout_drops_a_binomial_count():
    _, pattern = reference("dropout")([1.0] * 20_000, 0.3, np.random.default_rng(0))
    assert stats.binomtest(int((pattern == 0).sum()), 20_000, 0.3).pvalue > 0.01
