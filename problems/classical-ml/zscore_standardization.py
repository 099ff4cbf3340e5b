"""Generators for constant slices, and for features in very different units."""

import numpy as np


def one_constant_slice(rng, sizes, drawn, probe):
    """Its value is a multiple of a half, so that its mean is exact and it centres to 0."""
    X = np.array(drawn["X"])
    slices = X.T if drawn["axis"] == 0 else X
    slices[rng.integers(len(slices))] = rng.integers(1, 10) / 2
    return {"X": X}


def many_scales(rng, sizes, drawn, probe):
    scales = 10.0 ** (rng.permutation(sizes["D"]) % 6 - 1)
    return {"X": (drawn["X"] * scales).round(6)}
