from types import SimpleNamespace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def max_pool_forward_naive(x, pool_param):
    """No loops: it pools the pixels' flat indices along with their values."""
    size, step = (pool_param["pool_height"], pool_param["pool_width"]), pool_param["stride"]
    indices = np.arange(x.size).reshape(x.shape)
    windows = sliding_window_view(indices, size, axis=(2, 3))[:, :, ::step, ::step]
    windows = windows.reshape(*windows.shape[:4], -1)
    best = np.take_along_axis(windows, x.take(windows).argmax(axis=-1)[..., None], -1)[..., 0]
    return x.take(best), SimpleNamespace(best=best, x=x)


def max_pool_backward_naive(dout, cache):
    return np.bincount(cache.best.ravel(), dout.ravel(), cache.x.size).reshape(cache.x.shape)
