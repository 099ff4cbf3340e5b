import numpy as np


def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-8):
    g = np.asarray(g)
    new_s = beta * np.asarray(s) + (1 - beta) * g**2
    step = lr * g / np.sqrt(new_s + eps)
    return np.asarray(w) - step, new_s
