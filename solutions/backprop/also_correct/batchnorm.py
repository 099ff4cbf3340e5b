import numpy as np


def batchnorm_forward(x, gamma, beta, bn_param):
    """It changes x and the running statistics in place, and keeps no cache in test mode."""
    eps, momentum = bn_param.get("eps", 1e-5), bn_param.get("momentum", 0.9)
    if bn_param["mode"] == "test":
        x -= bn_param["running_mean"]
        return x * gamma * (bn_param["running_var"] + eps) ** -0.5 + beta, None
    mean = np.sum(x, axis=0) / len(x)
    x -= mean
    var = np.sum(x**2, axis=0) / len(x)
    bn_param["running_mean"] += (1 - momentum) * (mean - bn_param["running_mean"])
    bn_param["running_var"] += (1 - momentum) * (var - bn_param["running_var"])
    scale = (var + eps) ** -0.5
    return x * scale * gamma + beta, {"centred": x, "scale": scale, "gamma": gamma}


def batchnorm_backward(dout, cache):
    """Node by node through the graph, using dout as its workspace."""
    centred, scale = cache["centred"], cache["scale"]
    dbeta = np.sum(dout, axis=0)
    dgamma = np.sum(dout * centred * scale, axis=0)
    dout *= cache["gamma"]
    dvar = -0.5 * scale**3 * np.sum(dout * centred, axis=0)
    dout *= scale
    dout += 2 * centred * dvar / len(dout)
    dout -= np.sum(dout, axis=0) / len(dout)
    return dout, dgamma, dbeta
