import torch


class Dropout(torch.nn.Module):
    def __init__(self, p=0.5):
        super().__init__()
        self.p = p

    def forward(self, x):
        if self.p == 0 or not self.training:
            return x.clone()
        if self.p >= 1:
            return torch.zeros_like(x)
        return x * torch.empty(x.shape).bernoulli_(1 - self.p).div_(1 - self.p)
