import numpy as np


def forget_gate(state, inputs, weights, bias):
    for_state, for_inputs = np.hsplit(weights, [len(bias)])
    total = bias + np.inner(inputs, for_inputs) + np.inner(state, for_state)
    return (1 + np.tanh(total / 2)) / 2
