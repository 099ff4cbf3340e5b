import torch.nn as nn


class ResidualBlock(nn.Module):
    def __init__(self, channels):
        super().__init__()
        self.bn1, self.bn2 = nn.BatchNorm2d(channels), nn.BatchNorm2d(channels)
        self.conv1 = nn.Conv2d(channels, channels, kernel_size=(3, 3), padding="same")
        self.conv2 = nn.Conv2d(channels, channels, kernel_size=(3, 3), padding="same")
        self.relu = nn.ReLU(inplace=True)
        self.path = nn.Sequential(self.conv1, self.bn1, self.relu, self.conv2, self.bn2)

    def forward(self, x):
        out = self.path(x)
        out += x
        return self.relu(out)
