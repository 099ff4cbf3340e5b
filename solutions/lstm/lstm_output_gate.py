import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def output_gate(h_prev, x_t, C_t, W_o, b_o):
    u = np.concatenate([h_prev, x_t], axis=-1)
    gate = sigmoid(u @ W_o.T + b_o)
    return {"output_gate": gate, "hidden_state": gate * np.tanh(C_t)}
