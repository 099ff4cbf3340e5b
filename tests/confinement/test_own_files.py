"""A submission's own modules and data. These run without Landlock too."""

import io
import shutil

import numpy as np
import pytest

import judge
from tests.scenarios.support import write
from tests.support import write_problem

TWICE = "def twice(x): return 2 * x\n"


def double(body, top=""):
    return f"{top}\ndef double(x):\n    {body}\n"


def saved(save, *arrays, **named):
    save(stream := io.BytesIO(), *arrays, **named)
    return stream.getvalue()


LAYOUTS = {
    "a module beside it": {
        "hw.py": double("return twice(x)", "from helper import twice"),
        "helper.py": TWICE,
    },
    "an import inside the function": {
        "hw.py": double("from helper import twice; return twice(x)"),
        "helper.py": f"import math\nTWO = 2\n{TWICE}",
    },
    "import_module": {
        "hw.py": double(
            "return import_module('helper').twice(x)", "from importlib import import_module"
        ),
        "helper.py": TWICE,
    },
    "a relative import without __init__.py": {
        "pkg/hw.py": double("return twice(x)", "from .helper import twice"),
        "pkg/helper.py": TWICE,
    },
    "its real dotted name": {
        "cs/nets/hw.py": double(
            "assert __name__ == 'cs.nets.hw'; return twice(x)", "from ..ops import *"
        ),
        "cs/nets/__init__.py": "from .hw import *",
        "cs/__init__.py": "",
        "cs/ops.py": TWICE,
    },
    "its package by name": {
        "cs/nets/hw.py": double("return twice(x)", "from cs.ops import (\n    twice,\n)"),
        "cs/ops.py": TWICE,
    },
    "a module named like a standard one": {
        "pkg/hw.py": double("return TWO * x", "from .types import TWO"),
        "pkg/types.py": "TWO = 2",
    },
    "sys.path": {
        "hw.py": double(
            "return twice(x)", "import sys\nsys.path.append('lib')\nfrom ops import twice"
        ),
        "lib/ops.py": TWICE,
    },
    "sys.path from __file__": {
        "src/hw.py": double(
            "return twice(x)",
            "import os, sys\n"
            "sys.path.insert(0, os.path.join(os.path.dirname(__file__), '..', 'lib'))\n"
            "from ops import twice",
        ),
        "lib/ops.py": TWICE,
    },
    "open": {"hw.py": double("return int(open('k.txt').read()) * x"), "k.txt": "2"},
    "np.load": {
        "hw.py": double(
            "return np.load('data/k.npy') * np.load('k.npz')['one'] * x", "import numpy as np"
        ),
        "data/k.npy": saved(np.save, 2.0),
        "k.npz": saved(np.savez, one=1.0),
    },
    "np.loadtxt, above it": {
        "src/hw.py": double("return K * x", "import numpy as np\nK = np.loadtxt('../k.csv')"),
        "k.csv": "2",
    },
    "a path from __file__": {
        "pkg/hw.py": double(
            "return int((Path(__file__).parent / 'k.txt').read_text()) * x",
            "from pathlib import Path",
        ),
        "pkg/__init__.py": "",
        "pkg/k.txt": "2",
    },
    "a listed folder": {
        "hw.py": double(
            "return sum(len(open('ks/' + n).read()) for n in os.listdir('ks')) * x", "import os"
        ),
        "ks/a": "1",
        "ks/b": "1",
    },
}


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_problem(tmp_path_factory.mktemp("course"), limits={"time": "2s"})


@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_finds_them_as_a_file_and_as_a_folder(sandbox, problem, tmp_path, layout):
    write(tmp_path, LAYOUTS[layout])
    for path in tmp_path / next(iter(LAYOUTS[layout])), tmp_path:
        [report] = judge.check(path, problem, sandbox=sandbox)
        assert (report.verdict, report.notes) == ("accepted", []), report.findings


@pytest.mark.parametrize("module", ["..ops", "course.ops"])
@pytest.mark.parametrize("file", ["hw.py", "nets/hw.py"])
def test_files_that_were_uploaded_without_their_folders_still_meet(
    sandbox, problem, tmp_path, file, module
):
    write(
        tmp_path, {file: double("return twice(x)", f"from {module} import twice"), "ops.py": TWICE}
    )
    assert judge.check(tmp_path, problem, sandbox=sandbox)[0].accepted


def test_a_helper_that_is_imported_late_and_broken_is_named(sandbox, problem, tmp_path):
    write(tmp_path, {"hw.py": double("import k; return k.f(x)"), "k.py": "K = 1 / 0\ndef f(x): K"})
    [finding] = judge.check(tmp_path / "hw.py", problem, sandbox=sandbox)[0].findings
    assert "k.py, line 1 should have defined K, but it raised ZeroDivisionError" in finding.message


def test_data_past_the_limit_stays_behind_and_the_limit_is_told(sandbox, problem, tmp_path):
    write(tmp_path, {"hw.py": double("open('big.bin'); return 2 * x"), "big.bin": bytes(17 << 20)})
    [report] = judge.check(tmp_path / "hw.py", problem, sandbox=sandbox)
    assert report.score == 0
    assert "landlock" not in report.isolation or "up to 16 MB" in report.findings[0].message


@pytest.mark.parametrize(
    ("file", "top"),
    [
        ("hw.py", "from solutions.double import double as twice"),
        ("solutions/hw.py", "from double import double as twice"),
        ("hw.py", "def twice(x): return open('problems/double.yaml') and 2 * x"),
        ("hw.py", "from linked import double as twice"),
    ],
)
def test_a_problem_and_its_reference_are_no_neighbours(sandbox, tmp_path, file, top):
    problem = write_problem(tmp_path)
    (tmp_path / "linked.py").symlink_to(tmp_path / "solutions/double.py")
    write(tmp_path, {file: double("return twice(x)", top)})
    assert judge.check(tmp_path / file, problem, sandbox=sandbox)[0].score == 0


def test_no_student_can_import_anothers_file(problem, tmp_path):
    files = {
        "ana.py": double("return 2 * x"),
        "bo.py": double("return ana.double(x)", "import ana"),
        "cy.py": double("return ana.double(x)", "from . import ana"),
    }
    summary = judge.grade([write(tmp_path / "class", files)], [problem], tmp_path / "out", jobs=1)
    assert {row.student: row.total for row in summary.rows} == {"ana": 100, "bo": 0, "cy": 0}


def test_a_zip_is_checked_like_a_folder(sandbox, problem, tmp_path):
    archive = shutil.make_archive(tmp_path / "ana", "zip", write(tmp_path / "w", LAYOUTS["open"]))
    assert judge.check(archive, problem, sandbox=sandbox)[0].accepted


@pytest.mark.parametrize("climb", ["from .... import x", "import home"])
def test_an_import_does_not_bring_distant_data_within_reach(tmp_path, problem, sandbox, climb):
    top = f"try:\n    {climb}\nexcept ImportError:\n    pass"

    for path, is_near in ("../near.csv", True), ("../../marks.csv", False):
        source = double(f"return int(open({path!r}).read()) * x", top)
        write(tmp_path, {"home/a/b/hw.py": source, "home/a/near.csv": "2", "home/marks.csv": "2"})
        [report] = judge.check(tmp_path / "home/a/b/hw.py", problem, sandbox=sandbox)
        assert report.accepted == is_near
