import torch


class CustomSGD(torch.optim.Optimizer):
    def __init__(self, params, lr=0.01, momentum=0.0):
        super().__init__(params, {"lr": lr, "momentum": momentum})

    def step(self, closure=None):
        """Update the parameters. Return the closure's loss, or None."""
        loss = closure() if closure else None
        for group in self.param_groups:
            lr, momentum = group["lr"], group["momentum"]
            for p in group["params"]:
                if p.grad is None:
                    continue
                state = self.state[p]
                velocity = momentum * state.get("velocity", 0) + p.grad
                state["velocity"] = velocity
                with torch.no_grad():
                    p -= lr * velocity
        return loss
