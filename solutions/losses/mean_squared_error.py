import numpy as np


def mean_squared_error(y_pred, y_true):
    errors = np.asarray(y_pred) - np.asarray(y_true)
    squares = errors**2
    return float(squares.mean())
