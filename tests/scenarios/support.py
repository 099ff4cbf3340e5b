"""Two small problems, a layer and a class, and solutions to them."""

import textwrap
from pathlib import Path

import yaml

FORWARD = """
def scale_forward(x, w):
    "Return (out, cache)."
    return x * w, (x, w)
"""
BACKWARD = """
def scale_backward(dout, cache):
    x, w = cache
    return dout * w, (dout * x).sum(axis=0)
"""
LAYER = {
    "defines": ["scale_forward", "scale_backward"],
    "parameters": {"x": "float64[N, D]", "w": "float64[D]", "dout": "float64[N, D]"},
    "scenario": "out, cache = scale_forward(x, w)\ndx, dw = scale_backward(dout, cache)\n",
    "returns": {
        "out": {"type": "float64[N, D]", "weight": 2},
        "dx": "float64[N, D]",
        "dw": "float64[D]",
    },
    "examples": [{"input": {"x": [[1, 2]], "w": [3, 4], "dout": [[1, -1]]}}],
    "hidden": [{"group": "ordinary", "count": 4, "sizes": {"N": "3..4", "D": "5..6"}}],
    "mistakes": [
        {"name": "added", "replace": ["x * w,", "x + w,"], "message": "Multiply."},
        {"name": "averaged", "replace": [".sum(", ".mean("], "message": "Sum."},
    ],
}

TALLY = '''
class Tally:
    """Adds up what a function makes of each number."""

    def __init__(self, measure, start=0.0):
        self.measure, self.total = measure, start

    def add(self, x):
        """Return the new total."""
        self.total += self._amount(x)
        return self.total

    def _amount(self, x):
        return float(self.measure(x).sum())
'''
CLASS = {
    "defines": ["Tally"],
    "parameters": {"x": "float64[N]", "start": {"type": "float", "default": 1.5}},
    "scenario": "tally = Tally(lambda v: v * v, start=start)\n"
    "for _ in range(2):\n\n    last = tally.add(x)\ntotal = tally.total\n",
    "returns": {"last": "float", "total": "float"},
    "examples": [{"input": {"x": [1, 2]}, "output": {"last": 11.5, "total": 11.5}}],
    "hidden": [{"group": "ordinary", "count": 3}],
}


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def write(folder, files):
    for name, content in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if type(content) is bytes else textwrap.dedent(content).encode())
    return Path(folder)


def write_scenario(folder, slug, reference, fields, **changes):
    fields = {"title": slug.title(), "statement": "Do it.", **fields, **changes}
    text = yaml.dump(
        {k: v for k, v in fields.items() if v is not None}, Dumper=_Dumper, sort_keys=False
    )
    write(folder, {f"problems/{slug}.yaml": text, f"solutions/{slug}.py": reference})
    return Path(folder, "problems", f"{slug}.yaml")


def write_layer(folder, reference=FORWARD + BACKWARD, **changes):
    return write_scenario(folder, "scale", reference, LAYER, **changes)


def write_class(folder, reference=TALLY, **changes):
    return write_scenario(folder, "tally", reference, CLASS, **changes)


def earned(report):
    return {output.name: output.points for output in report.outputs}


def said(report):
    return "\n".join(finding.message for finding in report.findings)
