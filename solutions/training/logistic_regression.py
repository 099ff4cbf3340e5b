import numpy as np


def train_logistic_regression(X, y, lr=0.1, steps=1000):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        logits = X @ w + b
        predicted = np.exp(-np.logaddexp(0, -logits))  # the sigmoid, without overflow
        errors = (predicted - y) / len(y)
        w -= lr * (X.T @ errors)
        b -= lr * errors.sum()
    return w, float(b)
