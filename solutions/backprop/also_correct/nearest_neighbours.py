from collections import Counter

import numpy as np


class KNearestNeighbor:
    """Other methods have loops, and the labels come back as floats."""

    def train(self, points, labels):
        self.points, self.labels = points, labels.tolist()

    def compute_distances_one_loop(self, X):
        return np.array([np.linalg.norm(self.points - row, axis=1) for row in X])

    def compute_distances_no_loops(self, X):
        return np.linalg.norm(X[:, None] - self.points, axis=2)

    def predict_labels(self, dists, k=1):
        predicted = np.zeros(len(dists))
        for i, row in enumerate(dists):
            votes = Counter(label for _, label in sorted(zip(row, self.labels, strict=True))[:k])
            predicted[i] = max(sorted(votes), key=votes.get)
        return predicted
