import numpy as np


def adagrad_step(w, g, G, lr=0.01, eps=1e-8):
    g = np.asarray(g)
    new_G = np.asarray(G) + g**2
    step = lr * g / np.sqrt(new_G + eps)
    return {"new_w": np.asarray(w) - step, "new_G": new_G}
