import numpy as np


def covariance_matrix(X):
    X = np.asarray(X)
    means = X.mean(axis=0)
    centred = X - means
    products = centred.T @ centred
    return products / (len(X) - 1)
