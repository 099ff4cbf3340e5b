"""What the judge's own process does with tensors, which takes no PyTorch."""

import random

import numpy as np
import pytest

import judge
from judge.comparison.form import conform
from judge.comparison.numbers import Tolerance, mismatches
from judge.errors import Invalid
from judge.problem.forbid import Ban
from judge.problem.source import ProblemSource
from judge.problem.torch_use import uses_torch
from judge.problem.types import in_words, parse_type
from judge.sandbox.environment import TORCH_REQUIREMENT, is_installed
from judge.values import wire
from judge.values.model import LARGE, Array
from judge.values.printing import source
from judge.values.walk import is_finite
from tests.support import ROOT, run_judge
from tests.tensors.support import DOUBLE, write_function, write_module

ARRAY = Array.of("float32", (2,), [0.1, 2])
TENSOR = Array("float32", (2,), ARRAY.data, is_tensor=True)
TRACKED = Array("float32", (2,), ARRAY.data, is_tensor=True, requires_grad=True)
DOUBLES = Array.of("float64", (2,), [0.1, 2])


def test_tensors_have_tags_of_their_own_on_the_wire():
    encoded = [wire.encode(value) for value in (ARRAY, TENSOR, TRACKED)]
    assert [data[:1] for data in encoded] == [b"a", b"p", b"g"]
    assert [*map(wire.decode, encoded)] == [ARRAY, TENSOR, TRACKED]
    with pytest.raises(wire.WireError):
        wire.decode(encoded[1][:-1])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tensor[float32]", "float32 tensor of shape ()"),
        ("tensor[int64, B, ...]", "int64 tensor of shape (B, ...)"),
        ("tensor[float64, N, requires_grad]", "float64 tensor of shape (N,), with requires_grad"),
    ],
)
def test_a_tensor_type_is_read(text, words):
    assert in_words(parse_type(text)) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tensor[N, D]", "starts with its dtype"),
        ("tensor[()]", "starts with its dtype"),
        ("tensor[uint32, N]", "starts with its dtype"),
        ("tensor[int64, N, requires_grad]", "only a tensor of floats"),
        ("tensor[float32, requires_grad, N]", "goes last"),
    ],
)
def test_a_bad_tensor_type_is_explained(text, words):
    with pytest.raises(Invalid, match=words):
        parse_type(text)


@pytest.mark.parametrize(
    ("expected", "actual", "fix"),
    [
        (TENSOR, ARRAY, "Use torch.as_tensor(..., dtype=torch.float32)"),
        (TENSOR, [0.1, 2.0], "Use torch.as_tensor(..., dtype=torch.float32)"),
        (TENSOR, DOUBLES.like(TENSOR), "Use .to(torch.float32)"),
        (ARRAY, TRACKED, "Use .detach().numpy()"),
        (DOUBLES, TENSOR, "Use .detach().numpy().astype(np.float64)"),
        (2.0, Array.of("float32", (), [2]).like(TRACKED), "Use .item()"),
    ],
)
def test_the_wrong_container_is_a_slip_of_format(expected, actual, fix):
    conform(expected, actual, slips := [])
    assert [(slip.convertible, slip.fix) for slip in slips] == [(True, fix)]


def test_requires_grad_counts_only_where_it_is_due():
    slips = []
    assert conform(TENSOR, TRACKED, slips) == TENSOR and not slips
    conform(TRACKED, TENSOR, slips)
    assert [slip.convertible for slip in slips] == [False]


def test_a_tensor_is_written_with_the_digits_that_it_needs():
    assert source(TRACKED) == "torch.tensor([0.1, 2.0], requires_grad=True)"
    assert source(DOUBLES.like(TENSOR)) == "torch.tensor([0.1, 2.0], dtype=torch.float64)"
    numbers = np.frombuffer(random.Random(0).randbytes(4000), np.float32)
    numbers = np.append(numbers[np.isfinite(numbers)], np.finfo(np.float32).max)
    text = source(Array("float32", numbers.shape, numbers.tobytes(), is_tensor=True))
    assert (np.array(eval(text.removeprefix("torch.tensor")), np.float32) == numbers).all()


@pytest.mark.parametrize(
    ("due", "got"),
    [("float64", "float64"), ("float32", "float64"), ("float16", "int8"), ("int64", "float64")],
)
def test_a_large_array_is_compared_as_its_small_parts_would_be(due, got):
    def array(dtype, items, times):
        with np.errstate(all="ignore"):
            numbers = np.tile(np.array(items).astype(dtype), times)
        return Array(dtype, numbers.shape, numbers.tobytes())

    nan, inf = np.nan, np.inf
    one = [1, 1, 1, 0, nan, nan, inf, inf, inf, 1, 1] if due != "int64" else [2**53 + 1] + [1] * 10
    other = [2.0**53, 1.000001, 1.000003, 0, nan, 1, inf, -inf, 1, nan, inf]
    times = LARGE // len(one) + 1
    small, large = (
        [m.path[0][0] for m in mismatches(array(due, one, n), array(got, other, n), Tolerance())]
        for n in (1, times)
    )
    assert 0 < len(small) < len(one)
    assert large == [start * len(one) + at for start in range(times) for at in small]
    assert is_finite(array("float32", [1], LARGE)) and not is_finite(array("float32", [nan], LARGE))


def test_a_tensor_brings_torch_and_its_tolerance(tmp_path):
    problem = ProblemSource(write_function(tmp_path, tolerance={"atol": 0}))
    assert problem.supplies.packages == ("torch",)
    assert problem.problem.tolerance == Tolerance(rtol=1e-4, atol=0)


@pytest.mark.parametrize(
    ("entry", "used", "covered"),
    [
        ("nn.Linear", "torch.nn.Linear", True),
        ("torch.nn.Linear", "torch.nn.modules.linear.Linear", True),
        ("nn.Linear", "torch.nn.LazyLinear", False),
        ("F.softmax", "torch.nn.functional.softmax", True),
        ("F.relu", "torch.nn.functional.relu_", True),
        ("F.relu", "torch.nn.functional.relu6", False),
        (".softmax", "torch.special.softmax", True),
        (".softmax", "torch.log_softmax", False),
        ("torch.optim", "torch.optim.SGD", True),
    ],
)
def test_forbid_knows_torchs_spellings(tmp_path, entry, used, covered):
    [entry] = ProblemSource(write_function(tmp_path, forbid=[entry])).problem.forbid
    assert Ban.of(entry).covers(used) is covered


@pytest.mark.parametrize(
    "text",
    [
        "import torch\ndef f(x): return torch.exp(x)",
        "import numpy as np, torch as T  # both\nf = lambda x: T.exp(x)",
        "import torch.nn.functional as F\ndef f(x: int, g=F.relu):\n    pass",
        "import torch.nn\ndef f(x):\n    return isinstance(x, torch.Tensor)",
        "from torch import (\n    exp,  # it\n    log as ln,\n)\ndef f(x):\n    return ln(x)",
        "from torch import *",
        "def f(x):\n    import torch; return {x: torch.relu, 1: 2}",
        "import torch\ndef f(x, g=lambda v: torch.pi):\n    return '#', g(x)",
        "import torch\ndef f(x): return {1: 2, x: torch.relu}\nif 1:\n    pass",
        "t = __import__('torch')",
    ],
)
def test_a_use_of_torch_is_seen(text):
    assert uses_torch(text)


@pytest.mark.parametrize(
    "text",
    [
        "import torch\nimport torch.nn as nn\ndef f(x): return x",
        "import torch\ndef f(x):\n    # torch.exp(x)\n    return x  # as torch does\n",
        'import torch\ndef f(x):\n    """As torch.exp does."""\n    return "torch"',
        "import torch\ndef f(x: torch.Tensor, y: torch.Tensor | None = 1) -> torch.Tensor:\n  pass",
        "from torch import Tensor\ndef f(\n  x: list[Tensor],\n) -> tuple[Tensor, Tensor]:\n  pass",
        "import torchvision\ntorch = 1\nprint(torch)",
    ],
)
def test_a_mention_of_torch_is_no_use(text):
    assert not uses_torch(text)


def test_the_extra_asks_for_what_the_messages_do():
    assert f'torch = ["{TORCH_REQUIREMENT}"]' in (ROOT / "pyproject.toml").read_text()


@pytest.mark.skipif(is_installed("torch"), reason="PyTorch is installed")
class TestWithoutTorch:
    def test_a_problem_can_be_read_and_started(self, tmp_path):
        path = write_module(tmp_path)
        assert "x = torch.tensor([0.1, 2.0], requires_grad=True)" in judge.show(path)
        assert "class Scale(nn.Module):" in judge.start(path, tmp_path).read_text()

    @pytest.mark.parametrize("words", [["check"], ["grade", "--out", "out"], ["verify"]])
    def test_grading_stops_with_the_command_that_installs_it(self, tmp_path, words):
        write_function(tmp_path)
        (tmp_path / "mine.py").write_text(DOUBLE)
        answer = [] if words == ["verify"] else ["mine.py", "-p", "double"]
        done = run_judge(*words, *answer, cwd=tmp_path)
        assert done.returncode == 2
        assert "pip install" in done.stderr and TORCH_REQUIREMENT in done.stderr

    def test_a_solution_that_uses_it_lacks_a_package(self, check):
        text = "import torch\ndef sigmoid(x): return torch.tensor(x).sigmoid().numpy()"
        assert check(text, "sigmoid").missing_package == "torch"
