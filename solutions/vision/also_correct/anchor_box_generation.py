import numpy as np


def generate_anchors(feature_size, image_size, scales, aspect_ratios):
    """With no loop, into an array."""
    edges = np.linspace(0, image_size, feature_size + 1)
    middles = (edges[:-1] + edges[1:]) / 2
    y, x, scale, ratio = np.meshgrid(middles, middles, scales, aspect_ratios, indexing="ij")
    half_height = np.sqrt(scale**2 / ratio) / 2
    half_width = half_height * ratio
    corners = x - half_width, y - half_height, x + half_width, y + half_height
    return np.stack(corners, axis=-1).reshape(-1, 4)
