"""How `check` grows with ten times the cases or the array size, on a first run and cached."""

import tempfile
from functools import partial
from pathlib import Path

import yaml

from benchmarks.commands import first_run
from benchmarks.timing import JUDGE, medians, seconds

REFERENCE = "import numpy as np\n\ndef squash(x):\n    return np.tanh(x)\n"
FILES = {
    "right": REFERENCE.replace("np.tanh(x)", "np.sinh(x) / np.cosh(x)"),
    "rounded": REFERENCE.replace("np.tanh(x)", "np.tanh(x).round(6)"),
    "wrong": REFERENCE.replace("np.tanh(x)", "np.tanh(x / 2)"),
}
STEPS = [(30, 1000), (300, 1000), (3000, 1000), (30, 10_000), (30, 100_000)]


def write_problem(home, cases, values):
    problem = {
        "title": "Squash",
        "statement": "Take the hyperbolic tangent.",
        "function": "squash",
        "parameters": {"x": "float64[N]"},
        "returns": "float64[N]",
        "examples": [{"input": {"x": [0]}, "output": [0]}],
        "hidden": [{"group": "all", "count": cases, "sizes": {"N": values}}],
    }
    (home / "problems" / "squash.yaml").write_text(yaml.safe_dump(problem))


def main(home):
    for folder in "problems", "solutions":
        (home / folder).mkdir()
    (home / "solutions" / "squash.py").write_text(REFERENCE)
    commands = {}
    for name, source in FILES.items():
        (home / f"{name}.py").write_text(source)
        commands[name] = [JUDGE, "check", home / f"{name}.py", "-p", home / "problems/squash.yaml"]
    jobs = {"first run": partial(first_run, commands["right"])}
    jobs |= {name: partial(seconds, command) for name, command in commands.items()}
    print(f"| cases | values in each | {' | '.join(jobs)} |\n|{'---:|' * (len(jobs) + 2)}")
    smallest = None
    for cases, values in STEPS:
        write_problem(home, cases, values)
        times = medians(jobs, 3)
        smallest = smallest or times
        ratios = " | ".join(f"{times[name] / smallest[name]:.1f}" for name in jobs)
        print(f"| {cases:,} | {values:,} | {ratios} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
