import numpy as np


def dot_product(x, y):
    products = np.asarray(x) * np.asarray(y)
    return float(products.sum())
