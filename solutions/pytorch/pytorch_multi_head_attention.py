import torch
from torch import nn


class MultiHeadAttention(nn.Module):
    def __init__(self, d_model, num_heads):
        """Make the parameters W_q, W_k, W_v and W_o."""
        super().__init__()
        self.num_heads = num_heads
        self.W_q = nn.Parameter(torch.randn(d_model, d_model))
        self.W_k = nn.Parameter(torch.randn(d_model, d_model))
        self.W_v = nn.Parameter(torch.randn(d_model, d_model))
        self.W_o = nn.Parameter(torch.randn(d_model, d_model))

    def forward(self, Q, K, V):
        """Return a tensor of the shape of Q."""
        q = self._split(Q @ self.W_q)
        k = self._split(K @ self.W_k)
        v = self._split(V @ self.W_v)
        scores = q @ k.mT / q.shape[-1] ** 0.5
        weights = scores.softmax(dim=-1)
        heads = weights @ v
        joined = heads.transpose(1, 2).reshape(Q.shape)
        return joined @ self.W_o

    def _split(self, x):
        return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)
