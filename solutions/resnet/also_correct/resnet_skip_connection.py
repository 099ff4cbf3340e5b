from functools import reduce

import numpy as np


def compute_gradient_without_skip(gradients_F, x):
    """The matrices are multiplied first, and the result is a rounded list."""
    return reduce(np.matmul, gradients_F).T.dot(x).round(4).tolist()


def compute_gradient_with_skip(gradients_F, x):
    return compute_gradient_without_skip(np.stack(gradients_F) + np.eye(len(x)), x)
