import math


def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-8):
    for index, gradient in enumerate(grad):
        w[index] *= 1 - lr * weight_decay
        m[index] += (1 - beta1) * (gradient - m[index])
        v[index] += (1 - beta2) * (gradient * gradient - v[index])
        w[index] -= m[index] / (eps + math.sqrt(v[index])) * lr
    return {"new_m": m, "new_v": v, "new_w": w}
