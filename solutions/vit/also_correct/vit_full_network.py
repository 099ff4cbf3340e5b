import numpy as np


def standardise(rows):
    centred = rows - rows.mean(axis=1)[:, None]
    return centred * ((centred**2).mean(axis=1)[:, None] + 1e-6) ** -0.5


def vit_forward(
    image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head
):
    """One image, patch and head at a time, with no shift in the softmax and a rounded constant."""
    logits = []
    for pixels in image:
        tokens = [cls_token[0, 0]]
        for i, j in np.ndindex(pixels.shape[0] // patch_size, pixels.shape[1] // patch_size):
            patch = pixels[i * patch_size :, j * patch_size :][:patch_size, :patch_size]
            tokens.append(patch_bias + patch.ravel() @ W_patch)
        x = pos_embed[0] + tokens
        for w in encoder_weights:
            normal = standardise(x)
            for own in np.split(np.arange(x.shape[1]), num_heads):
                q, k, v = (normal @ w[name][:, own] for name in ("Wq", "Wk", "Wv"))
                exps = np.exp(q @ k.T / len(own) ** 0.5)
                x += exps @ v @ w["Wo"][own] / exps.sum(axis=1)[:, None]
            z = standardise(x) @ w["W1"]
            x += (z + z * np.tanh(0.797885 * z * (1 + 0.044715 * z * z))) @ w["W2"] / 2
        logits.append(standardise(x)[0] @ W_head)
    return np.array(logits)
