import numpy as np


def bottleneck_block(x, W1, W2, W3, Ws=None):
    """A missing projection is the identity matrix, and the result is a rounded array."""
    out = x
    for weights in W1, W2:
        out = np.dot(out, weights)
        out[out < 0] = 0
    out = np.dot(out, W3) + np.dot(x, Ws or np.eye(len(W1)))
    return np.round(out * (out > 0), 4)
