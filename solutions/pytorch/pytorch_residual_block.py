import torch
from torch import nn


class ResidualBlock(nn.Module):
    def __init__(self, channels):
        """Make the layers conv1, bn1, conv2 and bn2."""
        super().__init__()
        self.conv1 = nn.Conv2d(channels, channels, 3, padding=1)
        self.bn1 = nn.BatchNorm2d(channels)
        self.conv2 = nn.Conv2d(channels, channels, 3, padding=1)
        self.bn2 = nn.BatchNorm2d(channels)

    def forward(self, x):
        """Return a tensor of the shape of x."""
        hidden = torch.relu(self.bn1(self.conv1(x)))
        change = self.bn2(self.conv2(hidden))
        return torch.relu(x + change)
