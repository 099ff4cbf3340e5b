"""Follows the instructors' guide from hand-out to appeal."""

import re
import shlex
import zipfile

from tests.course.rosters import CANVAS
from tests.course.samples import notebook, read_csv, write_files, write_zip
from tests.support import ROOT, run_judge

SIGMOID = "def sigmoid(x):\n    return (1 + np.tanh(np.asarray(x, float) / 2)) / 2\n"
SOFTMAX = """import numpy as np
def softmax(x):
    x = np.asarray(x, float)
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
"""
OVERFLOWS = SOFTMAX.replace(" - x.max(-1, keepdims=True)", "")
DOWNLOAD = {
    "alderana_101_11_hw3.py": SOFTMAX + SIGMOID,
    "müllerzoë_LATE_102_12_hw3.ipynb": notebook(OVERFLOWS, SIGMOID),
    "leesam_103_13_hw3.py": OVERFLOWS + SIGMOID,
}


def words(text):
    return re.sub(r"· [\d.]+ s", "", text).split()


def test_the_guide_works_as_written(tmp_path):
    write_zip(tmp_path / "submissions.zip", DOWNLOAD)
    gradebook = CANVAS.replace(",20.00", ",50.00").replace('"Lee, Sam",104', '"Park, Min",104')
    write_files(tmp_path, {"gradebook.csv": gradebook, "homework.py": SOFTMAX + SIGMOID})
    page = (ROOT / "docs/instructors.md").read_text("utf-8")
    walk = page[page.index("## One assignment") : page.index("## What is written")]
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", walk, re.S):
        if kind != "console":
            title, _, content = block.partition("\n")
            with open(tmp_path / title[2:].partition(",")[0], "a", encoding="utf-8") as file:
                file.write(content)
            continue
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            program, *arguments = shlex.split(command)
            if program == "head":
                lines = (tmp_path / arguments[1]).read_text("utf-8").splitlines()
                printed = "\n".join(lines[: -int(arguments[0])])
            else:
                done = run_judge(*arguments, cwd=tmp_path)
                assert done.returncode == 0 or "matches the recorded" in done.stdout, done.stderr
                printed = done.stdout
            assert not shown or words(printed) == words(shown), printed
    uploaded = {
        row["ID"]: row["Homework 3 (5512)"] for row in read_csv(tmp_path / "hw3/canvas.csv")
    }
    assert (uploaded["101"], uploaded["102"], uploaded["105"]) == ("49", "35.6", "50")
    assert "104" not in uploaded
    assert len(zipfile.ZipFile(tmp_path / "hw3/canvas-feedback.zip").namelist()) == 3
