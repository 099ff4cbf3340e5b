import numpy as np


def rnn_cell(inputs, states, input_weights, state_weights, bias):
    weights = np.column_stack([bias, state_weights, input_weights])
    sums = np.array([weights.dot([1, *h, *x]) for h, x in zip(states, inputs, strict=True)])
    return (np.exp(sums) - np.exp(-sums)) / (np.exp(sums) + np.exp(-sums))
