import numpy as np


def leaky_relu(values, slope=0.01):
    result = np.array(values, dtype=float)
    result[result < 0] *= slope
    return result
