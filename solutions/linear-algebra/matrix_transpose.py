import numpy as np


def matrix_transpose(A):
    rows, columns = len(A), len(A[0])
    result = np.zeros((columns, rows))
    for i in range(rows):
        for j in range(columns):
            result[j, i] = A[i][j]
    return result
