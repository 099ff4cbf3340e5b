import numpy as np


def cross_entropy_loss(y_true, y_pred):
    rows = np.arange(len(y_true))
    right = np.asarray(y_pred)[rows, y_true]
    return float(-np.log(right).mean())
