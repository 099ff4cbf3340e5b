import numpy as np


def bag_of_words_vector(tokens, vocab):
    position = {word: index for index, word in enumerate(vocab)}
    counts = np.zeros(len(vocab), dtype=np.int64)
    for token in tokens:
        if token in position:
            counts[position[token]] += 1
    return counts
