import numpy as np


def pca_projection(data, k):
    """Power iteration, taking each component out of the covariance once it is found."""
    data = np.array(data, dtype=float)
    data -= data.mean(axis=0)
    covariance = data.T @ data / (len(data) - 1)
    components = []
    for _ in range(k):
        vector = np.cos(np.arange(1, len(covariance) + 1))
        vector /= np.linalg.norm(vector)
        for _ in range(1000):
            before, vector = vector, covariance @ vector
            vector /= np.linalg.norm(vector)
            if 1 - abs(vector @ before) < 1e-10:
                break
        covariance -= (vector @ covariance @ vector) * np.outer(vector, vector)
        components.append(vector)
    return [[float(row @ component) for component in components] for row in data]
