"""The NumPy activations, losses and optimiser steps, against PyTorch's own."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from tests.bank.support import scored_cases


def tensor(values):
    return torch.tensor(values, dtype=torch.float64)


def stepped(kind, w, grad, state, **settings):
    """The weights and the state after one step from this state."""
    weights = tensor(w)
    weights.grad = tensor(grad)
    optimiser = kind([weights], **settings)
    optimiser.state[weights] = {name: tensor(values) for name, values in state.items()}
    optimiser.step()
    return weights, optimiser.state[weights]


def descent(a, b, c, x0, lr, steps):
    x = tensor(x0).requires_grad_()
    for _ in range(steps):
        x = (x - lr * torch.autograd.grad(a * x**2 + b * x + c, x)[0]).detach().requires_grad_()
    return x.item()


def adagrad(w, g, G, lr=0.01, eps=1e-8):
    # PyTorch adds its epsilon after the root, so ours goes in with the sum.
    state = {"step": 0, "sum": np.add(G, eps)}
    new_w, state = stepped(torch.optim.Adagrad, w, g, state, lr=lr, eps=0)
    return {"new_w": new_w, "new_G": state["sum"] - eps}


def rmsprop(w, g, s, lr=0.001, beta=0.9, eps=1e-8):
    state = {"step": 0, "square_avg": s}
    new_w, state = stepped(torch.optim.RMSprop, w, g, state, lr=lr, alpha=beta, eps=eps)
    return torch.stack([new_w, state["square_avg"]])


def adamw(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-8):
    state = {"step": 1e6, "exp_avg": m, "exp_avg_sq": v}  # so late that nothing is corrected
    settings = {"lr": lr, "betas": (beta1, beta2), "weight_decay": weight_decay, "eps": eps}
    new_w, state = stepped(torch.optim.AdamW, w, grad, state, **settings)
    return {"new_w": new_w, "new_m": state["exp_avg"], "new_v": state["exp_avg_sq"]}


def hinge(y_true, y_score, margin=1.0, reduction="mean"):
    scores, labels = tensor(y_score), tensor(y_true)
    return F.margin_ranking_loss(scores, 0 * scores, labels, margin=margin, reduction=reduction)


def contrastive(a, b, y, margin=1.0, reduction="mean"):
    distances = F.pairwise_distance(tensor(a), tensor(b), eps=0).reshape(-1)
    roots = F.hinge_embedding_loss(distances, 2 * tensor(y) - 1, margin, reduction="none")
    return F.mse_loss(roots, 0 * roots, reduction=reduction)


ORACLES = {
    "dot-product": lambda x, y: tensor(x) @ tensor(y),
    "relu-activation": lambda x: tensor(x).relu(),
    "tanh-activation": lambda x: tensor(x).tanh(),
    "gradient-descent-quadratic": descent,
    "adagrad-optimizer": adagrad,
    "rmsprop-optimizer": rmsprop,
    "adamw-optimizer": adamw,
    "hinge-loss": hinge,
    "contrastive-loss": contrastive,
}


@pytest.mark.parametrize("slug", ORACLES)
def test_every_expected_answer_is_pytorchs(slug, sandbox):
    for arguments, expected in scored_cases(slug, sandbox):
        theirs = ORACLES[slug](*arguments)
        if isinstance(expected, dict):
            expected, theirs = list(expected.values()), [theirs[key].tolist() for key in expected]
        np.testing.assert_allclose(expected, theirs, rtol=1e-6, atol=1e-7)
