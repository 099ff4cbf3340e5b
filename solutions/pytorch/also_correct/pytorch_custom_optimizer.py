import torch
from torch.optim import Optimizer


class CustomSGD(Optimizer):
    def __init__(self, params, lr=0.01, momentum=0.0):
        super().__init__(params, {"momentum": momentum, "lr": lr})
        self.buffers = [[torch.zeros_like(p) for p in g["params"]] for g in self.param_groups]

    @torch.no_grad()
    def step(self, closure=None):
        loss = None
        if closure is not None:
            with torch.enable_grad():
                loss = closure().item()
        for group, buffers in zip(self.param_groups, self.buffers, strict=True):
            for p, buffer in zip(group["params"], buffers, strict=True):
                if p.grad is not None:
                    buffer.mul_(group["momentum"]).add_(p.grad)
                    p.data.add_(buffer, alpha=-group["lr"])
        return loss
