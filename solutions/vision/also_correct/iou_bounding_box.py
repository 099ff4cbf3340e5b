import numpy as np


def iou(box_a, box_b):
    """With arrays of corners, an int for no overlap and an epsilon in the divisor."""
    corners = np.reshape([box_a, box_b], (2, 2, 2))
    sides = corners[:, 1].min(axis=0) - corners[:, 0].max(axis=0)
    if (sides <= 0).any():
        return 0
    both = np.diff(corners, axis=1).prod(axis=2).sum()
    return float(sides.prod() / (both - sides.prod() + 1e-6))
