import numpy as np


def affine_forward(x, w, b):
    """The weights take the shape of a sample, so x is never flattened. The cache is a closure."""
    shaped = w.reshape(*x.shape[1:], len(b))

    def backward(dout):
        dx = np.inner(dout, shaped)
        dw = np.tensordot(x, dout, axes=(0, 0)).reshape(w.shape)
        db = np.ones(len(dout)) @ dout
        dout[:] = 0
        return [dx, dw, db]

    return np.tensordot(x, shaped, axes=x.ndim - 1) + b, backward


def affine_backward(upstream, backward):
    return backward(upstream)
