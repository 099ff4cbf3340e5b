import numpy as np


def linear_regression_closed_form(features, targets):
    """With X = QR, the normal equations become R w = Qᵀ y, which is triangular."""
    q, r = np.linalg.qr(np.array(features, dtype=float))
    projected = np.dot(targets, q)
    weights = np.zeros(len(r))
    for row in reversed(range(len(r))):
        weights[row] = (projected[row] - r[row] @ weights) / r[row, row]
    return weights
