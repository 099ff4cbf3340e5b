import numpy as np


def input_gate(h, x, W_i, b_i, W_c, b_c):
    both = np.hstack([h, x]).dot(np.vstack([W_i, W_c]).T) + np.append(b_i, b_c)
    gate, candidate = np.split(both, 2, axis=-1)
    return {"candidate_state": np.tanh(candidate), "input_gate": np.exp(-np.logaddexp(0, -gate))}
