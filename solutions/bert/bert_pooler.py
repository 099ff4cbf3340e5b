import numpy as np


def bert_pooler(hidden_states, W_pool, b_pool):
    first = hidden_states[:, 0]
    return np.tanh(first @ W_pool + b_pool)
