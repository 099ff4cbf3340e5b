import numpy as np


def f1_micro(y_true, y_pred):
    classes = np.union1d(y_true, y_pred)
    actual = np.equal.outer(y_true, classes)  # a row for each sample, a column for each class
    predicted = np.equal.outer(y_pred, classes)
    tp = (actual & predicted).sum(axis=0)
    fp = (~actual & predicted).sum(axis=0)
    fn = (actual & ~predicted).sum(axis=0)
    return float(2 * tp.sum() / (2 * tp.sum() + fp.sum() + fn.sum()))
