import numpy as np


def relu(z):
    return np.maximum(z, 0)


def bottleneck_block(x, W1, W2, W3, Ws):
    x = np.array(x)
    narrowed = relu(x @ W1)
    processed = relu(narrowed @ W2)
    residual = processed @ W3
    shortcut = x if Ws is None else x @ Ws
    return relu(shortcut + residual).tolist()
