import numpy as np


def dropout(x, p=0.5, rng=None):
    if rng is None:
        rng = np.random
    kept = rng.random(np.shape(x)) >= p
    pattern = kept / (1 - p)
    return x * pattern, pattern
