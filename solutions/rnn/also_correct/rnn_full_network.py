import numpy as np


def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
    """With a column for each sequence, as textbooks write it."""
    state, scores = h_0.T, []
    for inputs in X.transpose(1, 2, 0):
        state = np.tanh(b_h[:, None] + W_hh.dot(state) + W_xh.dot(inputs))
        scores.append(b_y[:, None] + W_hy.dot(state))
    return {"outputs": np.transpose(scores, (2, 0, 1)), "final_hidden_state": state.T}
