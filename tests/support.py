"""Files and commands that tests in several folders need."""

import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
BERT = ROOT / "problems/bert/bert-fine-tuning.yaml"
BERT_REFERENCE = (ROOT / "solutions/bert/bert_fine_tuning.py").read_text()


def edited(*replacements, source=BERT_REFERENCE):
    """The source with each (old, new) pair applied."""
    for old, new in replacements:
        assert old in source, old
        source = source.replace(old, new)
    return source


def run_judge(*words, cwd=None, env=None, timeout=120):
    return subprocess.run(
        [sys.executable, "-m", "judge", *map(str, words)],
        cwd=cwd,
        env=os.environ | {"COLUMNS": "80"} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        check=False,
    )


def write_problem(folder, reference="def double(x):\n    return 2 * x\n", code=None, **fields):
    """Write the problem `double`, which has short limits, with any of its fields replaced."""
    problem = {
        "title": "Double",
        "statement": "Double each number.",
        "function": "double",
        "parameters": {"x": "float64[N]"},
        "returns": "float64[N]",
        "limits": {"time": "0.2s", "load_time": "0.5s", "memory": "128MB"},
        "examples": [{"input": {"x": [1, 2]}, "output": [2, 4]}],
        "hidden": [
            {"group": "short", "count": 4, "sizes": {"N": "3..5"}},
            {"group": "long", "count": 2, "weight": 3, "sizes": {"N": "38..40"}},
        ],
    } | fields
    for name in "problems", "solutions":
        Path(folder, name).mkdir(parents=True, exist_ok=True)
    Path(folder, "solutions", "double.py").write_text(textwrap.dedent(reference))
    if code:
        Path(folder, "problems", "double.py").write_text(textwrap.dedent(code))
    path = Path(folder, "problems", "double.yaml")
    path.write_text(yaml.safe_dump(problem, sort_keys=False))
    return path


def eventually(find):
    """What `find` gives once that is true."""
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
