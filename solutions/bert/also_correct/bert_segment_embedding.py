import numpy as np


def bert_embeddings(ids, segments, token_table, position_table, segment_table):
    result = np.zeros((*ids.shape, token_table.shape[1]))
    for row, position in np.ndindex(ids.shape):
        result[row, position] += segment_table[segments[row, position]]
        result[row, position] += position_table[position]
        result[row, position] += token_table[ids[row, position]]
    return result
