"""Sample submissions to the problem `double`, and ways to pack them and read the results."""

import csv
import io
import json
import os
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
USES_HELPER = "from tools import twice\ndef double(x):\n    return twice(x)\n"
TOOLS = "def twice(x):\n    return 2 * x\n"
CRASH = "import os\ndef double(x):\n    os.abort()\n"
ENDLESS = "def double(x):\n    while True:\n        pass\n"
MISTAKES = [
    {"name": "tripled", "replace": ["2 * x", "3 * x"], "message": "That is three times."},
    {"name": "squared", "replace": ["2 * x", "x * x"], "message": "That is the square."},
]


def write_double(folder, **fields):
    return write_problem(folder, mistakes=MISTAKES, **fields)


def noon(day):
    return time.mktime((2020, 1, day, 12, 0, 0, 0, 0, -1))


def write_files(folder, files, day=None):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if day:
            os.utime(path, (noon(day), noon(day)))
    return folder


def zipped(files, compression=zipfile.ZIP_DEFLATED, day=None):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, time.localtime(noon(day))[:6]) if day else name
            archive.writestr(entry, content, compression)
    return data.getvalue()


def write_zip(path, files, day=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(files, day=day))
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


def concerns(summary):
    return {row.student: " ".join(row.concerns) for row in summary.rows if row.concerns}


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def gradescope_metadata(submissions):
    """By folder: the day, then each submitter as (name, sid)."""
    lines = ["---"]
    for folder, (day, *submitters) in submissions.items():
        lines += [f"{folder}:", "  :submitters:"]
        for name, sid in submitters:
            lines += [f"  - :name: {name}", f"    :sid: '{sid}'", f"    :email: {sid}@example.edu"]
        lines += [f"  :created_at: 2020-01-{day:02} 03:04:05.123456000 Z", "  :results:"]
        lines += ["    tests:", "    - name: x", "  :history:", "  - :id: 1"]
        lines += ["    :created_at: 2019-01-01 00:00:00.000000000 Z"]
    return "\n".join(lines) + "\n"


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
