import numpy as np


def relu(z):
    return np.maximum(z, 0)


def batch_norm(z, gamma, beta):
    return gamma * (z - z.mean(axis=0)) / np.sqrt(z.var(axis=0) + 1e-5) + beta


def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
    x = np.array(x)
    if mode == "post":
        first = batch_norm(x @ W1, gamma1, beta1)
        second = batch_norm(relu(first) @ W2, gamma2, beta2)
        output = relu(x + second)
    else:
        first = batch_norm(x, gamma1, beta1)
        second = batch_norm(relu(first) @ W1, gamma2, beta2)
        output = x + relu(second) @ W2
    return {"output": output.tolist(), "mode": mode}
