import numpy as np

ORDERS = {
    "post": ["W1", "BN1", "relu", "W2", "BN2", "add", "relu"],
    "pre": ["BN1", "relu", "W1", "BN2", "relu", "W2", "add"],
}


def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
    """The steps are looked up by name, and the output is a rounded array."""

    def standardise(z):
        centred = z - z.sum(axis=0) / len(z)
        return centred * (np.mean(centred**2, axis=0) + 1e-5) ** -0.5

    steps = {
        "W1": lambda z: z.dot(W1),
        "W2": lambda z: z.dot(W2),
        "BN1": lambda z: standardise(z) * gamma1 + beta1,
        "BN2": lambda z: standardise(z) * gamma2 + beta2,
        "relu": lambda z: z.clip(min=0),
        "add": lambda z: z + x,
    }
    out = np.array(x)
    for name in ORDERS[mode]:
        out = steps[name](out)
    return {"mode": mode, "output": out.round(4)}
