import numpy as np


def output_gate(state, inputs, memory, weights, bias):
    units = len(bias)
    odds = np.exp(state.dot(weights[:, :units].T) + inputs.dot(weights[:, units:].T) + bias)
    gate = odds / (1 + odds)
    return {"hidden_state": np.sinh(memory) * gate / np.cosh(memory), "output_gate": gate}
