"""What an instructor uploads, hands back and replays."""

import json
import shutil

import pytest

from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    SQUARE,
    TRIPLE,
    read_csv,
    read_results,
    write_double,
    write_files,
    write_zip,
)
from tests.support import run_judge

DOWNLOAD = {
    "ana_1_11_hw.py": TRIPLE,
    "ana_1_12_hw-1.py": RIGHT,
    "sam_LATE_2_13_hw.py": ONLY_SHORT,
    "sam_3_14_hw.py": SQUARE,
    "bo_4_15_hw.py": TRIPLE,
    "Zoë Ng_5_assignsubmission_file_/hw.py": TRIPLE,
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    home = tmp_path_factory.mktemp("course")
    write_double(home)
    write_zip(home / "class.zip", DOWNLOAD)
    words = "grade class.zip -p double --out out --points 8 --name HW,1 --jobs 1"
    done = run_judge(*words.split(), cwd=home)
    assert done.returncode == 0, done.stderr
    shutil.rmtree(home / "solutions")  # a replay needs none of these
    (home / "class.zip").unlink()
    return home / "out", done.stdout


def test_the_gradebooks_have_the_columns_that_canvas_imports(graded):
    out, _ = graded
    assert [list(row.values())[:6] for row in read_csv(out / "grades.csv")] == [
        ["ana", "1", "", "100", "8", "8"],
        ["bo", "4", "", "0", "0", "8"],
        ["sam (2)", "2", "yes", "25", "2", "8"],
        ["sam (3)", "3", "", "0", "0", "8"],
        ["Zoë Ng", "5", "", "0", "0", "8"],
    ]
    assert (out / "canvas.csv").read_text("utf-8-sig").splitlines()[:3] == [
        'Student,ID,SIS User ID,SIS Login ID,Section,"HW,1"',
        "Points Possible,,,,,8",
        "ana,1,,,,8",
    ]


def test_feedback_names_the_mistake_and_never_the_secret_seed(graded):
    out, printed = graded
    [seed] = {result["seed"] for result in read_results(out)}
    assert len(seed) == 32
    assert "That is the square." in (out / "feedback" / "sam_3.txt").read_text("utf-8")
    shared = [*out.glob("feedback/*"), *out.glob("*.csv"), out / "report.html"]
    assert len(shared) == 9
    assert not any(seed in text for text in [printed, *(f.read_text("utf-8") for f in shared)])


def test_the_summary_ranks_mistakes_and_lists_doubts(graded):
    lines = [" ".join(line.split()) for line in graded[1].splitlines()]
    at = lines.index("Most common mistakes")
    assert lines[at + 1 : at + 3] == ["2 That is three times.", "1 That is the square."]
    assert "The best counts: hw-1.py, not hw.py" in lines[lines.index("Need a look") + 1]


def test_a_replay_shows_the_hidden_cases_as_they_were_graded(graded):
    out, _ = graded
    replayed = json.loads(run_judge("replay", "2", "--out", out, "--json").stdout)
    [recorded] = [result for result in read_results(out) if result["student_id"] == "2"]
    assert [c["verdict"] for c in replayed["cases"]] == [c["verdict"] for c in recorded["cases"]]
    assert "evidence" not in recorded["cases"][-1]
    last = replayed["cases"][-1]["evidence"]
    assert last["expected"] == [2 * x for x in last["input"]["x"]] != last["actual"]
    text = run_judge("replay", "sam (2)", "--out", out).stdout
    assert repr(last["expected"][0]) in text and "matches the recorded grade" in text
    assert "could be 'sam (2)' or 'sam (3)'" in run_judge("replay", "sam", "--out", out).stderr


def test_a_track_gives_a_column_for_each_problem(tmp_path):
    double = write_double(tmp_path, track={"name": "twos", "step": 2})
    halve = double.read_text().replace("double", "halve").replace("step: 2", "step: 1")
    files = {
        "problems/halve.yaml": halve.replace("- 2\n  - 4", "- 0.5\n  - 1"),
        "solutions/halve.py": "def halve(x):\n    return 2 * x / 4\n",
        "class/ana/one.py": RIGHT,
        "class/ana/two.py": "def halve(x):\n    return x / 2\n",
        "class/bo.py": ONLY_SHORT,
    }
    write_files(tmp_path, files)
    done = run_judge(
        *["grade", "class", "-p", "twos", "-p", "double"],
        "--out",
        "out",
        "--points",
        10,
        "--jobs",
        1,
        cwd=tmp_path,
    )
    assert done.returncode == 0, done.stderr
    ana, bo = read_csv(tmp_path / "out" / "grades.csv")
    assert list(ana.items())[3:6] == [("halve", "100"), ("double", "100"), ("total", "10")]
    assert (bo["halve"], bo["double"], bo["total"]) == ("0", "25", "1.25")
    assert len(read_results(tmp_path / "out")) == 4


def test_no_problem_is_taken_from_the_folder_being_graded(tmp_path):
    write_double(tmp_path)
    for words in ["grade", ".", "--out", "out"], ["check", "."]:
        assert "no problem 'double'" in run_judge(*words, "-p", "double", cwd=tmp_path).stderr
