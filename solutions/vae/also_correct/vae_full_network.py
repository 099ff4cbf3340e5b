import numpy as np


def linear(rows, weights, bias):
    return np.einsum("bi,io->bo", rows, weights) + bias


def vae_forward(x, noise, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
    found = {"mu": linear(x, W_mu, b_mu), "log_var": linear(x, W_logvar, b_logvar)}
    found["z"] = noise * np.sqrt(np.exp(found["log_var"])) + found["mu"]
    found["reconstruction"] = (1 + np.tanh(linear(found["z"], W_dec, b_dec) / 2)) / 2
    return found
