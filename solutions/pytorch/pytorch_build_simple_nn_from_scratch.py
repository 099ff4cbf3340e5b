import torch
from torch import nn


class SimpleNet(nn.Module):
    def __init__(self, in_features, hidden_size, out_features):
        super().__init__()
        self.linear1 = nn.Linear(in_features, hidden_size)
        self.linear2 = nn.Linear(hidden_size, out_features)

    def forward(self, x):
        """Map (B, in_features) to (B, out_features)."""
        hidden = torch.relu(self.linear1(x))
        return self.linear2(hidden)
