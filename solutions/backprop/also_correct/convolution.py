import numpy as np


def conv_forward_naive(x, w, b, conv_param):
    """One output at a time, as the hints describe."""
    stride, pad = conv_param["stride"], conv_param["pad"]
    N, C, H, W = x.shape
    F, _, HH, WW = w.shape
    padded = np.zeros((N, C, H + 2 * pad, W + 2 * pad))
    padded[:, :, pad : pad + H, pad : pad + W] = x
    out = np.zeros((N, F, 1 + (H + 2 * pad - HH) // stride, 1 + (W + 2 * pad - WW) // stride))
    for n, f, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        out[n, f, i, j] = (padded[n, :, top : top + HH, left : left + WW] * w[f]).sum() + b[f]
    return out, (x, padded, w, conv_param)


def conv_backward_naive(dout, cache):
    x, padded, w, conv_param = cache
    stride, pad = conv_param["stride"], conv_param["pad"]
    F, _, HH, WW = w.shape
    dpadded, dw, db = np.zeros(padded.shape), np.zeros(w.shape), np.zeros(F)
    for (n, f, i, j), g in np.ndenumerate(dout):
        top, left = i * stride, j * stride
        dw[f] += g * padded[n, :, top : top + HH, left : left + WW]
        dpadded[n, :, top : top + HH, left : left + WW] += g * w[f]
        db[f] += g
    return dpadded[:, :, pad : pad + x.shape[2], pad : pad + x.shape[3]], dw, db
