"""The expected answers of the rnn, lstm and vae tracks, against PyTorch's layers and autograd."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.distributions import Normal, kl_divergence

from tests.bank.support import named_cases

ORACLES = {}


@pytest.fixture(autouse=True)
def _one_thread():
    """On a busy machine, threads that wait for each other make these small layers slow."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def oracle(slug):
    return lambda function: ORACLES.setdefault(slug, function)


def loaded(kind, input_weights, state_weights, bias, **options):
    """PyTorch's recurrent layers have a second bias, which stays at zero."""
    layer = kind(input_weights.shape[1], state_weights.shape[1], dtype=torch.float64, **options)
    values = input_weights, state_weights, bias, torch.zeros_like(bias)
    layer.load_state_dict(dict(zip(layer.state_dict(), values, strict=True)))
    return layer.requires_grad_(False)


def lstm(kind, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, **options):
    weights, units = torch.cat([W_i, W_f, W_c, W_o]), len(b_f)
    bias = torch.cat([b_i, b_f, b_c, b_o])
    return loaded(kind, weights[:, units:], weights[:, :units], bias, **options)


@oracle("rnn-cell")
def _(x_t, h_prev, W_xh, W_hh, b_h):
    return loaded(nn.RNNCell, W_xh, W_hh, b_h)(x_t, h_prev)


@oracle("rnn-forward-sequence")
def rnn_states(X, h_0, W_xh, W_hh, b_h):
    states, [last] = loaded(nn.RNN, W_xh, W_hh, b_h, batch_first=True)(X, h_0[None])
    return {"hidden_states": states, "final_hidden_state": last}


@oracle("rnn-bptt")
def _(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
    b_h = torch.zeros_like(h_t[0])
    leaves = {"dh_prev": h_prev, "dx": x_t, "dW_hh": W_hh, "dW_xh": W_xh, "db_h": b_h}
    for leaf in leaves.values():
        leaf.requires_grad_()
    z = F.linear(x_t, W_xh, b_h) + F.linear(h_prev, W_hh)
    # Shifted by a constant, so that the forward pass gives the case's h_t.
    state = torch.tanh(z - z.detach() + torch.atanh(h_t))
    gradients = torch.autograd.grad(state, list(leaves.values()), dh_next)
    return dict(zip(leaves, gradients, strict=True))


@oracle("rnn-vanishing-gradients")
def _(T, W_hh):
    return torch.linalg.svdvals(W_hh).max() ** torch.arange(T)


@oracle("rnn-full-network")
def _(W_hy, b_y, **others):
    states, last = rnn_states(**others).values()
    return {"outputs": F.linear(states, W_hy, b_y), "final_hidden_state": last}


@oracle("lstm-cell")
def _(x_t, h_prev, C_prev, **gates):
    h, C = lstm(nn.LSTMCell, **gates)(x_t, (h_prev, C_prev))
    return {"hidden_state": h, "cell_state": C}


@oracle("lstm-full-network")
def _(X, W_y, b_y, **gates):
    states, ([h], [C]) = lstm(nn.LSTM, **gates, batch_first=True)(X)
    return {"outputs": F.linear(states, W_y, b_y), "final_hidden_state": h, "final_cell_state": C}


@oracle("vae-kl-divergence")
def divergence(mu, log_var):
    return kl_divergence(Normal(mu, log_var.exp().sqrt()), Normal(0, 1)).sum() / len(mu)


@oracle("vae-elbo-loss")
def _(x, reconstruction, mu, log_var):
    error, kl = F.mse_loss(reconstruction, x, reduction="sum") / len(x), divergence(mu, log_var)
    return {"total_loss": error + kl, "reconstruction_loss": error, "kl_loss": kl}


@pytest.mark.parametrize("slug", ORACLES)
def test_every_expected_answer_is_pytorchs(slug, sandbox):
    for inputs, expected in named_cases(slug, sandbox):
        tensors = {n: torch.tensor(v) if type(v) is np.ndarray else v for n, v in inputs.items()}
        found = ORACLES[slug](**tensors)
        if type(expected) is not dict:
            found, expected = {"result": found}, {"result": expected}
        due = {name: torch.tensor(value, dtype=torch.float64) for name, value in expected.items()}
        torch.testing.assert_close(found, due, rtol=1e-8, atol=1e-9)
