import numpy as np


def vae_loss(inputs, outputs, means, log_variances):
    error = np.linalg.norm(outputs - inputs) ** 2
    divergence = -0.5 * np.sum(log_variances - np.square(means) - np.expm1(log_variances))
    totals = {"kl_loss": divergence, "reconstruction_loss": error, "total_loss": error + divergence}
    return {name: total.item() / len(inputs) for name, total in totals.items()}
