import numpy as np


def huber_loss(y_true, y_pred, delta=1.0):
    errors = np.abs(np.asarray(y_true) - np.asarray(y_pred))
    losses = np.where(errors <= delta, errors**2 / 2, delta * (errors - delta / 2))
    return float(losses.mean())
