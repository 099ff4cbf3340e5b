import numpy as np


def init_hidden(sequences, units):
    return np.array([[0.0] * units for _ in range(sequences)])
