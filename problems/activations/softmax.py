"""Generators for scores that `exp` can't take as they are."""

import numpy as np


def large_scores(rng, sizes, drawn, probe):
    return {"x": np.array(drawn["x"]) + 1000 * rng.integers(1, 6)}


def very_negative_scores(rng, sizes, drawn, probe):
    return {"x": np.array(drawn["x"]) - 1000 * rng.integers(1, 6)}


def distant_rows(rng, sizes, drawn, probe):
    """Under one shift for the whole matrix, all rows but one underflow to 0."""
    offsets = 1000 * (rng.permutation(sizes["N"]) - sizes["N"] // 2)
    return {"x": np.array(drawn["x"]) + offsets[:, None]}


def wide_spread(rng, sizes, drawn, probe):
    """Only the maximum is a safe shift: the mean, the median or either end leaves an overflow."""
    scores = np.array(drawn["x"]) - 9000
    scores[len(scores) // 2] += 9000
    return {"x": scores}


def wide_rows(rng, sizes, drawn, probe):
    """The same within each row. Its maximum is exactly 0, as it nearly is for log-probabilities."""
    scores = np.array(drawn["x"]) - 9000
    scores[:, sizes["C"] // 2] = 0
    return {"x": scores}
