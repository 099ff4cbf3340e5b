import torch
import torch.nn.functional as F


class RNNCell(torch.nn.Module):
    def __init__(self, input_size, hidden_size):
        super().__init__()
        for name, width in ("hh", hidden_size), ("ih", input_size):
            setattr(self, f"b_{name}", torch.nn.Parameter(torch.empty(hidden_size)))
            setattr(self, f"W_{name}", torch.nn.Parameter(torch.empty(hidden_size, width)))

    def forward(self, x, h_prev):
        weights = torch.cat([self.W_hh, self.W_ih], dim=1)
        z = F.linear(torch.cat([h_prev, x], dim=1), weights, self.b_ih + self.b_hh)
        return 2 * torch.sigmoid(2 * z) - 1
