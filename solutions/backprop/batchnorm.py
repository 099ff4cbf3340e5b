import numpy as np


def batchnorm_forward(x, gamma, beta, bn_param):
    """Return (out, cache). x is (N, D), and gamma and beta are (D,).

    bn_param holds mode, eps, momentum, running_mean and running_var.
    """
    if bn_param["mode"] == "train":
        mean, var = x.mean(axis=0), x.var(axis=0)
        momentum = bn_param["momentum"]
        for key, batch in ("running_mean", mean), ("running_var", var):
            bn_param[key] = momentum * bn_param[key] + (1 - momentum) * batch
    else:
        mean, var = bn_param["running_mean"], bn_param["running_var"]
    std = np.sqrt(var + bn_param["eps"])
    x_hat = (x - mean) / std
    return gamma * x_hat + beta, (x_hat, gamma, std)


def batchnorm_backward(dout, cache):
    """Return (dx, dgamma, dbeta), for a forward pass in training mode."""
    x_hat, gamma, std = cache
    dgamma = (dout * x_hat).sum(axis=0)
    dbeta = dout.sum(axis=0)
    dx_hat = dout * gamma
    through_mean = dx_hat.mean(axis=0)
    through_var = x_hat * (dx_hat * x_hat).mean(axis=0)
    dx = (dx_hat - through_mean - through_var) / std
    return dx, dgamma, dbeta
