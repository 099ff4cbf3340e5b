import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forget_gate(h_prev, x_t, W_f, b_f):
    u = np.concatenate([h_prev, x_t], axis=-1)
    z = u @ W_f.T + b_f
    return sigmoid(z)
