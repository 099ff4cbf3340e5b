import numpy as np


def compute_gradient_norm_decay(T, W_hh):
    stretch = np.linalg.norm(W_hh, ord=2)
    return stretch ** np.arange(T)
