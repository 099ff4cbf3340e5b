import numpy as np


def kl_divergence(mu, log_var):
    per_latent = (mu**2 + np.exp(log_var) - 1 - log_var) / 2
    per_sample = per_latent.sum(axis=1)
    return float(per_sample.mean())
