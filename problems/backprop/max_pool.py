"""Generators of images in which no two pixels are equal, so that every window has one maximum."""


def distinct(rng, sizes, drawn, probe):
    x = _ranks(rng, drawn["x"], probe)
    return {"x": x - x.max() // 2}


def negative(rng, sizes, drawn, probe):
    return {"x": -1 - _ranks(rng, drawn["x"], probe)}


def peak(rng, sizes, drawn, probe):
    """A pixel in the middle wins every window that it lies in."""
    x = _ranks(rng, drawn["x"], probe)
    x[:, :, sizes["H"] // 2, sizes["W"] // 2] += x.size
    return {"x": x}


def _ranks(rng, x, probe):
    return rng.permutation(x.size).reshape(x.shape) * (0.5 if probe else rng.uniform(0.01, 0.1))
