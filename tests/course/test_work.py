"""Notebooks, and folders as one submission."""

import pytest

import judge
from judge.submission.ipython import from_cell
from tests.course.samples import RIGHT, TRIPLE, notebook, write_double, write_files
from tests.support import BERT_REFERENCE

STARTER = 'def double(x):\n    """Double each number."""\n    raise NotImplementedError\n'


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_double(tmp_path_factory.mktemp("course"))


@pytest.fixture
def check_folder(problem, sandbox, tmp_path):
    return lambda files: judge.check(write_files(tmp_path, files), problem, sandbox=sandbox)[0]


@pytest.mark.parametrize(
    ("cell", "python"),
    [
        ("%matplotlib inline\n!pip install \\\n  numpy\nx = 1", "pass\npass\n\nx = 1"),
        ("if x:\n    !echo it's\n    y = !ls\nnp.sum?", "if x:\n    pass\n    y = []\npass"),
        ("%time y = f(1)\r\nz = 2", "y = f(1)\nz = 2"),
        ("%%time\nx = 1", "\nx = 1"),
        ("%%bash\nx=1", ""),
        ("  x = 1\n  y = 2", "x = 1\ny = 2"),
        ("x = (5\n  % 2\n  != 1)  # (\n!ls", "x = (5\n  % 2\n  != 1)  # (\npass"),
        ('s = """\n%d\n"""\nt = "("\n!ls', 's = """\n%d\n"""\nt = "("\npass'),
        ("x = 5 \\\n  % 2\nx %= 2\nx != 1", "x = 5 \\\n  % 2\nx %= 2\nx != 1"),
    ],
)
def test_magics_go_and_python_stays_on_its_line(cell, python):
    assert from_cell(cell) == python


def test_a_failing_cell_is_noted_and_the_last_definition_wins(check, problem):
    cells = notebook("# Title", TRIPLE, "%load_ext x\n1 / 0", "def (", f"!ls\n{RIGHT}")
    report = check(cells, problem, "hw.ipynb")
    assert report.accepted
    assert "cell 3, line 2" in report.notes[0] and "ZeroDivisionError" in report.notes[0]
    assert "cell 4, line 1" in report.notes[1]


def test_an_error_names_its_cell_and_line(check, problem):
    report = check(notebook("x = 1", "%%time\ndef double(x):\n    return y"), problem, "hw.ipynb")
    [frame] = report.findings[0].traceback
    assert (frame.file, frame.line, frame.source) == ("hw.ipynb, cell 2", 3, "return y")


@pytest.mark.parametrize(
    "text",
    [notebook(RIGHT)[:-9], "[]", '{"cells": [3]}', '{"x": ' + "[" * 200_000, RIGHT],
    ids=["cut short", "a list", "odd cell", "deep", "plain Python"],
)
def test_a_broken_notebook_is_a_load_error(check, problem, text):
    report = check(text, problem, "hw.ipynb")
    assert report.verdict == "load-error"
    assert "can't be read as a notebook" in report.findings[0].message


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.py": "from nn.ops import twice as double",
            "nn/__init__.py": "",
            "nn/ops.py": "from .base import twice",
            "nn/base.py": "def twice(x): return 2 * x",
        },
        {
            "src/a.py": "import k\ndef double(x): return k.K * x",
            "src/k.py": "K = 2",
            "k.py": "K = 3",
        },
        {
            "a.ipynb": notebook("import k", "def double(x): return k.K * x"),
            "k-1.py": "K = 2",
            "k.py": "K = 3",
        },
        {
            "a.py": "import numpy, random, fractions\ndef double(x):\n    random.random()\n"
            "    return numpy.add(x, x) * int(fractions.Fraction(1))",
            "numpy.py": "1 / 0",
            "random.py": "1 / 0",
            "fractions.py": "1 / 0",
        },
        {
            "a.py": "from code import twice\ndef double(x): return twice(x)",
            "code.py": "def twice(x): return 2 * x",
        },
        {"a.py": RIGHT, "test_a.py": "from a import double\nassert double(1) == 2"},
    ],
    ids=["package", "nearest", "latest copy", "not a library", "unless used", "tests"],
)
def test_a_folder_is_one_submission_whose_helpers_import(check_folder, files):
    report = check_folder(files)
    assert (report.verdict, report.notes) == ("accepted", [])


def test_a_folder_is_graded_on_the_problems_that_it_answers(sandbox, tmp_path):
    write_files(tmp_path, {"week 3/hw.ipynb": notebook(BERT_REFERENCE), "plots.py": "x = 1"})
    [report] = judge.check(tmp_path, sandbox=sandbox)
    assert (report.problem, report.submission) == ("bert-fine-tuning", "week 3/hw.ipynb")
    assert report.accepted


@pytest.mark.parametrize(
    ("chosen", "other", "text"),
    [
        ("mine.py", "double.py", STARTER),
        ("hw-10.py", "hw-9.py", TRIPLE),
        ("hw.py", "hw_old.py", TRIPLE),
    ],
)
def test_a_choice_between_files_is_explained(check_folder, chosen, other, text):
    report = check_folder({chosen: RIGHT, other: text})
    assert report.accepted
    assert report.notes == [
        f"double is in more than one file. The best counts: {chosen}, not {other}."
    ]


def test_a_misspelt_function_is_found_among_helpers(check_folder):
    report = check_folder({"a.py": "def duoble(x): return x", "z.py": "def other(): return 1"})
    assert "Is duoble a misspelling" in report.findings[0].message
