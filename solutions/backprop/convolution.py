import numpy as np


def conv_forward_naive(x, w, b, conv_param):
    """Return (out, cache). conv_param holds stride and pad.

    x is (N, C, H, W), w is (F, C, HH, WW) and b is (F,).
    """
    stride, pad = conv_param["stride"], conv_param["pad"]
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    F, _, HH, WW = w.shape
    OH = (padded.shape[2] - HH) // stride + 1
    OW = (padded.shape[3] - WW) // stride + 1
    out = np.zeros((len(x), F, OH, OW))
    for i, j in np.ndindex(OH, OW):
        window = np.s_[:, :, i * stride : i * stride + HH, j * stride : j * stride + WW]
        out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[window], w) + b
    return out, (x.shape, padded, w, stride, pad)


def conv_backward_naive(dout, cache):
    """Return (dx, dw, db), shaped like x, w and b. dout is (N, F, OH, OW)."""
    (_, _, H, W), padded, w, stride, pad = cache
    HH, WW = w.shape[2:]
    dpadded, dw = np.zeros_like(padded), np.zeros_like(w)
    for i, j in np.ndindex(dout.shape[2:]):
        window = np.s_[:, :, i * stride : i * stride + HH, j * stride : j * stride + WW]
        dpadded[window] += np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
        dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], padded[window])
    dx = dpadded[:, :, pad : pad + H, pad : pad + W]
    db = dout.sum(axis=(0, 2, 3))
    return dx, dw, db
