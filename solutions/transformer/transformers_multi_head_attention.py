import numpy as np


def softmax(scores):
    exps = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return exps / exps.sum(axis=-1, keepdims=True)


def split_heads(x, num_heads):
    """From (B, S, D) to (B, num_heads, S, D / num_heads)."""
    B, S, D = x.shape
    return x.reshape(B, S, num_heads, D // num_heads).swapaxes(1, 2)


def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
    q = split_heads(Q @ W_q, num_heads)
    k = split_heads(K @ W_k, num_heads)
    v = split_heads(V @ W_v, num_heads)

    scores = q @ k.swapaxes(2, 3) / np.sqrt(q.shape[-1])
    weights = softmax(scores)
    heads = weights @ v

    joined = heads.swapaxes(1, 2).reshape(Q.shape)
    return joined @ W_o
