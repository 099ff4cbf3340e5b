import numpy as np


def prepend_class_token(patches, cls_token):
    """An empty array is filled in, and the token is broadcast."""
    B, N, D = patches.shape
    out = np.empty((B, N + 1, D))
    out[:, :1], out[:, 1:] = cls_token, patches
    return out
