import numpy as np


def linear_regression_closed_form(X, y):
    X, y = np.asarray(X), np.asarray(y)
    gram = X.T @ X
    moments = X.T @ y
    return np.linalg.solve(gram, moments).tolist()
