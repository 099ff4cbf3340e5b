import numpy as np


def pad_sequences(sequences, pad_value=0, max_len=None):
    if len(sequences) == 0:
        return np.empty((0, 0), dtype="int64")
    width = max(map(len, sequences)) if max_len is None else max_len
    return np.array([(row + [pad_value] * width)[:width] for row in sequences], dtype="int64")
