"""Generators for features so clearly independent that every method finds the same weights."""

import numpy as np

MAX_CONDITION = 30


def independent(rng, sizes, drawn, probe):
    return {"X": _well_conditioned(rng, np.array(drawn["X"]), fixed=0)}


def with_ones(rng, sizes, drawn, probe):
    X = np.array(drawn["X"])
    X[:, 0] = 1
    return {"X": _well_conditioned(rng, X, fixed=1)}


def _well_conditioned(rng, X, fixed):
    """Nudges all but the first `fixed` columns by whole numbers, so that ints stay ints."""
    nudged = X.copy()
    while np.linalg.cond(nudged) > MAX_CONDITION:
        nudged[:, fixed:] = rng.integers(-3, 4, X[:, fixed:].shape)
    return nudged
