import numpy as np


def euclidean_distance(x, y):
    differences = np.asarray(x) - np.asarray(y)
    squared_distance = np.sum(differences**2)
    return float(np.sqrt(squared_distance))
