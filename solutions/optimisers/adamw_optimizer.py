import numpy as np


def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-8):
    w, grad = np.asarray(w), np.asarray(grad)
    new_m = beta1 * np.asarray(m) + (1 - beta1) * grad
    new_v = beta2 * np.asarray(v) + (1 - beta2) * grad**2
    step = lr * new_m / (np.sqrt(new_v) + eps)
    decay = lr * weight_decay * w
    return {"new_w": w - step - decay, "new_m": new_m, "new_v": new_v}
