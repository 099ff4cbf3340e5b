import numpy as np


def tanh(x):
    x = np.asarray(x, dtype=np.float64)
    # The formula with its top and bottom divided by exp(|x|), so that nothing can overflow.
    decay = np.exp(-2 * np.abs(x))
    return np.sign(x) * (1 - decay) / (1 + decay)
