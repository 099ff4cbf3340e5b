import numpy as np


def softmax(scores):
    if isinstance(scores[0], list):
        return np.array([softmax(row) for row in scores])
    return np.exp(np.array(scores) - np.logaddexp.reduce(np.array(scores, dtype=float)))
