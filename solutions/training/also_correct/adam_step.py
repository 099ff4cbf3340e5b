import math

import numpy as np


def adam_step(theta, g, first, second, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-8):
    """In place, with both corrections folded into the step size and into epsilon."""
    theta, g, first, second = (np.array(a, dtype=float) for a in (theta, g, first, second))
    first += (1 - beta1) * (g - first)
    second += (1 - beta2) * (g * g - second)
    root = math.sqrt(1 - beta2**t)
    theta -= lr * root / (1 - beta1**t) * first / (second**0.5 + eps * root)
    return theta, first, second
