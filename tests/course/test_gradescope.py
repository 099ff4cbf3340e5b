"""The autograder, unpacked and run as Gradescope does it."""

import json
import os
import shutil
import subprocess
import zipfile

import pytest

from judge import UsageError
from judge.course.gradescope import autograder
from judge.course.gradescope.export import export_gradescope
from tests.course.samples import ONLY_SHORT, RIGHT, TRIPLE, notebook, write_double, write_files


@pytest.fixture
def python310():
    for command in [
        ["uv", "python", "find", "--system", "3.10"],
        ["python3.10", "-c", "import sys; print(sys.executable)"],
    ]:
        if shutil.which(command[0]):
            environment = os.environ | {"PYENV_VERSION": "3.10"}
            found = subprocess.run(
                command, env=environment, capture_output=True, text=True, cwd="/", check=False
            )
            if not found.returncode and not subprocess.call(
                [found.stdout.strip(), "-m", "pip", "-V"]
            ):
                return found.stdout.strip()
    pytest.skip("needs Python 3.10 with pip")


def test_the_two_scripts_grade_on_python_310(problem, tmp_path, python310):
    root, source = tmp_path / "autograder", tmp_path / "autograder" / "source"
    exported = export_gradescope([str(problem)], tmp_path, seed="secret-seed", points=8)
    with zipfile.ZipFile(exported) as archive:
        assert not any(b"return 2 * x" in archive.read(name) for name in archive.namelist())
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, source), entry.external_attr >> 16 & 0o777)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "python3").symlink_to(python310)
    environment = os.environ | {
        "AUTOGRADER_ROOT": str(root),
        "PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}",
        "PIP_COMPILE": "0",
        "PIP_NO_CACHE_DIR": "1",
    }
    subprocess.run([source / "setup.sh"], env=environment, check=True)

    def submit(files):
        shutil.rmtree(root / "submission", ignore_errors=True)
        write_files(root / "submission", files)
        subprocess.run([source / "run_autograder"], env=environment, check=True)
        text = (root / "results" / "results.json").read_text("utf-8")
        assert "secret-seed" not in text
        results = json.loads(text)
        assert results["output_format"] == results["test_name_format"] == "text"
        assert results["score"] == sum(test["score"] for test in results["tests"])
        [visible] = [test for test in results["tests"] if test["visibility"] == "visible"]
        return results, visible

    results, visible = submit({"hw.py": ONLY_SHORT})
    assert [(t["name"], t["score"], t["max_score"], t["visibility"]) for t in results["tests"]] == [
        ("Double: examples", 0, 0, "visible"),
        ("Double: short", 2, 2, "after_published"),
        ("Double: long", 0, 6, "after_published"),
        ("Double: feedback", 0, 0, "after_published"),
    ]
    results, visible_if_right = submit({"a.py": TRIPLE, "hw.ipynb": notebook(RIGHT)})
    assert results["score"] == 8 and visible_if_right == visible
    assert "The best counts: hw.ipynb, not a.py." in " ".join(
        results["tests"][-1]["output"].split()
    )

    peek = f"open({str(source / 'assignment.sealed')!r}, 'rb')\n"
    _, visible = submit({"hw.py": peek + TRIPLE})
    assert "That is three times." in visible["output"] and "PermissionError" in visible["output"]
    assert "/100" not in visible["output"] and "long" not in visible["output"]

    results, visible = submit({"hw.pdf": "%PDF"})
    assert results["score"] == 0 and "only hw.pdf" in visible["output"]


def test_it_overwrites_nothing_but_its_own_export(problem, tmp_path):
    write_files(tmp_path, {"notes.zip": "mine"})
    with pytest.raises(UsageError, match="exists"):
        export_gradescope([str(problem)], tmp_path / "notes.zip")
    first = export_gradescope([str(problem)], tmp_path / "a.zip").read_bytes()
    assert export_gradescope([str(problem)], tmp_path / "a.zip").read_bytes() != first  # a new seed


def test_an_assignment_file_gives_the_points_and_the_deadline(tmp_path):
    groups = [{"group": f"g{at}", "count": 2, "sizes": {"N": "3..5"}} for at in range(3)]
    write_double(tmp_path, hidden=groups)
    lines = "problems: {double: 10}\ndue: 2027-02-01 23:59\ntimezone: America/New_York\n"
    lines += "late: {per_day: 10%}\nextensions: {7: 1d}\n"
    write_files(tmp_path, {"a.yaml": lines, "b.yaml": f"{lines}roster: class.csv\n"})
    write_files(tmp_path, {"class.csv": "student,id,email\nBo Birch,7,bo@example.edu\n"})
    with pytest.raises(UsageError, match="needs a roster"):
        export_gradescope([], tmp_path, assignment=tmp_path / "a.yaml")
    with zipfile.ZipFile(export_gradescope([], tmp_path, assignment=tmp_path / "b.yaml")) as packed:
        packed.extract(autograder.ASSIGNMENT_FILE, tmp_path / "source")
    for email, score in ("ana@example.edu", 8), ("bo@example.edu", 9):
        metadata = {"created_at": "2027-02-02T21:00:00.5-08:00", "users": [{"email": email}]}
        files = {"submission/hw.py": RIGHT, "submission_metadata.json": json.dumps(metadata)}
        assert autograder.main(write_files(tmp_path, files)) == 0
        results = json.loads((tmp_path / "results/results.json").read_bytes())
        assert results["score"] == score and "late for" in results["output"]
    assert round(sum(test["max_score"] for test in results["tests"]), 9) == 10
