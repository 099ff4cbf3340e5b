import numpy as np


def identity_block(x, W1, W2):
    x, W1, W2 = map(np.array, (x, W1, W2))
    hidden = np.maximum(x @ W1.T, 0)
    residual = hidden @ W2.T
    return np.maximum(x + residual, 0).tolist()
