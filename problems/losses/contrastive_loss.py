"""A generator for batches that hold each kind of pair, whatever their width."""

import numpy as np


def every_kind(rng, sizes, drawn, probe):
    """An unlike pair within the margin, an alike pair, and an unlike pair beyond the margin."""
    count = sizes["N"]
    labels = np.append([0, 1, 0], drawn["y"])[:count]
    in_margins = np.append([0.4, 0.8, 1.6], rng.uniform(0.2, 2, count))[:count]
    offsets = rng.normal(size=(count, sizes["D"]))
    offsets *= (drawn.get("margin", 1.0) * in_margins / np.linalg.norm(offsets, axis=1))[:, None]
    order = rng.permutation(count)
    b = drawn["a"] + offsets[order]
    return {"b": b.round(1 if probe else 6), "y": labels[order]}
