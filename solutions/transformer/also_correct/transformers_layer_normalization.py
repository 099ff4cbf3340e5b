import math

import numpy as np


def layer_norm(x, gamma, beta, eps=1e-6):
    """One vector at a time, with the variance as the mean square less the squared mean."""
    if x.ndim > 1:
        return np.array([layer_norm(part, gamma, beta, eps) for part in x])
    mean = sum(x) / len(x)
    scale = gamma / math.sqrt(x.dot(x) / len(x) - mean**2 + eps)
    return x * scale + (beta - mean * scale)
