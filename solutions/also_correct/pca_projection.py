import numpy as np


def pca_projection(data, k):
    """Power iteration, taking each component out of the covariance once it is found."""
    data = np.array(data, dtype=float)
    data -= data.mean(axis=0)
    covariance = data.T @ data / (len(data) - 1)
    components = []
    for _ in range(k):
        vector = np.cos(np.arange(1, len(covariance) + 1))
        for _ in range(60):
            vector = covariance @ vector
            vector /= np.linalg.norm(vector)
        covariance -= (vector @ covariance @ vector) * np.outer(vector, vector)
        components.append(vector)
    return [[float(row @ component) for component in components] for row in data]
