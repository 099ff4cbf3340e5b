import numpy as np


def pad_sequences(seqs, pad_value=0, max_len=None):
    if not seqs:
        return np.zeros((0, 0), dtype=np.int64)
    if max_len is None:
        max_len = max(len(seq) for seq in seqs)
    padded = np.full((len(seqs), max_len), pad_value, dtype=np.int64)
    for row, seq in enumerate(seqs):
        kept = seq[:max_len]
        padded[row, : len(kept)] = kept
    return padded
