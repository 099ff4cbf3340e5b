import numpy as np


def relu(x):
    x = np.asarray(x, dtype=np.float64)
    return np.maximum(x, 0)
