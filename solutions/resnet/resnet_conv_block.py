import numpy as np


def conv_block(x, W1, W2, Ws):
    x, W1, W2, Ws = map(np.array, (x, W1, W2, Ws))
    hidden = np.maximum(x @ W1, 0)
    residual = hidden @ W2
    shortcut = x @ Ws
    return np.maximum(shortcut + residual, 0).tolist()
