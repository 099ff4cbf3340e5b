import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
    u = np.concatenate([h_prev, x_t], axis=-1)
    f = sigmoid(u @ W_f.T + b_f)
    i = sigmoid(u @ W_i.T + b_i)
    c_tilde = np.tanh(u @ W_c.T + b_c)
    o = sigmoid(u @ W_o.T + b_o)

    C_t = f * C_prev + i * c_tilde
    h_t = o * np.tanh(C_t)
    return {"hidden_state": h_t, "cell_state": C_t}
