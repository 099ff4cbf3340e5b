import numpy as np


def matrix_transpose(matrix):
    """The same as np.transpose(matrix) or matrix.T, which may be named here but not used."""
    transpose = list(zip(*matrix, strict=True))  # a variable may have the name, too
    return np.array(transpose)
