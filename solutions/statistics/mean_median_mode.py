import numpy as np


def mean_median_mode(x):
    n = len(x)
    ordered = np.sort(x)
    median = (ordered[(n - 1) // 2] + ordered[n // 2]) / 2
    values, counts = np.unique(x, return_counts=True)
    mode = values[counts.argmax()]
    return {"mean": float(np.mean(x)), "median": float(median), "mode": float(mode)}
