import numpy as np


def reparameterize(mu, log_var, epsilon):
    std = np.exp(log_var / 2)
    return mu + std * epsilon
