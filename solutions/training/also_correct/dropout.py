import numpy as np


def dropout(values, p=0.5, rng=None):
    values = np.array(values, dtype=float)
    if p == 0:
        return values, np.ones_like(values)
    mask = np.random.default_rng(rng).binomial(1, 1 - p, values.shape)
    return np.where(mask, values / (1 - p), 0), mask * (1 - p) ** -1
