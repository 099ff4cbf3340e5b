"""The judge imports nothing from the folder that it is started in, however it is started."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.scenarios.support import write
from tests.support import write_problem

# The last three are modules that libraries look for, and that this system lacks.
NAMES = "random csv sqlite3 subprocess tempfile json argparse typing yaml msgspec rich numpy"
NAMES += " msvcrt _winapi pickle5"
TRAP = "open('{}/../escaped', 'w')\ndef double(x): return 2 * x\n"
CALL = "import judge; judge.grade(['.'], [{problem!r}], '../out', jobs=1)"
STARTS = {
    "-m": [sys.executable, "-m", "judge"],
    "the command": [str(Path(sys.executable).with_name("judge"))],
    "PYTHONPATH": [str(Path(sys.executable).with_name("judge"))],
    "-c": [sys.executable, "-c", CALL],
    "a script there": [sys.executable, "../class/run.py"],
}


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return str(write_problem(tmp_path_factory.mktemp("course")))


@pytest.fixture
def folder(tmp_path, problem):
    trap = TRAP.format(tmp_path / "class")
    files = {f"{name}.py": trap for name in NAMES.split()}
    return write(tmp_path / "class", files | {"run.py": CALL.format(problem=problem)})


@pytest.mark.parametrize("start", STARTS)
def test_a_student_named_like_a_module_runs_only_in_the_sandbox(folder, problem, start):
    if start == "-m":  # these come before any line of ours, but for the start-up hook
        write(folder, dict.fromkeys(["judge.py", "runpy.py", "importlib.py"], TRAP.format(folder)))
    words = [word.format(problem=problem) for word in STARTS[start]]
    if start in ("-m", "the command", "PYTHONPATH"):
        words += ["grade", ".", "-p", problem, "--out", "../out", "--jobs", "1"]
    variables = os.environ | ({"PYTHONPATH": "."} if start == "PYTHONPATH" else {})
    subprocess.run(words, cwd=folder, env=variables, check=True, capture_output=True)
    assert not (folder.parent / "escaped").exists()
    assert "random,,,100" in (folder.parent / "out/grades.csv").read_text()


def test_the_trap_works_and_the_callers_own_imports_do_too(folder):
    subprocess.run([sys.executable, "-c", "import judge, csv"], cwd=folder, check=True)
    assert (folder.parent / "escaped").exists()
