import numpy as np


def vae_decoder(z, W_dec, b_dec):
    logits = z @ W_dec + b_dec
    return 1 / (1 + np.exp(-logits))
