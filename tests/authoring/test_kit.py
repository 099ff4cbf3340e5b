"""The practice kit: everything works in it, and nothing in it gives an answer away."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

import judge
from judge.authoring import wheel
from judge.suite.cache import load_suite
from judge.testing import assert_verdict
from tests.support import run_judge, write_problem

REFERENCE = "def double(x):\n    secret_name = 2 * x\n    return secret_name\n"
CODE = """
import numpy as np

def solve(x):
    return 2 * x  # secret_remark

def sorted_input(rng, sizes, drawn, probe):
    return {"x": np.sort(solve(drawn["x"]))}

def close(one, other):
    return np.allclose(one, other)  # secret_remark

def check(inputs, actual, expected):
    return None if close(abs(actual), abs(expected)) else "not double"
"""
FIELDS = {
    "hints": ["First hint.", "Second hint."],
    "checker": "check",
    "hidden": [
        {
            "group": "drawn",
            "count": 3,
            "generator": "sorted_input",
            "cases": [{"input": {"x": [77]}}],
        },
        {"group": "fixed", "cases": [{"input": {"x": [78]}}]},
    ],
    "mistakes": [{"name": "triple", "replace": ["2 * x", "3 * x + 0"], "message": "Too much."}],
}
WRONG = "def double(x):\n    return 3 * x\n"


@pytest.fixture
def kit(here, sandbox, monkeypatch):
    """Inside a kit whose author's files are gone."""
    path = write_problem(here / "author", REFERENCE, CODE, **FIELDS)
    judge.export_student([path], here / "kit", sandbox=sandbox)
    shutil.rmtree(here / "author")
    monkeypatch.chdir(here / "kit")
    return here / "kit"


def test_list_show_start_and_check_work_in_a_kit(kit):
    assert "double" in [entry.slug for entry in judge.list_problems()]
    assert "First hint." in judge.show("double", 1) and "Second" not in judge.show("double", 1)
    assert judge.start("double").read_text() == (kit / "starters/double.py").read_text()
    (kit / "starters/double.py").write_text(WRONG)
    done = run_judge("check", "double.py", "--json", cwd=kit / "starters")
    assert json.loads(done.stdout)["diagnosis"] == {"mistake": "triple", "message": "Too much."}


def test_the_readmes_install_step_gives_a_judge_that_grades(kit):
    def run(*command):
        return subprocess.run(command, capture_output=True, text=True)

    [requirement] = re.findall(r'pip install "(.*)"', (kit / "README.md").read_text())
    run(find_uv_bin(), "venv", "--python", sys.executable, ".venv")
    installed = run(find_uv_bin(), "pip", "install", "--python", ".venv", requirement)
    assert installed.returncode == 0 and "+ django" in installed.stderr, installed.stderr
    [package] = kit.glob(".venv/lib/*/site-packages/judge")
    assert (package / "web/templates/problem.html").is_file()
    Path("mine.py").write_text(WRONG)
    assert "Too much." in run(".venv/bin/judge", "check", "mine.py").stdout


def test_the_wheel_of_an_installed_judge_leaves_out_its_bank(tmp_path, monkeypatch):
    kept = ["judge/grader.py", "tensor_judge.pth"]
    for name in *kept, "judge/bank/solutions/a.py", "judge/__pycache__/a.pyc":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(wheel, "PACKAGE", tmp_path / "judge")
    names = zipfile.ZipFile(io.BytesIO(wheel.own_wheel())).namelist()
    assert [name for name in names if ".dist-info/" not in name] == kept


def test_the_readme_names_the_packages_that_the_problems_need(here, sandbox):
    judge.export_student([write_problem(here, packages=["yaml"])], "kit", sandbox=sandbox)
    assert 'pip install "PyYAML"' in (here / "kit/README.md").read_text()


def test_checking_the_kits_own_folder_says_why_its_problems_are_not_found(kit, sandbox):
    Path("mine.py").write_text(WRONG)
    with pytest.raises(judge.UsageError, match="inside the folder that is checked"):
        judge.check(".", "double", sandbox=sandbox)


def test_the_checker_still_accepts_another_right_answer(kit, sandbox):
    Path("mine.py").write_text("def double(x):\n    return -2 * x\n")
    assert_verdict("mine.py", "double", "accepted", sandbox=sandbox)


def test_a_kit_holds_no_reference_edit_generator_or_fixed_hidden_case(kit, sandbox):
    everything = b"".join(path.read_bytes() for path in kit.rglob("*") if path.is_file())
    assert b"def check" in everything  # so source would show
    for secret in b"secret", b"2 * x", b"3 * x", b"solve", b"sorted_input":
        assert secret not in everything
    suite = load_suite(kit / "judge-kit/double.practice", "public", sandbox)
    assert [(group.name, len(group.cases)) for group in suite.groups] == [("drawn", 3)]


def test_a_checker_that_holds_the_solution_is_refused(here, sandbox):
    code = REFERENCE.replace("double", "solve") + CODE[CODE.index("def check") :]
    path = write_problem(
        here, REFERENCE, code.replace("expected))", "solve(inputs['x'])))"), checker="check"
    )
    with pytest.raises(judge.ProblemError, match="calls solve, which is a solution"):
        judge.export_student([path], "kit", sandbox=sandbox)
    assert not (here / "kit").exists()


def test_a_kit_is_no_use_for_grading_or_authoring(kit, sandbox):
    Path("mine.py").write_text(WRONG)
    with pytest.raises(judge.UsageError, match="no other seed"):
        judge.check("mine.py", seed="secret", sandbox=sandbox)
    with pytest.raises(judge.UsageError, match="practice kit"):
        judge.grade(["mine.py"], ["double"], Path("out"))


@pytest.mark.parametrize(
    "change, reason",
    [
        (lambda data: data[:-1], "get a new copy"),
        (
            lambda data: data.replace(b"format 2", b"format 3", 1),
            "judge that comes with the kit",
        ),
    ],
)
def test_a_damaged_or_later_kit_says_so(kit, change, reason):
    file = kit / "judge-kit/double.practice"
    file.write_bytes(change(file.read_bytes()))
    with pytest.raises(judge.ProblemError, match=reason):
        judge.show("double")


def test_a_kit_of_format_1_still_opens(here, sandbox):
    """Never write this file anew: learners hold kits like it."""
    (here / "judge-kit").mkdir()
    shutil.copy(Path(__file__).with_name("format-1.practice"), here / "judge-kit/double.practice")
    Path("mine.py").write_text(WRONG)
    assert "Double each number." in judge.show("double")
    assert_verdict("mine.py", "double", "wrong-answer", mistake="triple", sandbox=sandbox)


def test_the_command_writes_a_track_to_a_zip_and_never_overwrites(here):
    write_problem(here, track={"name": "mine", "step": 1})
    words = "export", "student", "-p", "mine", "--out", "week-1.zip"
    assert run_judge(*words, cwd=here).returncode == 0
    assert "week-1/statements/double.md" in zipfile.ZipFile("week-1.zip").namelist()
    assert "already exists" in run_judge(*words, cwd=here).stderr


def test_the_command_writes_a_gradescope_autograder(here):
    write_problem(here)
    words = "export", "gradescope", "-p", "double", "--points", "10", "--out", "a.zip"
    assert run_judge(*words, cwd=here).returncode == 0
    assert "run_autograder" in zipfile.ZipFile("a.zip").namelist()
