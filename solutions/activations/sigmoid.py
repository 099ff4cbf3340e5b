import numpy as np


def sigmoid(x):
    x = np.asarray(x, dtype=np.float64)
    small = np.exp(-np.abs(x))  # at most 1, so it can't overflow
    return np.where(x >= 0, 1, small) / (1 + small)
