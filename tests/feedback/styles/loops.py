import math

import numpy as np


def bert_fine_tuning_step(H, y, W, b, lr):
    n, width, classes = len(y), len(W), len(b)
    grad_W = [[0.0] * classes for _ in range(width)]
    grad_b = [0.0] * classes
    total = 0.0
    for i in range(n):
        x = H[i][0]
        z = [float(b[c] + sum(x[d] * W[d][c] for d in range(width))) for c in range(classes)]
        top = max(z)
        e = [math.exp(score - top) for score in z]
        p = [each / sum(e) for each in e]
        total -= math.log(p[y[i]])
        for c in range(classes):
            error = (p[c] - (c == y[i])) / n
            grad_b[c] += error
            for d in range(width):
                grad_W[d][c] += error * x[d]
    return {
        "loss": total / n,
        "new_classifier_W": W - lr * np.array(grad_W),
        "new_classifier_b": b - lr * np.array(grad_b),
    }
