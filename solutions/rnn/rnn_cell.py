import numpy as np


def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
    from_input = x_t @ W_xh.T
    from_state = h_prev @ W_hh.T
    return np.tanh(from_input + from_state + b_h)
