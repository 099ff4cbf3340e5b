import torch


def compute_gradient(values: torch.Tensor) -> torch.Tensor:
    """Return the gradient of the sum of x**3 + 2 * x, at x = values."""
    x = values.clone().requires_grad_(True)
    y = (x**3 + 2 * x).sum()
    y.backward()
    return x.grad
