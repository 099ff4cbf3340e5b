import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-np.clip(z, -500, 500)))


def train_logistic_regression(features, labels, lr=0.1, steps=1000):
    """The bias is one more weight, on a column of ones."""
    padded = np.column_stack([features, np.ones(len(features))])
    theta = np.zeros(padded.shape[1])
    for _ in range(steps):
        residuals = sigmoid(padded.dot(theta)) - labels
        theta = theta - lr * np.mean(padded * residuals[:, None], axis=0)
    return theta[:-1], theta[-1].item()
