"""Two small PyTorch problems: a function and a module."""

from tests.support import write_problem

DOUBLE = "def double(x):\n    return 2 * x\n"
SCALE = """import torch
from torch import nn


class Scale(nn.Module):
    def __init__(self, size):
        super().__init__()
        self.gain = nn.Parameter(torch.randn(size))

    def forward(self, x):
        return x * self.gain + x
"""
SCENARIO = """from judge.pytorch import gradients, load_weights

layer = Scale(len(gain))
weights = load_weights(layer, {"gain": gain})
out = layer(x)
dx, dgain = gradients(out, dout, x=x, **weights)
"""


def write_function(folder, reference=DOUBLE, **fields):
    usual = {
        "parameters": {"x": "tensor[float32, N]"},
        "returns": "tensor[float32, N]",
        "limits": {},
    }
    return write_problem(folder, reference, **usual | fields)


def write_module(folder, reference=SCALE, **fields):
    usual = {
        "function": None,
        "defines": ["Scale"],
        "parameters": {
            "x": "tensor[float32, N, requires_grad]",
            "gain": "tensor[float32, N]",
            "dout": "tensor[float32, N]",
        },
        "scenario": SCENARIO,
        "returns": {
            "out": {"type": "tensor[float32, N]", "weight": 2},
            "dx": "tensor[float32, N]",
            "dgain": "tensor[float32, N]",
        },
        "examples": [
            {
                "input": {"x": [0.1, 2], "gain": [3, 4], "dout": [1, -1]},
                "output": {"out": [0.4, 10], "dx": [4, -5], "dgain": [0.1, -2]},
            }
        ],
    }
    return write_function(folder, reference, **usual | fields)
