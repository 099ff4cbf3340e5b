import numpy as np


def r2_score(y_true, y_pred):
    y_true, y_pred = np.asarray(y_true), np.asarray(y_pred)
    residual = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - y_true.mean()) ** 2)
    if np.all(y_true == y_true[0]):  # rounding can leave `total` just above 0
        return float(residual == 0)
    return float(1 - residual / total)
