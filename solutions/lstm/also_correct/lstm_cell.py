import numpy as np


def lstm_cell(x, h, C, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
    """With the four layers fused into one product, as libraries do."""
    sums = np.hstack([h, x]).dot(np.vstack([W_f, W_i, W_o, W_c]).T) + np.r_[b_f, b_i, b_o, b_c]
    *gates, candidate = np.split(sums, 4, axis=-1)
    keep, write, show = (1 + np.tanh(np.array(gates) / 2)) / 2
    C *= keep
    C += write * np.tanh(candidate)
    return {"cell_state": C, "hidden_state": show * np.tanh(C)}
