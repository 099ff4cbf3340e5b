import numpy as np


def vae_encoder(samples, W_mu, b_mu, W_logvar, b_logvar):
    """As one layer with twice the outputs, whose last row of weights is the bias."""
    weights = np.block([[W_mu, W_logvar], [b_mu, b_logvar]])
    both = np.column_stack([samples, np.ones(len(samples))]).dot(weights)
    return dict(zip(["mu", "log_var"], np.hsplit(both, 2), strict=True))
