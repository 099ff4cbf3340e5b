import numpy as np


def gini_impurity(y_left, y_right):
    total = len(y_left) + len(y_right)
    if total == 0:
        return 0.0
    left, right = impurity(y_left), impurity(y_right)
    return float((len(y_left) * left + len(y_right) * right) / total)


def impurity(labels):
    _, counts = np.unique(labels, return_counts=True)
    shares = counts / len(labels)
    return 1 - np.sum(shares**2)
