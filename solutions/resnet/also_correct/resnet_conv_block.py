import numpy as np


def conv_block(x, W1, W2, Ws):
    """Both paths end in one product, and the result is a rounded array."""
    both = np.hstack([np.dot(x, W1).clip(min=0), x])
    return both.dot(np.vstack([W2, Ws])).clip(min=0).round(4)
