import numpy as np


def feed_forward(x, W1, b1, W2, b2):
    """One position at a time, from the hidden units that are on."""
    out = np.empty_like(x)
    for position in np.ndindex(x.shape[:2]):
        units = b1 + W1.T.dot(x[position])
        on = units > 0
        out[position] = b2 + units[on].dot(W2[on])
    return out
