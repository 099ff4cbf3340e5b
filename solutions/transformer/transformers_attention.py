import torch


def scaled_dot_product_attention(Q, K, V):
    """Return a tensor of shape (B, Sq, dv)."""
    scores = Q @ K.mT / Q.shape[-1] ** 0.5
    weights = torch.softmax(scores, dim=-1)
    return weights @ V
