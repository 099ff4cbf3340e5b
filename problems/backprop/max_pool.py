"""Generators of images in which no two pixels of a window are equal, so that it has one maximum."""

import numpy as np


def distinct(rng, sizes, drawn, probe):
    x = _ranks(rng, drawn["x"], probe)
    return {"x": x - x.max() // 2}


def negative(rng, sizes, drawn, probe):
    return {"x": -1 - _ranks(rng, drawn["x"], probe)}


def far_below_zero(rng, sizes, drawn, probe):
    """Below any large negative number that stands in for minus infinity."""
    return {"x": 1e12 * negative(rng, sizes, drawn, probe)["x"]}


def close_second(rng, sizes, drawn, probe):
    """The first window's two largest values pass for equal in np.isclose, but not in float32."""
    x = negative(rng, sizes, drawn, probe)["x"]
    x[:, :, 0, :2] = rng.permutation([1, 0.9999995])
    return {"x": x}


def peak(rng, sizes, drawn, probe):
    """A pixel in the middle wins every window that it lies in."""
    x = _ranks(rng, drawn["x"], probe)
    x[:, :, sizes["H"] // 2, sizes["W"] // 2] += x.size
    return {"x": x}


def shared_values(rng, sizes, drawn, probe):
    """Windows side by side, in which the maximum of each is the runner-up of the next."""
    x, height, width = np.zeros_like(drawn["x"]), drawn["height"], drawn["width"]
    for n, c, j in np.ndindex(*x.shape[:2], x.shape[3] // width):
        window = rng.permutation(height * width).reshape(height, width)
        x[n, c, :, j * width : (j + 1) * width] = window + j
    return {"x": x}


def _ranks(rng, x, probe):
    return rng.permutation(x.size).reshape(x.shape) * (0.5 if probe else rng.uniform(0.01, 0.1))
