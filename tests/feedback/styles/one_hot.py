import numpy as np


def bert_fine_tuning_step(hidden, labels, weights, bias, rate):
    B, C = hidden.shape[0], bias.shape[0]
    cls = hidden[:, 0]
    Z = np.dot(cls, weights) + bias
    E = np.exp(Z - np.max(Z, axis=-1, keepdims=True))
    P = E / np.sum(E, axis=-1, keepdims=True)
    Y = np.eye(C)[labels]
    loss = -np.sum(Y * np.log(P)) / B
    dW = np.dot(cls.T, P - Y) / B
    db = np.mean(P - Y, axis=0)
    weights -= rate * dW
    bias -= rate * db
    return {"new_classifier_W": weights, "new_classifier_b": bias, "loss": float(loss)}
