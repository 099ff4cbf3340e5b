"""Functions of the reference that a starter hands out ready-made."""

import pytest

import judge
from tests.bank.support import graded_on, source, write
from tests.scenarios.support import BACKWARD, FORWARD, write_class, write_layer
from tests.support import write_problem

SIGMOID = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))\n"  # which takes no list
TIMES = "def times(a, b):\n    return math.prod([a, b])\n"
DOUBLE = f"import math\n{TIMES}def unused(): ...\ndef double(x):\n    return times(2, x)\n"


@pytest.fixture(autouse=True)
def _in_a_course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_starter_has_the_helper_with_its_imports_and_no_more_of_the_reference(tmp_path):
    write_problem(tmp_path, DOUBLE, helpers=["times"])
    text = judge.start("double").read_text()
    assert text.startswith(f"import numpy as np\nimport math\n\n\n{TIMES}\n\ndef double(x):")
    assert "unused" not in text and "times(2, x)" not in text


@pytest.mark.parametrize("name", ["hw.py", "hw.ipynb"])
def test_a_joined_starter_holds_a_shared_helper_once(tmp_path, name):
    write_problem(tmp_path, DOUBLE, helpers=["times"])
    write_layer(tmp_path, f"import math\n{TIMES}{FORWARD}{BACKWARD}", helpers=["times"])
    text = judge.start(["scale", "double", "lstm"], name=name).read_text()
    assert text.count("def times(") == text.count("def sigmoid(") == 1
    assert text.count("raise NotImplementedError") == 2 + 1 + 6


def test_an_authors_own_starters_lose_only_what_is_already_in_force(tmp_path):
    same, first, second = "@cache\ndef a():\n    return 0\n", "def b(): 1\n", "def b(): 2\n"
    write_problem(tmp_path, starter="1.py")
    write_layer(tmp_path, starter="2.py")
    write_class(tmp_path, starter="3.py")
    for name, text in {"1.py": first, "2.py": second, "3.py": f"{first}# last\n"}.items():
        write(tmp_path / "problems", same + text, name)
    text = judge.start(["double", "scale", "tally"]).read_text()
    assert [text.count(each) for each in ("@cache", same, first, second)] == [1, 1, 2, 1]


def test_a_starter_with_gaps_can_still_be_joined(tmp_path):
    write_problem(tmp_path, starter="gaps.py")
    write(tmp_path / "problems", "def double(x):\n    y = # here\n", "gaps.py")
    assert "y = # here" in judge.start(["double", "lstm-cell"]).read_text()


@pytest.mark.parametrize("other", ["double", "sigmoid"])
def test_one_name_cannot_mean_two_things_in_a_joined_starter(tmp_path, other):
    write_problem(tmp_path, DOUBLE.replace("times", "sigmoid"), helpers=["sigmoid"])
    with pytest.raises(judge.UsageError, match=f"lstm-cell and {other} each have their own sigm"):
        judge.start(["lstm-cell", other])


@pytest.mark.parametrize(("name", "error"), [("double", "is the answer"), ("time", "'times'")])
def test_a_helper_must_be_another_of_the_references_definitions(tmp_path, name, error):
    write_problem(tmp_path, DOUBLE, helpers=[name])
    with pytest.raises(judge.ProblemError, match=error):
        judge.start("double")


@pytest.mark.parametrize("slug", ["lstm-forget-gate", "lstm-cell-state"])
def test_an_unfinished_step_is_not_graded_on_its_tracks_helper(tmp_path, sandbox, slug):
    text = f"import numpy as np\n{SIGMOID}def {source(slug).problem.function}(*given): ...\n"
    assert graded_on(write(tmp_path, text), sandbox).keys() == {slug}


def test_the_helpers_namesake_is_graded_if_the_file_is_named_after_it(tmp_path, sandbox):
    file = judge.start("lstm-cell", name="sigmoid.py")
    assert graded_on(file, sandbox)["sigmoid"] == "runtime-error"


def test_a_kit_knows_its_helpers(tmp_path, monkeypatch, sandbox):
    write_problem(tmp_path, DOUBLE.replace("times", "softmax"), helpers=["softmax"])
    monkeypatch.chdir(judge.export_student(["double"], tmp_path / "kit", sandbox=sandbox))
    assert graded_on(judge.start("double", name="mine.py"), sandbox).keys() == {"double"}
