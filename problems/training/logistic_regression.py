"""Generators of labels and features that depend on each other."""

import numpy as np


def separable(rng, sizes, drawn, probe):
    """A plane divides the classes, so the weights never stop growing."""
    return {"y": (drawn["X"] @ rng.normal(size=sizes["D"]) > 0).astype(int)}


def tiny_gradients(rng, sizes, drawn, probe):
    """With balanced classes and tiny features, training looks finished from the first step."""
    if probe:  # gentle enough that no other mistake blows rounding noise up
        return {"X": [[8e-7], [-8e-7]], "y": [1, 0], "lr": 0.2, "steps": 100}
    y = np.arange(sizes["N"]) % 2
    return {"X": (2 * y[:, None] - 1) * rng.uniform(1e-7, 2e-7, drawn["X"].shape), "y": y}
