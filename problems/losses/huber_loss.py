"""A generator for errors on both sides of the threshold."""

import numpy as np


def both_branches(rng, sizes, drawn, probe):
    """One error is within delta, and the next two are past it in opposite directions."""
    sure = rng.choice([-1, 1]) * np.array([rng.choice([0.4, 0.8]), 2, -3])
    in_deltas = np.append(sure, rng.integers(-15, 16, sizes["N"]) / 5)[: sizes["N"]]
    errors = rng.permutation(in_deltas) * drawn.get("delta", 1.0)
    return {"y_pred": (drawn["y_true"] + errors).round(6)}
