import statistics

import numpy as np


def classification_head(encoder_output, W_head):
    """One image at a time, and the division comes last."""
    logits = []
    for first, *_ in encoder_output.tolist():
        centred = np.subtract(first, statistics.fmean(first))
        logits.append(W_head.T.dot(centred) / (statistics.pvariance(first) + 1e-6) ** 0.5)
    return np.array(logits)
