import numpy as np


def cross_entropy_loss(labels, probabilities):
    probabilities = np.clip(probabilities, 1e-15, 1 - 1e-15)
    one_hot = np.eye(probabilities.shape[1])[labels]
    return -(one_hot * np.log(probabilities)).sum().item() / len(labels)
