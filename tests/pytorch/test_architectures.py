"""The NumPy problems on Transformers, ResNets and ViTs, against PyTorch's own layers."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn

from judge.sandbox.child.conversion import ArgumentReader
from judge.suite.cases import CaseMaker
from judge.values import wire
from tests.bank.support import source

ORACLES = {}


def oracle(slug):
    """Registers a function that gives a case's result without the reference's help."""
    return lambda function: ORACLES.setdefault(slug, function)


def one_case_of_each_group(slug, sandbox):
    """Nothing else here needs these suites, and compiling them whole would take seconds."""
    problem, maker = source(slug).problem, CaseMaker(source(slug), sandbox)
    drafts = [maker.drawn(group, [("public", "case", None)])[0] for group in problem.hidden]
    maker.answer(drafts)
    for case in (draft.case for draft in drafts):
        reader = ArgumentReader(case.arguments)
        arguments = [reader.read() for _ in wire.decode_arguments(case.arguments)]
        named = dict(zip(problem.parameters, arguments, strict=False))  # a default may be left out
        yield named, ArgumentReader(case.result).read()


def as_tensors(value):
    if isinstance(value, dict):
        return {key: as_tensors(item) for key, item in value.items()}
    if isinstance(value, list) and isinstance(value[0], dict):
        return [*map(as_tensors, value)]
    return torch.tensor(np.array(value)) if isinstance(value, list | np.ndarray) else value


def attention_weights(W_q, W_k, W_v, W_o):
    return {"in_proj_weight": torch.hstack([W_q, W_k, W_v]).T, "out_proj.weight": W_o.T}


def encoder_layer(attention, W1, W2, num_heads, others, **options):
    D, width = W1.shape
    layer = nn.TransformerEncoderLayer(
        D, num_heads, width, 0, layer_norm_eps=1e-6, batch_first=True, dtype=W1.dtype, **options
    )
    for name, parameter in layer.named_parameters():
        if name.endswith("bias"):
            nn.init.zeros_(parameter)
    weights = {f"self_attn.{name}": each for name, each in attention_weights(*attention).items()}
    weights |= {"linear1.weight": W1.T, "linear2.weight": W2.T}
    layer.load_state_dict(layer.state_dict() | weights | others)
    return layer


@oracle("transformers-multi-head-attention")
def _(Q, K, V, num_heads, **weights):
    layer = nn.MultiheadAttention(Q.shape[2], num_heads, bias=False, batch_first=True).double()
    layer.load_state_dict(attention_weights(**weights))
    return layer(Q, K, V)[0]


@oracle("transformers-feed-forward")
def _(x, W1, b1, W2, b2):
    return F.linear(F.relu(F.linear(x, W1.T, b1)), W2.T, b2)


@oracle("transformers-layer-normalization")
def _(x, gamma, beta, eps=1e-6):
    return F.layer_norm(x, gamma.shape, gamma, beta, eps)


@oracle("transformers-encoder-block")
def _(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
    others = {"linear1.bias": b1, "norm1.weight": gamma1, "norm1.bias": beta1}
    others |= {"linear2.bias": b2, "norm2.weight": gamma2, "norm2.bias": beta2}
    return encoder_layer((W_q, W_k, W_v, W_o), W1, W2, num_heads, others)(x)


def residual_block(x, layers, Ws=None):
    out = F.linear(x, layers[0].T)
    for weights in layers[1:]:
        out = F.linear(F.relu(out), weights.T)
    return F.relu(out + (x if Ws is None else F.linear(x, Ws.T)))


@oracle("resnet-identity-block")
def _(x, W1, W2):
    return F.relu(x + F.linear(F.relu(F.linear(x, W1)), W2))


@oracle("resnet-conv-block")
def _(x, W1, W2, Ws):
    return residual_block(x, [W1, W2], Ws)


@oracle("resnet-bottleneck")
def _(x, W1, W2, W3, Ws):
    return residual_block(x, [W1, W2, W3], Ws)


@oracle("resnet-skip-connection")
def _(gradients_F, x):
    """By autograd, through linear blocks. A gradient meets the last block first."""

    def gradient(skip):
        out = start = torch.zeros_like(x, requires_grad=True)
        for jacobian in gradients_F.flip(0):
            out = skip * out + jacobian @ out
        return torch.autograd.grad(out, start, x)[0]

    return {"with_skip": gradient(1), "without_skip": gradient(0)}


@oracle("resnet-batch-norm")
def _(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
    def norm(z, gamma, beta):
        """PyTorch refuses a batch of one, and a doubled batch has the same statistics."""
        return F.batch_norm(z.repeat(2, 1), None, None, gamma, beta, training=True)[: len(z)]

    if mode == "post":
        hidden = F.relu(norm(x @ W1, gamma1, beta1))
        return {"output": F.relu(x + norm(hidden @ W2, gamma2, beta2))}
    hidden = F.relu(norm(x, gamma1, beta1)) @ W1
    return {"output": x + F.relu(norm(hidden, gamma2, beta2)) @ W2}


@oracle("resnet-full-network")
def _(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
    first = residual_block(F.relu(x @ conv1), [W1_b1, W2_b1])
    return residual_block(first, [W1_b2, W2_b2], Ws_b2) @ fc


@oracle("vit-patch-embedding")
def patch_embedding(image, patch_size, W_proj, bias):
    kernel = W_proj.unflatten(0, (patch_size, patch_size, -1)).permute(3, 2, 0, 1)
    return F.conv2d(image.permute(0, 3, 1, 2), kernel, bias, stride=patch_size).flatten(2).mT


@oracle("vit-encoder-block")
def pre_norm_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
    options = {"norm_first": True, "activation": nn.GELU(approximate="tanh")}
    return encoder_layer((Wq, Wk, Wv, Wo), W1, W2, num_heads, {}, **options)(x)


@oracle("vit-mlp-head")
def head(encoder_output, W_head):
    return F.layer_norm(encoder_output, W_head.shape[:1], eps=1e-6)[:, 0] @ W_head


@oracle("vit-full-network")
def _(
    image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head
):
    patches = patch_embedding(image, patch_size, W_patch, patch_bias)
    x = torch.cat([cls_token.expand(len(image), -1, -1), patches], dim=1) + pos_embed
    for weights in encoder_weights:
        x = pre_norm_block(x, num_heads, **weights)
    return head(x, W_head)


@oracle("global-avg-pooling")
def _(x):
    return F.adaptive_avg_pool2d(x, 1)[..., 0, 0]


@pytest.mark.parametrize("slug", ORACLES)
def test_the_expected_answers_are_pytorchs(slug, sandbox):
    for arguments, expected in one_case_of_each_group(slug, sandbox):
        found = ORACLES[slug](**as_tensors(arguments))
        if not isinstance(found, dict):
            found, expected = {"result": found}, {"result": expected}
        for name, value in found.items():
            np.testing.assert_allclose(expected[name], value.detach(), rtol=1e-7, atol=1e-8)
