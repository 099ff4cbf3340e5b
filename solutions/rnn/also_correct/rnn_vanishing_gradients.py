import math

import numpy as np


def compute_gradient_norm_decay(count, weights):
    factor = math.sqrt(max(np.linalg.eigvalsh(weights.T @ weights)))
    bounds = [1.0]
    while len(bounds) < count:
        bounds.append(bounds[-1] * factor)
    return bounds
