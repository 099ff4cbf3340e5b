import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
    u = np.concatenate([h_prev, x_t], axis=-1)
    gate = sigmoid(u @ W_i.T + b_i)
    candidate = np.tanh(u @ W_c.T + b_c)
    return {"input_gate": gate, "candidate_state": candidate}
