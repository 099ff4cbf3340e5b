
def scale_forward(x, w):
    "Return (out, cache)."
    return x * w, (x, w)

def scale_backward(dout, cache):
    x, w = cache
    return dout * w, (dout * x).sum(axis=0)
