"""The backprop track's expected answers, against libraries and numerical gradients."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from scipy import signal, spatial
from sklearn.metrics import log_loss
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

from tests.bank.support import named_cases


def affine(x, w, b, **_):
    return np.tensordot(x, w.reshape(*x.shape[1:], -1), x.ndim - 1) + b


def batchnorm(x, gamma, beta, eps, **_):
    batch = StandardScaler().fit(x)
    return gamma * (x - batch.mean_) / np.sqrt(batch.var_ + eps) + beta


def convolution(x, w, b, stride, pad, **_):
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    maps = [[signal.correlate(image, one, "valid", "direct")[0] for one in w] for image in padded]
    return np.array(maps)[:, :, ::stride, ::stride] + b[:, None, None]


def windows(x, height, width, stride, **_):
    view = sliding_window_view(x, (height, width), axis=(2, 3))[:, :, ::stride, ::stride]
    return view.reshape(*view.shape[:4], -1)


def max_pool(**inputs):
    return windows(**inputs).max(axis=-1)


def scores(X, W1, b1, W2, b2, **_):
    return (X @ W1 + b1).clip(min=0) @ W2 + b2


def network_loss(y, reg, **inputs):
    weights = np.exp(scores(**inputs))
    probs = weights / weights.sum(axis=1, keepdims=True)
    squares = np.linalg.norm(inputs["W1"]) ** 2 + np.linalg.norm(inputs["W2"]) ** 2
    return log_loss(y, probs, labels=range(probs.shape[1])) + 0.5 * reg * squares


def assert_gradients(function, inputs, upstream, expected, names):
    """Each by a central difference along a random direction, which involves all its elements."""
    for name in names:
        step = 1e-6 * np.random.default_rng(0).normal(size=inputs[name].shape)
        step *= np.maximum(1, 1e-3 * np.abs(inputs[name]))  # or a huge value would absorb it
        up, down = (function(**inputs | {name: inputs[name] + sign * step}) for sign in (1, -1))
        change = np.sum((up - down) * upstream) / 2
        assert np.sum(expected[f"d{name}"] * step) == pytest.approx(change, rel=1e-5, abs=1e-11)


@pytest.mark.parametrize(
    ("slug", "forward", "names"),
    [
        ("affine-layer", affine, ["x", "w", "b"]),
        ("batchnorm", batchnorm, ["x", "gamma", "beta"]),
        ("convolution", convolution, ["x", "w", "b"]),
        ("max-pool", max_pool, ["x"]),
    ],
)
def test_a_layer_has_the_librarys_output_and_its_numerical_gradients(slug, forward, names, sandbox):
    for inputs, expected in named_cases(slug, sandbox):
        np.testing.assert_allclose(expected["out"], forward(**inputs), atol=1e-10)
        assert_gradients(forward, inputs, inputs["dout"], expected, names)


def test_batchnorm_averages_scikit_learns_statistics_and_tests_with_the_stored_ones(sandbox):
    for case, expected in named_cases("batchnorm", sandbox):
        batch, weights = StandardScaler().fit(case["x"]), [case["momentum"], 1 - case["momentum"]]
        for name, new in ("mean", batch.mean_), ("var", batch.var_):
            due = np.average([case[name], new], axis=0, weights=weights)
            np.testing.assert_allclose(expected[f"running_{name}"], due, atol=1e-12)
        batch.mean_, batch.scale_ = case["mean"], np.sqrt(case["var"] + case["eps"])
        due = case["gamma"] * batch.transform(case["x_test"]) + case["beta"]
        np.testing.assert_allclose(expected["test_out"], due, atol=1e-10)


@pytest.mark.filterwarnings("ignore:The number of unique classes")
def test_distances_are_scipys_and_votes_are_scikit_learns(sandbox):
    for case, expected in named_cases("nearest-neighbours", sandbox):
        due = spatial.distance.cdist(case["X_test"], case["X"])
        np.testing.assert_allclose(expected["dists"], due, atol=1e-8)
        for output, k in ("nearest", 1), ("labels", case["k"]):
            theirs = KNeighborsClassifier(k, metric="precomputed")
            theirs.fit(np.zeros((len(case["y"]),) * 2), case["y"])
            np.testing.assert_array_equal(expected[output], theirs.predict(case["given"]))


def test_the_network_has_scikit_learns_loss_and_its_numerical_gradients(sandbox):
    for inputs, expected in named_cases("two-layer-net", sandbox):
        np.testing.assert_allclose(expected["scores"], scores(**inputs), atol=1e-12)
        assert expected["loss"] == pytest.approx(network_loss(**inputs))
        assert_gradients(network_loss, inputs, 1, expected, ["W1", "b1", "W2", "b2"])


class TestStatementsKeepTheirPromises:
    def test_no_pooling_window_holds_a_tie(self, sandbox):
        for inputs, _ in named_cases("max-pool", sandbox):
            assert np.diff(np.sort(windows(**inputs))).all()

    def test_no_row_of_distances_holds_a_tie(self, sandbox):
        for inputs, _ in named_cases("nearest-neighbours", sandbox):
            assert np.diff(np.sort(inputs["given"])).all()

    def test_no_input_of_the_relu_is_near_zero(self, sandbox):
        for inputs, _ in named_cases("two-layer-net", sandbox):
            assert np.abs(inputs["X"] @ inputs["W1"] + inputs["b1"]).min() >= 1e-3
