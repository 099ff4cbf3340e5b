import numpy as np


def sigmoid(values):
    return 0.5 * (1 + np.tanh(np.array(values) / 2))
