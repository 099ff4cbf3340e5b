"""Generators for pairs of vectors that are related, or very short."""

import numpy as np


def parallel(rng, sizes, drawn, probe):
    return {"b": np.array(drawn["a"]) * rng.choice([-3, -0.5, 2])}


def very_short(rng, sizes, drawn, probe):
    """Each is 1e-6 to 1e-5 long. Rounding keeps a probe's numbers readable."""
    first = [rng.integers(1, 4), *rng.integers(0, 3, sizes["N"] - 1)]
    second = [rng.integers(1, 4), *rng.integers(1, 3, sizes["N"] - 1)]
    return {"a": np.divide(first, 1e6), "b": np.divide(second, 1e6)}
