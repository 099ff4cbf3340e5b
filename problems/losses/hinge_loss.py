"""A generator for batches that hold each kind of sample."""

import numpy as np


def every_kind(rng, sizes, drawn, probe):
    """One sample is right but short of the margin, one is beyond it, and one is wrong."""
    labels = np.array(drawn["y_true"])
    labels[1:2] = -labels[0]
    sure = np.array([0.4, 2.0, -1.0])[: sizes["N"]] * drawn.get("margin", 1.0)
    scores = np.array(drawn["y_score"])
    scores[:3] = (labels[:3] * sure).round(6)
    order = rng.permutation(sizes["N"])
    return {"y_true": labels[order], "y_score": scores[order]}
