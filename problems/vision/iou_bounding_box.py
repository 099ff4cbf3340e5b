"""Generators of two boxes, from how their sides lie along x and along y.

A layout gives the places of a's two ends and of b's among four rising coordinates.
"""

import numpy as np

STAGGERED = [(0, 2, 1, 3), (1, 3, 0, 2)]
A_AROUND_B, B_AROUND_A = [(0, 3, 1, 2)], [(1, 2, 0, 3)]
APART = [(0, 1, 2, 3), (2, 3, 0, 1)]
TOUCHING = [(0, 1, 1, 2), (1, 2, 0, 1)]
SAME_START = [(0, 1, 0, 2), (0, 2, 0, 1)]
FLAT = [(1, 1, 1, 1)]


def overlapping(rng, sizes, drawn, probe):
    return _boxes(rng, probe, STAGGERED, STAGGERED)


def whole_pixels(rng, sizes, drawn, probe):
    case = _boxes(rng, True, STAGGERED, STAGGERED)
    scale = 1 if probe else int(rng.integers(10, 40))
    return {name: [scale * value for value in box] for name, box in case.items()}


def fractions(rng, sizes, drawn, probe):
    """Inside the unit square, with sides of at least 0.3."""
    gaps = rng.uniform(0.15, 0.25, (2, 4))
    return _laid_out(rng, gaps.round(1) if probe else gaps, STAGGERED, STAGGERED)


def nested(rng, sizes, drawn, probe):
    layout = [A_AROUND_B, B_AROUND_A][rng.integers(2)]
    return _boxes(rng, probe, layout, layout)


def crossing(rng, sizes, drawn, probe):
    """Neither box has a corner inside the other."""
    return _boxes(rng, probe, *rng.permutation([A_AROUND_B, B_AROUND_A]))


def apart_diagonally(rng, sizes, drawn, probe):
    return _boxes(rng, probe, APART, APART)


def side_by_side(rng, sizes, drawn, probe):
    return _boxes(rng, probe, APART, STAGGERED)


def one_above_the_other(rng, sizes, drawn, probe):
    return _boxes(rng, probe, STAGGERED, APART)


def touching(rng, sizes, drawn, probe):
    return _boxes(rng, probe, *rng.permutation([TOUCHING, STAGGERED]))


def no_area(rng, sizes, drawn, probe):
    return _boxes(rng, probe, FLAT, STAGGERED)


def in_line(rng, sizes, drawn, probe):
    """The boxes start at the same x and the same y."""
    return _boxes(rng, probe, SAME_START, SAME_START)


def one_point(rng, sizes, drawn, probe):
    return _boxes(rng, probe, FLAT, FLAT)


def _boxes(rng, is_whole, along_x, along_y):
    gaps = rng.integers(1, 5, (2, 4)) if is_whole else rng.uniform(1, 20, (2, 4))
    gaps[:, 0] -= 4 if is_whole else 20  # some coordinates are negative
    return _laid_out(rng, gaps, along_x, along_y)


def _laid_out(rng, gaps, along_x, along_y):
    xs, ys = np.cumsum(gaps, axis=1).round(3)
    a, b = np.column_stack([xs[rng.choice(along_x)], ys[rng.choice(along_y)]]).reshape(2, 4)
    return {"box_a": a.tolist(), "box_b": b.tolist()}
