import numpy as np


def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
    mu = x @ W_mu + b_mu
    log_var = x @ W_logvar + b_logvar

    std = np.exp(log_var / 2)
    z = mu + std * epsilon

    logits = z @ W_dec + b_dec
    reconstruction = 1 / (1 + np.exp(-logits))
    return {"reconstruction": reconstruction, "mu": mu, "log_var": log_var, "z": z}
