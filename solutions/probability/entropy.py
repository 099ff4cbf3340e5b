import numpy as np


def entropy_node(y):
    _, counts = np.unique(y, return_counts=True)
    shares = counts / len(y)
    return float(np.sum(shares * np.log2(1 / shares)))
