import numpy as np


def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
    """One sequence at a time, with the four layers fused into one product."""
    weights, biases = np.stack([W_f, W_i, W_o, W_c]), np.stack([b_f, b_i, b_o, b_c])
    outputs = np.empty((*X.shape[:2], len(b_y)))
    hidden, memory = np.zeros((2, len(X), len(W_f)))
    for row, step in np.ndindex(X.shape[:2]):
        sums = weights @ np.append(hidden[row], X[row, step]) + biases
        keep, write, show = (1 + np.tanh(sums[:3] / 2)) / 2
        memory[row] = keep * memory[row] + write * np.tanh(sums[3])
        hidden[row] = show * np.tanh(memory[row])
        outputs[row, step] = W_y @ hidden[row] + b_y
    return {"outputs": outputs, "final_cell_state": memory, "final_hidden_state": hidden}
