import torch


class CustomLinear(torch.nn.Module):
    def __init__(self, in_features, out_features):
        super().__init__()
        self.register_parameter("bias", torch.nn.Parameter(torch.empty(out_features)))
        self.weight = torch.nn.Parameter(torch.empty(out_features, in_features))

    def forward(self, x):
        return self.bias + (x[:, None, :] * self.weight).flip(-1).sum(dim=-1)
