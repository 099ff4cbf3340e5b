import math

import torch


def scaled_dot_product_attention(Q, K, V):
    scores = torch.einsum("bqd,bkd->bkq", Q / math.sqrt(K.size(2)), K)
    powers = (scores - scores.amax(dim=1, keepdim=True)).exp()
    return torch.bmm(powers.transpose(1, 2), V) / powers.sum(dim=1).unsqueeze(-1)
