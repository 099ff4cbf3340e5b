import torch.nn as nn


class SimpleNet(nn.Module):
    def __init__(self, in_features, hidden_size, out_features):
        super().__init__()
        self.head = nn.Linear(hidden_size, out_features)
        self.body = nn.Sequential(nn.Linear(in_features, hidden_size), nn.ReLU(inplace=True))
        nn.init.kaiming_normal_(self.head.weight)

    def forward(self, x):
        return self.head(self.body(x))
