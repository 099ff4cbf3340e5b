import numpy as np


def update_cell_state(memory, forget, write, candidate):
    for place in np.ndindex(memory.shape):
        memory[place] -= (1 - forget[place]) * memory[place] - write[place] * candidate[place]
    return memory
