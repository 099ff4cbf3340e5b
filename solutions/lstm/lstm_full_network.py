import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
    batch_size, steps, _ = X.shape
    h = np.zeros((batch_size, len(b_f)))
    C = np.zeros_like(h)
    states = []
    for t in range(steps):
        u = np.concatenate([h, X[:, t]], axis=1)
        f = sigmoid(u @ W_f.T + b_f)
        i = sigmoid(u @ W_i.T + b_i)
        c_tilde = np.tanh(u @ W_c.T + b_c)
        o = sigmoid(u @ W_o.T + b_o)
        C = f * C + i * c_tilde
        h = o * np.tanh(C)
        states.append(h)
    outputs = np.stack(states, axis=1) @ W_y.T + b_y
    return {"outputs": outputs, "final_hidden_state": h, "final_cell_state": C}
