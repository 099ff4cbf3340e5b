"""Generators for constant slices, and for features in very different units."""

import numpy as np


def one_constant_slice(rng, sizes, drawn, probe):
    """Its value is a multiple of a half, so that its mean is exact and it centres to 0."""
    X = np.array(drawn["X"])
    slices = X.T if drawn["axis"] == 0 else X
    slices[rng.integers(len(slices))] = rng.integers(1, 10) / 2
    return {"X": X}


def constant_tenths(rng, sizes, drawn, probe):
    """The mean of three 0.1s isn't exactly 0.1."""
    return {"X": [[float(other), 0.1] for other in rng.permutation(20)[:3]]}


def tiny(rng, sizes, drawn, probe):
    """Whole multiples of one small unit, and no two alike."""
    shape = np.shape(drawn["X"])
    return {"X": (rng.permutation(np.prod(shape)).reshape(shape) * 1e-14).round(14)}


def many_scales(rng, sizes, drawn, probe):
    scales = 10.0 ** (rng.permutation(sizes["D"]) % 6 - 1)
    return {"X": (drawn["X"] * scales).round(6)}


def within_eps(rng, sizes, drawn, probe):
    """The spread is above the default eps, but so far below 0.01 that adding that gives 0 too."""
    return {"X": (tiny(rng, sizes, drawn, probe)["X"] * 1e4).round(10)}
