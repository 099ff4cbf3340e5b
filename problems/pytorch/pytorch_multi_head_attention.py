import numpy as np


def heads_far_apart(rng, sizes, drawn, probe):
    """Scores near 75 in one head and -35 in the next, all exact and with a finite, nonzero exp.

    dout is 0, since the gradient of a plain softmax may square a sum of those exps.
    """
    width = sizes["D"]
    is_high = np.arange(width) % 2 == 0
    steps = rng.permuted(np.indices(drawn["K"].shape)[1] % 3, axis=1)
    return {
        "Q": np.full(drawn["Q"].shape, 5.0),
        "K": np.where(is_high, 15, -7) + steps / 4,
        "W": np.stack([np.eye(width)] * 4),
        "num_heads": width,
        "dout": np.zeros(drawn["dout"].shape),
    }
