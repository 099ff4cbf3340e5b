from itertools import product

import numpy as np


def conv_forward_naive(x, w, b, conv_param):
    """One multiplication at a time, and no padded copy: the slowest way that is natural."""
    stride, pad = conv_param["stride"], conv_param["pad"]
    spans = [x.shape[axis] + 2 * pad - w.shape[axis] for axis in (2, 3)]
    assert all(span % stride == 0 for span in spans)
    out = np.zeros((len(x), len(w), *(1 + span // stride for span in spans)))
    for at_out, at_x, at_w in products(out.shape, x, w, conv_param):
        out[at_out] += x[at_x] * w[at_w]
    return out + b.reshape(-1, 1, 1), (x, w, b, conv_param)


def conv_backward_naive(dout, cache):
    x, w, b, conv_param = cache
    dx, dw = np.zeros(x.shape), np.zeros(w.shape)
    for at_out, at_x, at_w in products(dout.shape, x, w, conv_param):
        dx[at_x] += dout[at_out] * w[at_w]
        dw[at_w] += dout[at_out] * x[at_x]
    return dx, dw, np.array([dout[:, f].sum() for f in range(len(b))])


def products(shape, x, w, conv_param):
    for n, f, i, j, c, u, v in product(*map(range, shape + w.shape[1:])):
        row = i * conv_param["stride"] + u - conv_param["pad"]
        column = j * conv_param["stride"] + v - conv_param["pad"]
        if 0 <= row < x.shape[2] and 0 <= column < x.shape[3]:
            yield (n, f, i, j), (n, c, row, column), (f, c, u, v)
