import numpy as np


def relu(z):
    return np.maximum(z, 0)


def residual_block(x, W1, W2, shortcut):
    return relu(shortcut + relu(x @ W1) @ W2)


def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
    stem = relu(np.array(x) @ conv1)
    first = residual_block(stem, W1_b1, W2_b1, shortcut=stem)
    second = residual_block(first, W1_b2, W2_b2, shortcut=first @ Ws_b2)
    logits = second @ fc
    return logits.tolist()
