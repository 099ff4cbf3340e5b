"""Generators for samples of a chosen rank, which `...` alone leaves to chance."""

import math


def vectors(rng, sizes, drawn, probe):
    return _samples(rng, sizes, [sizes["features"]], probe)


def images(rng, sizes, drawn, probe):
    return _samples(rng, sizes, [sizes["channels"], sizes["height"], sizes["width"]], probe)


def _samples(rng, sizes, shape, probe):
    x = rng.normal(0, 2, (sizes["N"], *shape))
    w = rng.normal(0, 2, (math.prod(shape), sizes["M"]))
    return {"x": x.round() + 0.5, "w": w.round() + 0.5} if probe else {"x": x, "w": w}
