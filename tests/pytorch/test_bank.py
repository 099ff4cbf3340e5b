"""The bundled PyTorch problems, against PyTorch's own layers and optimiser."""

import csv

import pytest
import torch
import torch.nn.functional as F
from msgspec.structs import replace
from torch import nn

import judge
from judge.authoring.compiled import CompiledProblem, failures
from judge.suite.cache import load_suite
from tests.bank.support import (
    TORCH_SLUGS,
    assert_recognised,
    author_code,
    graded_on,
    named_cases,
    source,
    write,
)
from tests.support import edited

ORACLES = {}


def oracle(slug):
    """Registers a function that gives a case's outputs without the reference's help."""
    return lambda function: ORACLES.setdefault(slug, function)


def with_gradients(out, dout, **tensors):
    found = torch.autograd.grad(out, list(tensors.values()), dout)
    return {"out": out} | {f"d{name}": each for name, each in zip(tensors, found, strict=True)}


def holding(module, **weights):
    module.load_state_dict(weights)
    return module


@oracle("pytorch-basic-autograd")
def _(values):
    return 3 * values**2 + 2


@oracle("pytorch-build-simple-nn-from-scratch")
def _(x, dout, **weights):
    W1, b1, W2, b2 = (weight.requires_grad_() for weight in weights.values())
    return with_gradients(F.linear(F.relu(F.linear(x, W1, b1)), W2, b2), dout, x=x, **weights)


@oracle("pytorch-custom-linear-layer")
def _(x, weight, bias, dout):
    layer = holding(nn.Linear(*weight.T.shape), weight=weight, bias=bias)
    return with_gradients(layer(x), dout, x=x, weight=layer.weight, bias=layer.bias)


@oracle("pytorch-mini-training")
def _(X, Y, weight, bias, batch_size, loss_name, lr, momentum):
    """With the gradients and the steps worked out by hand."""
    both, velocity, losses = torch.column_stack([weight, bias]), 0, []
    for x, y in zip(F.pad(X, (0, 1), value=1).split(batch_size), Y.split(batch_size), strict=True):
        z = x @ both.T
        is_squared = loss_name == "MSELoss"
        losses.append(F.mse_loss(z, y) if is_squared else F.cross_entropy(z, y))
        dz = 2 * (z - y) / z.numel() if is_squared else (z.softmax(1) - y) / len(z)
        velocity = momentum * velocity + dz.T @ x
        both = both - lr * velocity
    mean = torch.stack(losses).mean().item()
    return {"mean_loss": mean, "new_weight": both[:, :-1], "new_bias": both[:, -1]}


@oracle("pytorch-custom-dataclass")
def _(data, label_col):
    table = torch.tensor(data).float()
    is_label = torch.arange(table.shape[1]) == label_col
    items = torch.utils.data.TensorDataset(table[:, ~is_label], table[:, is_label])
    return {"length": len(items), "items": list(items)}


@oracle("pytorch-transforms-pipeline")
def _(image, mean, std):
    planes = image.movedim(-1, 0)[None] / 255
    return F.batch_norm(planes, torch.tensor(mean), torch.tensor(std) ** 2, eps=1e-12)[0]


@oracle("pytorch-rnn-cell-from-scratch")
def _(xs, h0, dout, **weights):
    names = "weight_ih_l0", "weight_hh_l0", "bias_ih_l0", "bias_hh_l0"
    given = dict(zip(names, weights.values(), strict=True))
    rnn = holding(nn.RNN(xs.shape[2], h0.shape[1]), **given)
    own = dict(zip(weights, rnn.parameters(), strict=True))
    return with_gradients(rnn(xs, h0[None])[1][0], dout, xs=xs, h0=h0, **own)


@oracle("pytorch-custom-optimizer")
def _(**inputs):
    def sgd(params, lr=0.01, momentum=0.0):
        return torch.optim.SGD(params, lr, momentum)

    scenario = source("pytorch-custom-optimizer").scenario
    exec(scenario.source, variables := {"torch": torch, "CustomSGD": sgd, **inputs})
    return {name: variables[name] for name in scenario.outputs}


@oracle("pytorch-multi-head-attention")
def _(Q, K, V, W, num_heads, dout):
    layer = nn.MultiheadAttention(Q.shape[2], num_heads, bias=False, batch_first=True)
    W.requires_grad_()
    weights = {"in_proj_weight": W[:3].mT.flatten(0, 1), "out_proj.weight": W[3].T}
    out, _ = torch.func.functional_call(layer, weights, (Q, K, V))
    found = with_gradients(out, dout, Q=Q, K=K, V=V, W=W)
    return found | {"dW": list(found["dW"])}


@oracle("pytorch-residual-block")
def _(x, kernels, biases, gammas, betas, dout):
    means, variances = torch.zeros_like(betas), torch.ones_like(betas)

    def block(training):
        h = x
        for at in 0, 1:
            h = F.conv2d(h.relu() if at else h, kernels[at], biases[at], padding=1)
            running = means.data[at], variances.data[at]
            h = F.batch_norm(h, *running, gammas[at], betas[at], training)
        return F.relu(x + h)

    return with_gradients(block(True), dout, x=x) | {"evaluated": block(False), "unreached": []}


@oracle("transformers-embedding")
def _(table, tokens, dout):
    rows = F.one_hot(tokens, len(table)).float() @ table.requires_grad_()
    found = with_gradients(rows * table.shape[1] ** 0.5, dout, table=table)
    return found | {"shape": tuple(table.shape), "trainable": True}


@oracle("transformers-attention")
def _(Q, K, V, dout):
    return with_gradients(F.scaled_dot_product_attention(Q, K, V), dout, Q=Q, K=K, V=V)


@pytest.mark.filterwarnings("ignore:Converting a tensor")
@pytest.mark.parametrize("slug", sorted({*TORCH_SLUGS} - {"pytorch-dropout-from-scratch"}))
def test_a_reference_agrees_with_torch(slug, sandbox):
    for inputs, expected in named_cases(slug, sandbox):
        torch.testing.assert_close(ORACLES[slug](**inputs), expected, rtol=1e-4, atol=1e-4)


def test_the_checker_accepts_torchs_own_dropout(sandbox):
    slug = "pytorch-dropout-from-scratch"
    scenario, code = source(slug).scenario, author_code(slug)
    assert code["TOLERANCE"] == {"rtol": 1e-4, "atol": 1e-4}
    for inputs, expected in named_cases(slug, sandbox):
        for seed in range(10):
            torch.manual_seed(seed)
            inputs["x"].grad = None
            exec(scenario.source, variables := {"torch": torch, "Dropout": nn.Dropout, **inputs})
            assert code["check"](inputs, variables, expected) is None


@pytest.fixture(scope="module")
def other_sandbox():
    with judge.Sandbox() as sandbox:
        yield sandbox


@pytest.mark.parametrize("slug", TORCH_SLUGS)
def test_a_suite_repeats_and_no_probe_fails_a_right_solution(slug, sandbox, other_sandbox):
    compiled = CompiledProblem.compile(source(slug), other_sandbox)
    cached = load_suite(source(slug).path, "public", sandbox)
    assert compiled.suite == replace(cached, spare_probes=[], open_file="")
    for _, program in compiled.right_solutions():
        assert not failures(compiled.marks(program, compiled.suite.probes))


@pytest.mark.parametrize("slug", TORCH_SLUGS)
def test_a_right_file_is_recognised(slug, sandbox, tmp_path):
    assert_recognised(slug, tmp_path, sandbox)


@pytest.mark.parametrize("slug", TORCH_SLUGS)
def test_a_starter_is_recognised_and_earns_nothing(slug, sandbox, tmp_path):
    [report] = judge.check(judge.start(slug, tmp_path), sandbox=sandbox)
    assert (report.problem, report.score, report.diagnosis) == (slug, 0, None)
    assert "still to be written" in report.findings[0].message


def solution(slug, *edits):
    return edited(*edits, source=source(slug).reference_path.read_text())


@pytest.mark.parametrize(
    ("slug", "edit", "words"),
    [
        ("basic-autograd", ("y.backward()", "x.grad = 3 * values**2 + 2"), "Autograd didn't run"),
        ("basic-autograd", ("(True)", "(False)"), "Is requires_grad on"),
        ("custom-linear-layer", ("super().__init__()", "nn.Linear(1, 1)"), "torch.nn.Linear"),
        ("custom-optimizer", ("super().__init__(", "print("), "super().__init__(params, defaults)"),
        ("custom-optimizer", ("torch.no_grad()", "torch.enable_grad()"), "`with torch.no_grad():`"),
        ("custom-optimizer", ("    def step", "    @torch.no_grad()\n    def step"), "enable_grad"),
        ("dropout-from-scratch", ("super().__init__()", "pass"), "super().__init__()"),
        ("residual-block", ("= nn.BatchNorm2d(channels)\n\n", "= self.bn1\n\n"), "are one tensor"),
        ("build-simple-nn-from-scratch", ("out_features)\n", "out_features, False)\n"), "It has"),
    ],
)
def test_a_slip_that_no_mistake_lists_is_named(check, slug, edit, words):
    report = check(solution(f"pytorch-{slug}", edit), f"pytorch-{slug}")
    assert not report.accepted and words in report.findings[0].message


def test_a_forgotten_zero_grad_is_a_clue_beside_an_unlisted_mistake(check):
    slug = "pytorch-mini-training"
    edits = ("optimizer.zero_grad()", ""), ("loss.backward()", "(3 * loss).backward()")
    report = check(solution(slug, *edits), slug)
    assert not report.diagnosis and "call zero_grad()" in report.explanations[-1]


@pytest.mark.parametrize(
    "gradient",
    [
        "torch.func.grad(f)(values)",
        "torch.autograd.functional.vjp(f, values)[1]",
        "torch.autograd.grad(g(values.requires_grad_()), values, torch.ones_like(values))[0]",
    ],
)
def test_autograd_counts_however_it_is_called(check, gradient):
    text = "import torch\ng = lambda x: x**3 + 2 * x\nf = lambda x: g(x).sum()\n"
    text += f"def compute_gradient(values):\n    return {gradient}"
    assert check(text, "pytorch-basic-autograd").accepted


def test_a_numpy_helper_is_not_graded_as_a_torch_problem(sandbox, tmp_path):
    text = solution("sigmoid") + "\ndef scaled_dot_product_attention(Q, K, V):\n    pass\n"
    assert graded_on(write(tmp_path, text), sandbox) == {"sigmoid": "accepted"}


def test_a_class_is_graded(tmp_path):
    slug = "pytorch-custom-linear-layer"
    (folder := tmp_path / "class").mkdir()
    write(folder, solution(slug), "ada.py")
    write(folder, solution(slug, (" + self.bias", "")), "bo.py")
    judge.grade([folder], [slug], tmp_path / "out", jobs=1)
    rows = csv.DictReader((tmp_path / "out" / "grades.csv").read_text().splitlines())
    assert [float(row["total"]) for row in rows] == [100, 0]


def test_stages_are_matched_to_tensors_inside_a_module(check):
    slug = "pytorch-multi-head-attention"
    report = check(solution(slug, ("scores.softmax", "(3 * scores).softmax")), slug)
    found = {stage.name: (stage.variable, stage.state) for stage in report.stages}
    assert found["scores"] == ("scores", "matched") and found["weights"] == (None, "unmatched")


def test_a_block_whose_weights_get_no_gradient_is_wrong(check):
    frozen = "nn.functional.conv2d(hidden, self.conv2.weight.data, self.conv2.bias, padding=1)"
    slug = "pytorch-residual-block"
    assert not check(solution(slug, ("self.conv2(hidden)", frozen)), slug).accepted
