import numpy as np


def t_test_one_sample(x, mu0):
    mean = np.mean(x)
    deviation = np.std(x, ddof=1)
    standard_error = deviation / np.sqrt(len(x))
    return float((mean - mu0) / standard_error)
