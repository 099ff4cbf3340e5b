import numpy as np


def expected_value_discrete(x, p):
    if len(x) != len(p):
        raise ValueError("x and p must have the same length")
    if abs(np.sum(p) - 1) > 1e-6:
        raise ValueError("p must sum to 1")
    return float(np.sum(np.multiply(x, p)))
