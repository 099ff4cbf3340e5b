import numpy as np


def pca_projection(X, k):
    centred = X - np.mean(X, axis=0)
    _, _, directions = np.linalg.svd(centred, full_matrices=False)  # rows, by falling variance
    return (centred @ directions[:k].T).tolist()
