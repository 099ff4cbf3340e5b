"""Repeated updates must reach the values that SciPy finds in one solve."""

import numpy as np
from scipy import linalg, optimize

from tests.bank.support import reference


def test_td_updates_around_a_cycle_reach_its_true_values():
    update, rewards, gamma = reference("td-value-update"), [1.0, -2.0, 4.0], 0.8
    values = [0.0] * 3
    for s in [0, 1, 2] * 300:
        values = update(values, s, rewards[s], (s + 1) % 3, 0.5, gamma)
    moves = np.roll(np.eye(3), 1, axis=1)
    np.testing.assert_allclose(values, linalg.solve(np.eye(3) - gamma * moves, rewards))


def test_value_iteration_reaches_the_optimum_of_the_linear_program():
    step, rng, gamma = reference("value-iteration-step"), np.random.default_rng(0), 0.8
    transitions, rewards = rng.dirichlet([0.5] * 5, (5, 3)), rng.normal(size=(5, 3))
    values = [0.0] * 5
    for _ in range(150):
        values = step(values, transitions.tolist(), rewards.tolist(), gamma)
    # The lowest values that no action improves on.
    gains = (gamma * transitions - np.eye(5)[:, None]).reshape(-1, 5)
    optimum = optimize.linprog(np.ones(5), gains, -rewards.ravel(), bounds=(None, None))
    np.testing.assert_allclose(values, optimum.x)
