"""Sample submissions to the problem `double`, and ways to pack them and read the results."""

import csv
import io
import json
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from tests.support import write_problem

RIGHT = "def double(x):\n    return x + x\n"
TRIPLE = "def double(x):\n    return 3 * x\n"
SQUARE = "def double(x):\n    return x * x\n"
ONLY_SHORT = "def double(x):\n    return 2 * x if len(x) < 10 else x\n"
CRASH = "import os\ndef double(x):\n    os.abort()\n"
ENDLESS = "def double(x):\n    while True:\n        pass\n"
MISTAKES = [
    {"name": "tripled", "replace": ["2 * x", "3 * x"], "message": "That is three times."},
    {"name": "squared", "replace": ["2 * x", "x * x"], "message": "That is the square."},
]


def write_double(folder, **fields):
    return write_problem(folder, mistakes=MISTAKES, **fields)


def write_files(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def notebook(*cells):
    """A cell that starts with `# ` is Markdown."""
    kinds = ["markdown" if cell.startswith("# ") else "code" for cell in cells]
    listed = [
        {"cell_type": kind, "source": cell.splitlines(keepends=True), "outputs": []}
        for kind, cell in zip(kinds, cells, strict=True)
    ]
    return json.dumps({"nbformat": 4, "cells": listed})


def totals(summary):
    return {row.student: row.total for row in summary.rows}


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_results(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_bytes().splitlines()]


def start_judge(*words, **options):
    command = [sys.executable, "-m", "judge", *map(str, words)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", **options
    )


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
