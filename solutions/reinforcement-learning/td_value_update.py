import numpy as np


def td_value_update(V, s, r, s_next, alpha, gamma):
    target = r + gamma * V[s_next]
    error = target - V[s]
    new_V = np.array(V, dtype=float)
    new_V[s] += alpha * error
    return new_V
