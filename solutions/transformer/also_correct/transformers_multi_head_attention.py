import numpy as np


def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
    """One head at a time, with its own columns of the weights and no shift in the softmax."""
    width = len(W_q) // num_heads
    out = np.zeros_like(Q)
    for head in range(num_heads):
        own = slice(head * width, (head + 1) * width)
        exps = np.exp(np.einsum("bid,bjd->bij", Q @ W_q[:, own] * width**-0.5, K @ W_k[:, own]))
        out += exps @ V @ W_v[:, own] @ W_o[own] / exps.sum(axis=2)[:, :, None]
    return out
