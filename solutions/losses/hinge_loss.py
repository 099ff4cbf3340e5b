import numpy as np


def hinge_loss(y_true, y_score, margin=1.0, reduction="mean"):
    agreement = np.asarray(y_true) * np.asarray(y_score)
    losses = np.maximum(0, margin - agreement)
    return float(losses.mean() if reduction == "mean" else losses.sum())
