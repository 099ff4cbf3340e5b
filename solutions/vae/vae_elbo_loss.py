import numpy as np


def vae_loss(x, reconstruction, mu, log_var):
    errors = ((x - reconstruction) ** 2).sum(axis=1)
    divergences = (mu**2 + np.exp(log_var) - 1 - log_var).sum(axis=1) / 2
    reconstruction_loss = float(errors.mean())
    kl_loss = float(divergences.mean())
    return {
        "total_loss": reconstruction_loss + kl_loss,
        "reconstruction_loss": reconstruction_loss,
        "kl_loss": kl_loss,
    }
