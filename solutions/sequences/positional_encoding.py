import numpy as np


def positional_encoding(seq_len, d_model, base=10000.0):
    positions = np.arange(seq_len)[:, None]
    columns = np.arange(d_model)
    pairs = columns // 2
    angles = positions / base ** (2 * pairs / d_model)
    return np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))
