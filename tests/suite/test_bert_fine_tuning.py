"""The reference and the cases, checked against things that don't come from the reference."""

import runpy

import numpy as np
import pytest
import yaml
from scipy.special import logsumexp

from judge.sandbox.child.conversion import ArgumentReader
from judge.suite.cache import load_suite
from tests.support import BERT, ROOT

step = runpy.run_path(ROOT / "solutions/bert/bert_fine_tuning.py")["bert_fine_tuning_step"]


def loss(H, y, W, b):
    logits = H[:, 0] @ W + b
    return np.mean(logsumexp(logits, axis=1) - logits[np.arange(len(y)), y])


def test_the_reference_reproduces_the_examples():
    examples = yaml.safe_load(BERT.read_text())["examples"]
    assert [example["output"]["loss"] for example in examples] == [0.475252, 1.031599, 0.693147]
    for example in examples:
        result = step(*map(np.array, example["input"].values()))
        for key, stated in example["output"].items():
            np.testing.assert_allclose(result[key], stated, rtol=0, atol=5e-7)


@pytest.mark.parametrize("seed", range(5))
def test_the_step_follows_finite_differences(seed):
    rng = np.random.default_rng(seed)
    H, y = rng.normal(size=(5, 2, 3)), rng.integers(4, size=5)
    W, b = rng.normal(size=(3, 4)), rng.normal(size=4)
    result = step(H, y, W, b, 0.3)
    for parameter, key in (W, "new_classifier_W"), (b, "new_classifier_b"):
        for index in np.ndindex(parameter.shape):
            value, losses = parameter[index], []
            for nudge in 1e-6, -1e-6, 0:
                parameter[index] = value + nudge
                losses.append(loss(H, y, W, b))
            slope = (losses[0] - losses[1]) / 2e-6
            assert result[key][index] == pytest.approx(value - 0.3 * slope, abs=1e-8)


@pytest.mark.parametrize("scale", [1e3, 1e30, 1e300])
def test_the_reference_is_stable_for_any_logits(scale):
    H, y = np.array([[[1.0]], [[-1.0]]]), np.array([1, 1])
    W, b = np.array([[scale, -scale]]), np.zeros(2)
    result = step(H, y, W, b, 0.1)
    assert result["loss"] == pytest.approx(scale)
    np.testing.assert_allclose(result["new_classifier_b"], [-0.05, 0.05])


@pytest.mark.parametrize("seed", ["public", "another"])
def test_the_scored_cases_cover_the_hard_spots_and_keep_gaps_under_600(sandbox, seed):
    suite = load_suite(BERT, seed, sandbox)
    cases = [case for group in suite.groups if group.weight for case in group.cases]
    readers = [ArgumentReader(case.arguments) for case in cases]
    inputs = [[reader.read() for _ in range(4)] for reader in readers]
    logits = [H[:, 0] @ W + b for H, _, W, b in inputs]
    assert max(np.ptp(rows, axis=1).max() for rows in logits) < 600
    assert any(rows.max() > 710 for rows in logits)
    assert any(np.ptp(rows.max(axis=1)) > 746 for rows in logits)
    assert any(case.expected["loss"] > 10 for case in cases)
    assert any(len(set(y)) < min(len(y), len(b)) for _, y, _, b in inputs)
    assert any(len(set(case.sizes.values())) == 4 for case in cases)
    assert all(any(case.sizes[name] == 1 for case in cases) for name in "BSDC")
    assert any(case.sizes["B"] >= 64 for case in cases)
    assert any(case.sizes["D"] == 768 for case in cases)
