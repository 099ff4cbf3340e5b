import numpy as np


def patch_embed(image, patch_size, W_proj, bias):
    """As a convolution whose stride is the size of its kernel."""
    kernel = W_proj.reshape(patch_size, patch_size, -1, len(bias))
    tokens = []
    for bottom in range(patch_size, image.shape[1] + 1, patch_size):
        for right in range(patch_size, image.shape[2] + 1, patch_size):
            window = image[:, bottom - patch_size : bottom, right - patch_size : right]
            tokens.append(bias + np.tensordot(window, kernel, axes=3))
    return np.stack(tokens, axis=1)
