import numpy as np


class KNearestNeighbor:
    """Labels a point by a vote of the training points nearest to it."""

    def train(self, X, y):
        """Remember the (N, D) points X and their (N,) labels y."""
        self.X_train, self.y_train = X, y

    def compute_distances_no_loops(self, X):
        """Return the (T, N) distances from X to the training points."""
        test_squares = (X**2).sum(axis=1, keepdims=True)
        train_squares = (self.X_train**2).sum(axis=1)
        squared = test_squares + train_squares - 2 * X @ self.X_train.T
        return np.sqrt(np.maximum(squared, 0))  # rounding can take a 0 just below 0

    def predict_labels(self, dists, k=1):
        """Return the (T,) labels that win the vote in each row of dists."""
        nearest = np.argsort(dists, axis=1)[:, :k]
        return np.array([np.bincount(votes).argmax() for votes in self.y_train[nearest]])
