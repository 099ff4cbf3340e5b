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
    weights = softmax(q @ k.swapaxes(2, 3) / np.sqrt(q.shape[-1]))
    heads = weights @ v
    return heads.swapaxes(1, 2).reshape(Q.shape) @ W_o


def feed_forward(x, W1, b1, W2, b2):
    return np.maximum(x @ W1 + b1, 0) @ W2 + b2


def layer_norm(x, gamma, beta, eps=1e-6):
    mean = x.mean(axis=-1, keepdims=True)
    variance = x.var(axis=-1, keepdims=True)
    return gamma * (x - mean) / np.sqrt(variance + eps) + beta


def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
    attended = multi_head_attention(x, x, x, W_q, W_k, W_v, W_o, num_heads)
    y = layer_norm(x + attended, gamma1, beta1)
    fed = feed_forward(y, W1, b1, W2, b2)
    return layer_norm(y + fed, gamma2, beta2)
