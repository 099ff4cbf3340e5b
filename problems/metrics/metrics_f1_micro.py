"""Generators for predictions that are neither all right nor all wrong."""

import numpy as np


def partly_right(rng, sizes, drawn, probe):
    """A wrong prediction is another of the true classes, or else the next number."""
    truths = np.array(drawn["y_true"])
    classes = np.union1d(truths, [truths.min() + 1])
    guesses = truths.copy()
    for at in rng.permutation(len(truths))[: rng.integers(1, max(2, len(truths) * 2 // 3))]:
        guesses[at] = rng.choice(classes[classes != truths[at]])
    return {"y_pred": guesses}


def stray_class(rng, sizes, drawn, probe):
    """Some predictions name a class above all the true ones."""
    guesses = np.array(drawn["y_true"])
    guesses[1::3] = guesses.max() + 1
    return {"y_pred": guesses}
