import numpy as np


def layer_norm(x):
    return (x - x.mean(axis=-1, keepdims=True)) / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-6)


def gelu(z):
    return 0.5 * z * (1 + np.tanh(np.sqrt(2 / np.pi) * (z + 0.044715 * z**3)))


def softmax(scores):
    exps = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return exps / exps.sum(axis=-1, keepdims=True)


def flat_patches(image, P):
    B, H, W, C = image.shape
    rows, columns = H // P, W // P
    grid = image[:, : rows * P, : columns * P].reshape(B, rows, P, columns, P, C)
    return grid.swapaxes(2, 3).reshape(B, rows * columns, P * P * C)


def self_attention(x, num_heads, Wq, Wk, Wv, Wo):
    B, N, D = x.shape
    d = D // num_heads
    q, k, v = ((x @ W).reshape(B, N, num_heads, d).swapaxes(1, 2) for W in (Wq, Wk, Wv))
    heads = softmax(q @ k.swapaxes(2, 3) / np.sqrt(d)) @ v
    return heads.swapaxes(1, 2).reshape(B, N, D) @ Wo


def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
    y = x + self_attention(layer_norm(x), num_heads, Wq, Wk, Wv, Wo)
    return y + gelu(layer_norm(y) @ W1) @ W2


def vit_forward(
    image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head
):
    patches = flat_patches(image, patch_size) @ W_patch + patch_bias
    tokens = np.concatenate([cls_token.repeat(len(image), axis=0), patches], axis=1)
    encoded = tokens + pos_embed
    for block in encoder_weights:
        encoded = vit_encoder_block(encoded, num_heads, **block)
    return layer_norm(encoded[:, 0]) @ W_head
