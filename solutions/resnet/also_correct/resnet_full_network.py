import numpy as np


def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
    """One sample at a time, and the result is a rounded array."""
    blocks = [(W1_b1, W2_b1, np.eye(len(W1_b1))), (W1_b2, W2_b2, Ws_b2)]
    logits = []
    for sample in x:
        h = np.dot(sample, conv1).clip(min=0)
        for inner, outer, skip in blocks:
            h = (h.dot(inner).clip(min=0).dot(outer) + h.dot(skip)).clip(min=0)
        logits.append(h.dot(fc))
    return np.round(logits, 4)
