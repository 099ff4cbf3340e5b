import numpy as np


def layer_norm(x):
    return (x - x.mean(axis=-1, keepdims=True)) / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-6)


def gelu(z):
    return 0.5 * z * (1 + np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z**3)))


def softmax(scores):
    exps = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return exps / exps.sum(axis=-1, keepdims=True)


def self_attention(x, num_heads, Wq, Wk, Wv, Wo):
    B, N, D = x.shape
    d = D // num_heads
    q, k, v = ((x @ W).reshape(B, N, num_heads, d).swapaxes(1, 2) for W in (Wq, Wk, Wv))
    weights = softmax(q @ k.swapaxes(2, 3) / np.sqrt(d))
    heads = weights @ v
    return heads.swapaxes(1, 2).reshape(B, N, D) @ Wo


def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
    attended = self_attention(layer_norm(x), num_heads, Wq, Wk, Wv, Wo)
    y = x + attended
    hidden = gelu(layer_norm(y) @ W1)
    return y + hidden @ W2
