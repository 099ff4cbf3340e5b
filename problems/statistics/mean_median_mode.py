"""Generators for lists with a single mode, in which a near miss of the median shows."""

import numpy as np


def odd_count(rng, sizes, drawn, probe):
    return {"x": _numbers(rng, 2 * max(sizes["pairs"], 2) + 1)}


def even_count(rng, sizes, drawn, probe):
    return {"x": _numbers(rng, 2 * max(sizes["pairs"], 3))}


def close_runners_up(rng, sizes, drawn, probe):
    """A smaller and a larger value each occur once less than the mode."""
    most = max(sizes["most"], 3)
    values = np.sort(rng.choice(np.arange(-9, 20), 4, replace=False)) / 2
    return {"x": rng.permutation(np.repeat(values, [most - 1, most, 1, most - 1]))}


def _numbers(rng, count):
    """Distinct halves, but for one that lies to one side of the middle and is repeated."""
    repeats = rng.integers(1, max(2, count // 4 + 1))
    values = np.sort(rng.choice(np.arange(-count, 3 * count), count - repeats, replace=False)) / 2
    reach = (count - 1) // 2 - repeats  # how many values can be the mode and leave the middle free
    mode = rng.choice([*values[:reach], *values[-reach:]])
    return rng.permutation([*values, *[mode] * repeats])
