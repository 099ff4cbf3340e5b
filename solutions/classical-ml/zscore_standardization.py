import numpy as np


def zscore_standardize(X, axis=0, eps=1e-12):
    X = np.asarray(X, dtype=np.float64)
    mean = X.mean(axis=axis, keepdims=True)
    std = X.std(axis=axis, keepdims=True)
    centred = X - mean
    # Dividing by infinity turns a constant slice into zeros.
    return centred / np.where(std > eps, std, np.inf)
