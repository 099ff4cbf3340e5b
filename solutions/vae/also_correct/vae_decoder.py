import numpy as np


def vae_decoder(codes, weights, bias):
    return np.array([(1 + np.tanh((weights.T.dot(code) + bias) / 2)) / 2 for code in codes])
