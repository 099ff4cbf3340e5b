import numpy as np


def rnn_forward(sequences, initial, input_weights, state_weights, bias):
    states = np.einsum("btd,hd->bth", sequences, input_weights) + bias
    for rows, previous in zip(states, initial, strict=True):
        for row in rows:
            row[:] = np.tanh(row + state_weights.dot(previous))
            previous = row
    return {"final_hidden_state": states[:, -1], "hidden_states": states}
