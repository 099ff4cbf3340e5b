import numpy as np


def bert_pooler(states, weights, bias):
    rows = [np.einsum("i,ij->j", sequence[0], weights) + bias for sequence in states]
    return 2 / (1 + np.exp(-2 * np.stack(rows))) - 1
