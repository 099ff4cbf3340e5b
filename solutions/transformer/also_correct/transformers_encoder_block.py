import numpy as np


def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
    """One sequence and one head at a time, with no shift in the softmax."""

    def standardise(rows):
        centred = rows.T - rows.mean(axis=1)
        return (centred * ((centred**2).mean(axis=0) + 1e-6) ** -0.5).T

    out = []
    for tokens in x:
        heads = []
        for own in np.split(np.arange(len(W_q)), num_heads):
            exps = np.exp(tokens @ W_q[:, own] @ W_k[:, own].T @ tokens.T / len(own) ** 0.5)
            heads.append(exps @ tokens @ W_v[:, own] / exps.sum(axis=1)[:, None])
        y = beta1 + gamma1 * standardise(np.hstack(heads) @ W_o + tokens)
        y += b2 + (b1 + y @ W1).clip(min=0) @ W2
        out.append(beta2 + gamma2 * standardise(y))
    return np.stack(out)
