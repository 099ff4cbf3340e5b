import numpy as np


def feed_forward(x, W1, b1, W2, b2):
    widened = x @ W1 + b1
    hidden = np.maximum(widened, 0)
    return hidden @ W2 + b2
