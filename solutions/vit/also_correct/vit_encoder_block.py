import numpy as np


def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
    """In place and one head at a time, with no shift in the softmax and a rounded constant."""

    def standardise(rows):
        centred = rows - rows.mean(axis=1)[:, None]
        return centred * ((centred**2).mean(axis=1)[:, None] + 1e-6) ** -0.5

    for tokens in x:
        normal = standardise(tokens)
        for own in np.split(np.arange(len(Wq)), num_heads):
            exps = np.exp(normal @ Wq[:, own] @ Wk[:, own].T @ normal.T / len(own) ** 0.5)
            tokens += exps @ normal @ Wv[:, own] @ Wo[own] / exps.sum(axis=1)[:, None]
        z = standardise(tokens) @ W1
        tokens += (z + z * np.tanh(0.797885 * z * (1 + 0.044715 * z * z))) @ W2 / 2
    return x
