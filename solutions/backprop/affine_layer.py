def affine_forward(x, w, b):
    """Return (out, cache). x is (N, d1, ..., dk), w is (D, M), b is (M,)."""
    rows = x.reshape(len(x), -1)
    out = rows @ w + b
    return out, (x, w)


def affine_backward(dout, cache):
    """Return (dx, dw, db), shaped like x, w and b. dout is (N, M)."""
    x, w = cache
    rows = x.reshape(len(x), -1)
    dx = (dout @ w.T).reshape(x.shape)
    dw = rows.T @ dout
    db = dout.sum(axis=0)
    return dx, dw, db
