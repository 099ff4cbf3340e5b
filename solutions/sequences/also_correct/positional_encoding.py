import math

import numpy as np


def positional_encoding(length, width, base=10000.0):
    rates = np.exp(np.arange(0, width, 2) * -math.log(base) / width)
    angles = np.outer(np.arange(length), rates)
    table = np.empty((length, width))
    table[:, 0::2] = np.sin(angles)
    table[:, 1::2] = np.cos(angles[:, : width // 2])
    return table
