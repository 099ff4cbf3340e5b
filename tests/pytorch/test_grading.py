"""Tensors, modules and gradients, through real processes."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import judge
from tests.support import ROOT, edited, run_judge
from tests.tensors.support import DOUBLE, SCALE, SCENARIO, write_function, write_module

TORCH = "import torch\n"
WITHOUT = [sys.executable, ROOT / "tests/confinement/without.py"]


@pytest.fixture(scope="module")
def function(tmp_path_factory):
    return write_function(tmp_path_factory.mktemp("function"), preserve=["x"])


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    return write_module(tmp_path_factory.mktemp("module"), forbid=["F.linear", ".addcmul"])


def test_a_case_that_is_shown_in_full_runs_as_python(function):
    shown = run_judge("cases", function, "example-1").stdout
    subprocess.run([sys.executable, "-c", f"{shown}assert (2 * x).equal(expected)"], check=True)


def doubling(result, before="pass"):
    return f"{TORCH}def double(x):\n    {before}\n    return {result}\n"


@pytest.mark.parametrize(
    ("result", "verdict", "score"),
    [
        ("x * 3 - x", "accepted", 100),
        ("torch.nn.Parameter(2 * x)", "accepted", 100),
        ("torch.stack([2 * x, x], 1)[:, 0]", "accepted", 100),
        ("(2 * x).to_sparse()", "accepted", 100),
        ("torch.compile(lambda v: 2 * v)(x)", "accepted", 100),
        ("2 * torch.cat([*torch.utils.data.DataLoader(x, num_workers=2)])", "accepted", 100),
        ("torch.func.grad(lambda v: (v * v).sum())(x)", "accepted", 100),
        ("2 * x.to('cuda' if torch.cuda.is_available() else 'cpu')", "accepted", 100),
        ("2 * x.numpy()", "wrong-format", 80),
        ("2 * x.double()", "wrong-format", 80),
        ("2 * x[None]", "wrong-format", 0),
        ("2 * x.bfloat16()", "wrong-answer", 0),
        ("x.to('meta')", "wrong-format", 0),
        ("x * 2j", "wrong-format", 0),
        ("x[:1].expand(10**11)", "wrong-format", 0),
        ("x.mul_(2)", "rule-violation", 0),
        ("torch.ones(10**9)", "memory-limit", 0),
    ],
)
def test_what_a_function_returns_is_marked(check, function, result, verdict, score):
    report = check(doubling(result), function)
    assert (report.verdict, report.score) == (verdict, score)


def test_an_output_that_must_require_a_gradient(check, tmp_path):
    tracked = "tensor[float32, N, requires_grad]"
    problem = write_function(tmp_path, parameters={"x": tracked}, returns=tracked)
    assert check(DOUBLE, problem).accepted
    report = check(doubling("2 * x.detach()"), problem)
    assert report.score == 0 and "cut off from the graph" in report.findings[0].message


@pytest.mark.parametrize(
    ("edit", "score", "words"),
    [
        (("super().__init__()", "pass"), 0, "Call super().__init__() as the first line"),
        (("(nn.Module)", ""), 0, "This needs an nn.Module, which Scale isn't."),
        (("randn(size))", "randn(size)) * 0.1"), 0, "self.gain is a plain tensor"),
        (("self.gain =", "self.scale ="), 0, "no parameter named gain. It has scale."),
        (("randn(size)", "randn(size, 1)"), 0, "gain has shape (1, 1), but should have (1,)."),
        (("size))", "size)); self.b = nn.Linear(1, 1)"), 0, "weren't asked for: b.weight, b.bias"),
        (("size))", "size), requires_grad=False)"), 50, "gain can't be trained"),
        (("def forward", "def foward"), 0, "Define a method with just that name"),
        (
            ("* self.gain", "* self.gain.data"),
            75,
            "never reached it.\nNo gradient passes through .data",
        ),
        (("+ x", "+ x.detach()"), 75, "No gradient passes through .detach, at mine.py, line 11"),
        (
            ("return x * self.gain", "x.data.sum()\n        return x * self.gain.detach()"),
            75,
            "Nor through .detach, at mine.py, line 12",
        ),
        (("return x * self.gain + x", "x *= self.gain"), 0, "write x = x + y"),
        (("x * self.gain + x", "x.exp().log_().exp_().add_(1)"), 0, "that was overwritten"),
        (("x * self.gain", "x.cuda() * self.gain"), 0, "There is no GPU here."),
        (("x * self.gain + x", "torch.addcmul(x, x, self.gain)"), 0, "addcmul"),
        (("x * self.gain", "nn.functional.linear(x, self.gain.diag())"), 0, "functional.linear"),
    ],
)
def test_a_slip_in_a_module_is_named(check, module, edit, score, words):
    report = check(edited(edit, source=SCALE), module)
    told = [finding.message for finding in report.findings] + report.explanations
    assert report.score == score and words in "\n".join(told)


@pytest.mark.parametrize(
    "text",
    [
        SCALE.replace("torch.randn(size)", "torch.empty(size).uniform_().normal_()"),
        SCALE + "torch.set_grad_enabled(False)\n",
    ],
)
def test_a_right_module_passes_however_it_starts(check, module, text):
    assert check(text, module).accepted


def test_random_numbers_depend_on_the_case_alone(check, function):
    def draws(top):
        report = check(doubling("torch.rand(len(x))") + top, function, reveal=True)
        return [case.evidence.actual for case in report.cases]

    first = draws("")
    assert first == draws("torch.seed()\nnoise = torch.rand(7)\n")
    assert len({numbers[0] for numbers in first}) == len(first)


def test_verify_finds_a_scenario_that_relies_on_initial_weights(sandbox, tmp_path):
    scenario = SCENARIO.replace('load_weights(layer, {"gain": gain})', "{'gain': layer.gain}")
    examples = [{"input": {"x": [1], "gain": [1], "dout": [1]}}]
    problem = write_module(tmp_path, scenario=scenario, examples=examples)
    result = judge.verify(problem, seeds=1, sandbox=sandbox)
    assert not result.sound and "with other initial weights" in result.flaws[0].message


def test_a_numpy_problem_may_be_solved_with_torch(check):
    text = f"{TORCH}def sigmoid(x):\n    return torch.tensor(x, dtype=torch.float64).sigmoid()"
    assert check(f"{text}.numpy()", "sigmoid").accepted
    assert check(text, "sigmoid").score == 80


def test_a_mere_mention_of_torch_loads_nothing(tmp_path):
    text = f"""{TORCH}import numpy as np
def sigmoid(x: torch.Tensor) -> torch.Tensor:
    return np.asarray(1 / (1 + np.exp(-np.array(x, float))))
"""
    (tmp_path / "mine.py").write_text(text)
    with judge.Sandbox() as sandbox:
        [report] = judge.check(tmp_path / "mine.py", sandbox=sandbox)
        assert report.accepted and not report.notes and list(sandbox._servers) == [()]


def test_the_guides_problem_is_sound(sandbox, tmp_path):
    guide = (ROOT / "docs/pytorch.md").read_text("utf-8")
    for name, text in re.findall(r"his is `(\S+)`:\s+```\w+\n(.*?)```", guide, re.DOTALL):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    assert judge.verify(tmp_path / "problems/gate.yaml", seeds=1, sandbox=sandbox).sound


def test_the_server_has_one_thread_and_confines_its_children(check, function, sandbox):
    reference = function.parent.with_name("solutions") / "double.py"
    report = check(doubling("2 * x", f"open({str(reference)!r})"), function)
    assert "The sandbox refused this" in report.findings[0].message
    server, _ = sandbox._servers["torch",].handle
    assert len(list(Path(f"/proc/{server}/task").iterdir())) == 1


def test_an_optimiser_does_without_the_compiler(check, function):
    step = "torch.optim.Adam([torch.ones(1)]).step(); import sys; assert 'sympy' not in sys.modules"
    assert check(doubling("2 * x", step), function).accepted


def test_the_usual_steps_work_without_landlock(function, tmp_path):
    (tmp_path / "mine.py").write_text(f"""{TORCH}import torch.nn.functional as F
from torch.utils.data import DataLoader, TensorDataset

def double(x):
    w = torch.nn.Parameter(x.clone())
    optimiser = torch.optim.SGD([w], lr=1)
    for [batch] in DataLoader(TensorDataset(x), len(x)):
        print(batch)
        optimiser.zero_grad()
        w.backward(-batch)
        optimiser.step()
    return w

def sigmoid(x):
    return F.sigmoid(torch.tensor(x, dtype=torch.float64)).numpy()
""")
    command = [sys.executable, "-m", "judge", "check", "mine.py", "--json", "-p", function]
    command += ["--seed", "uncompiled"]  # which also makes the server warm up
    done = subprocess.run(
        [*WITHOUT, "landlock", *command, "-p", "sigmoid"], cwd=tmp_path, capture_output=True
    )
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(r["verdict"], r["isolation"]) for r in reports] == [
        ("accepted", ["seccomp", "rlimits"])
    ] * 2


def test_a_snippet_runs_although_the_judge_never_imported_torch(module, tmp_path):
    (tmp_path / "mine.py").write_text(SCALE.replace("+ x", "- x"))
    program = f"""import sys, judge
[report] = judge.check("mine.py", {str(module)!r}, seed="new")
assert "torch" not in sys.modules
exec(report.counterexample.snippet)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert done.stdout.count(b"tensor([") == 3, done.stderr


def test_a_kit_and_an_autograder_carry_the_requirement(module, sandbox, tmp_path):
    kit = judge.export_student([module], tmp_path / "kit", sandbox=sandbox)
    assert "torch>=" in (kit / "README.md").read_text()
    assert run_judge("export", "gradescope", "-p", module, "--out", tmp_path).returncode == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        assert b"torch>=" in archive.read("requirements.txt")
        assert "judge/pytorch.py" in archive.namelist()
