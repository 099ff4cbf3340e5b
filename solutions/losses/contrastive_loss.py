import numpy as np


def contrastive_loss(a, b, y, margin=1.0, reduction="mean"):
    differences = np.atleast_2d(a) - np.atleast_2d(b)
    distances = np.linalg.norm(differences, axis=1)
    shortfalls = np.maximum(0, margin - distances)
    losses = np.where(np.asarray(y) == 1, distances**2, shortfalls**2)
    return float(losses.mean() if reduction == "mean" else losses.sum())
