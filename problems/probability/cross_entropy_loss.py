"""Generators of predictions that give the true class at least the statement's floor."""

import numpy as np

FLOOR = 0.005


def predictions(rng, sizes, drawn, probe):
    rows, one_hot = _arrays(drawn)
    too_low = (rows * one_hot).sum(axis=1, keepdims=True) < FLOOR
    return {"y_pred": np.where(too_low, (1 - FLOOR) * rows + FLOOR * one_hot, rows)}


def confidently_wrong(rng, sizes, drawn, probe):
    rows, one_hot = _arrays(drawn)
    others = (1 - one_hot) / (sizes["C"] - 1)
    right = rng.choice([FLOOR, 0.01, 0.02], (len(rows), 1))
    return {"y_pred": right * one_hot + (1 - right) * others}


def with_zeros(rng, sizes, drawn, probe):
    """All the probability is on the true class and, in some rows, the one after it."""
    rows, one_hot = _arrays(drawn)
    right = rng.choice([0.25, 0.5, 1], (len(rows), 1))
    right[0] = 1
    return {"y_pred": right * one_hot + (1 - right) * np.roll(one_hot, 1, axis=1)}


def same_rows(rng, sizes, drawn, probe):
    """Equal rows, with different true classes."""
    weights = rng.permutation(sizes["C"]) + 1.0
    labels = [weights.argmin(), *[weights.argmax()] * (sizes["N"] - 1)]
    return {"y_true": np.array(labels), "y_pred": np.tile(weights / weights.sum(), (sizes["N"], 1))}


def _arrays(drawn):
    rows = np.array(drawn["y_pred"])
    return rows, np.eye(rows.shape[1])[drawn["y_true"]]
