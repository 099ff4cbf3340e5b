import torch
import torch.nn.functional as F


class MultiHeadAttention(torch.nn.Module):
    def __init__(self, d_model, num_heads):
        super().__init__()
        self.width = d_model // num_heads
        for name in "W_o", "W_v", "W_k", "W_q":
            self.register_parameter(name, torch.nn.Parameter(torch.empty(d_model, d_model)))

    def forward(self, Q, K, V):
        out = 0
        for start in range(0, Q.shape[-1], self.width):
            own = slice(start, start + self.width)
            q, k, v = Q @ self.W_q[:, own], K @ self.W_k[:, own], V @ self.W_v[:, own]
            out = out + F.scaled_dot_product_attention(q, k, v) @ self.W_o[own]
        return out
