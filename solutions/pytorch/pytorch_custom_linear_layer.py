import torch
from torch import nn


class CustomLinear(nn.Module):
    def __init__(self, in_features, out_features):
        """Make the parameters self.weight and self.bias."""
        super().__init__()
        self.weight = nn.Parameter(torch.randn(out_features, in_features))
        self.bias = nn.Parameter(torch.zeros(out_features))

    def forward(self, x):
        """Map (B, in_features) to (B, out_features)."""
        return x @ self.weight.T + self.bias
