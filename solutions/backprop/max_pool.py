import numpy as np


def max_pool_forward_naive(x, pool_param):
    """Return (out, cache). x is (N, C, H, W).

    pool_param holds pool_height, pool_width and stride.
    """
    height, width = pool_param["pool_height"], pool_param["pool_width"]
    stride = pool_param["stride"]
    N, C, H, W = x.shape
    out = np.zeros((N, C, (H - height) // stride + 1, (W - width) // stride + 1))
    winners = {}
    for i, j in np.ndindex(out.shape[2:]):
        window = np.s_[:, :, i * stride : i * stride + height, j * stride : j * stride + width]
        out[:, :, i, j] = x[window].max(axis=(2, 3))
        winners[i, j] = window, x[window] == out[:, :, i, j, None, None]
    return out, (x.shape, winners)


def max_pool_backward_naive(dout, cache):
    """Return dx, shaped like x. dout is (N, C, OH, OW)."""
    shape, winners = cache
    dx = np.zeros(shape)
    for (i, j), (window, is_largest) in winners.items():
        dx[window] += is_largest * dout[:, :, i, j, None, None]
    return dx
