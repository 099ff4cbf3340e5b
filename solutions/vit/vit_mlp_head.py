import numpy as np


def classification_head(encoder_output, W_head):
    token = encoder_output[:, 0]
    mean = token.mean(axis=1, keepdims=True)
    variance = token.var(axis=1, keepdims=True)
    normalised = (token - mean) / np.sqrt(variance + 1e-6)
    return normalised @ W_head
