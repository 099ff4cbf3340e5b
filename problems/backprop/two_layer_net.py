"""Generators that keep every input of the ReLU away from 0, where it has no one slope."""

import numpy as np


def mixed_units(rng, sizes, drawn, probe):
    """For the first sample, the first unit is on and the last is off."""
    b1 = drawn["b1"].copy()
    first = drawn["X"][0] @ drawn["W1"]
    b1[-1] = min(b1[-1], np.floor(-first[-1]) - 1)
    b1[0] = max(b1[0], np.ceil(-first[0]) + 1)
    return _off_the_kink(drawn, b1)


def dead_unit(rng, sizes, drawn, probe):
    """One unit is off for every sample, so only the penalty moves its weights."""
    b1 = drawn["b1"].copy()
    b1[0] = np.floor(-(drawn["X"] @ drawn["W1"])[:, 0].max()) - 1
    return _off_the_kink(drawn, b1)


def _off_the_kink(drawn, b1):
    while (close := np.abs(drawn["X"] @ drawn["W1"] + b1).min(axis=0) < 1e-3).any():
        b1 = (b1 + 0.1 * close).round(8)
    return {"b1": b1}
