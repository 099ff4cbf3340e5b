"""A generator for input on which neither half of ReLU is enough."""

import numpy as np


def both_signs(rng, sizes, drawn, probe):
    """The negative number comes first, because np.vectorize takes its dtype from there."""
    x = np.array(drawn["x"])
    x.flat[0], x.flat[-1] = -1 - abs(x.flat[0]), 1 + abs(x.flat[-1])
    return {"x": x.tolist()}
