"""An output folder of format 1 opens whole in every later release.

Never write format_1/ again to make this pass: upgrade the old format in the store instead.
"""

import gzip
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import judge
from judge.course.intake import layout
from tests.course.format_1.inputs import HOME, RUNS
from tests.course.samples import ONLY_SHORT, TRIPLE, read_results, totals, write_files, write_zip

FROZEN = Path(__file__).with_name("format_1")
TOTALS = {"bo": 2, "cy": 0, "di": 0, "zoë": 8}
SITE_TOTALS = {
    "canvas": {"ana": 100, "bo": 100},
    "moodle": {"Ana": 25, "Bo": 100},
    "blackboard": {"a_b": 25, "cd": 0},
    "plain": {"ana": 25, "bo": 25, "cy": 0, "di": 0, "ed": 100, "fay": 100},
}


@pytest.fixture
def problem(out):
    (out / ".judge").mkdir(parents=True)
    shutil.copyfile(FROZEN / "results.db", out / ".judge" / "results.db")
    return FROZEN / "problems" / "double.yaml"


def test_its_results_are_kept_and_a_late_file_joins_them(grade, out, tmp_path):
    summary = grade(write_files(tmp_path, {"ed.py": ONLY_SHORT}) / "ed.py")
    assert (summary.graded, summary.moved, summary.name) == (1, [], "Sample")
    assert totals(summary) == TOTALS | {"ed": 2}
    assert [(row.id, row.late) for row in summary.rows if row.site] == [("2", False), ("1", True)]
    assert {result["seed"] for result in read_results(out)} == {"sample"}
    assert "That is three times." in (out / "feedback" / "cy.txt").read_text("utf-8")


@pytest.mark.usefixtures("problem")
def test_each_student_can_be_replayed(out):
    for student, total in TOTALS.items():
        [report] = judge.replay(student, out)
        assert report.score == 100 * total / 8
        assert "matches the recorded grade" in report.notes[-1]


def test_its_stored_work_can_be_graded_again(grade):
    summary = grade(regrade=True)
    assert (summary.graded, totals(summary)) == (4, TOTALS)


def unpack(name, out):
    database = out / ".judge" / "results.db"
    database.write_bytes(gzip.decompress((FROZEN / f"{name}.db.gz").read_bytes()))
    return database


@pytest.mark.parametrize("is_moved", [False, True])
@pytest.mark.parametrize("name", RUNS)
def test_the_same_inputs_again_add_no_row_and_grade_nothing(
    grade, out, tmp_path, monkeypatch, quick, name, is_moved
):
    unpack(name, out)
    home, place = tmp_path / "inputs", layout._location
    if not is_moved:
        monkeypatch.setattr(
            layout, "_location", lambda path: place(Path(str(path).replace(str(home), HOME)))
        )
    runs = [
        [write_zip(home / path, files, day=day) for path, files in run.items()]
        for day, run in enumerate(RUNS[name], 1)
    ]
    # One student's zip in another folder is a namesake's, for all that anyone can tell.
    runs = runs[:2] if is_moved else runs
    for paths in [[], *runs, *reversed(runs)]:
        summary = grade(*paths)
        assert (totals(summary), summary.moved, quick) == (SITE_TOTALS[name], [], [])


@pytest.mark.usefixtures("quick")
def test_a_resubmission_replaces_what_format_1_kept(grade, out, tmp_path):
    unpack("moodle", out)
    name = "Bo_2_assignsubmission_file_hw.py"
    assert totals(grade(write_files(tmp_path, {name: TRIPLE}) / name)) == {"Ana": 25, "Bo": 0}


KILLED = """
import os, sqlite3, sys
from pathlib import Path
from judge.course.store.database import open_store

def connect(*arguments, connect=sqlite3.connect, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the disk
    database.set_trace_callback(lambda sql: sql.startswith(sys.argv[2]) and os.kill(os.getpid(), 9))
    return database

sqlite3.connect = connect
with open_store(Path(sys.argv[1])) as store:
    store.commit()
"""


@pytest.mark.parametrize("moment", ["REPLACE INTO listings", "COMMIT"])
def test_an_upgrade_that_is_killed_leaves_format_1_whole(grade, out, quick, moment):
    def contents():
        with closing(sqlite3.connect(path)) as database:
            return *database.execute("PRAGMA user_version"), *database.iterdump()

    path = unpack("plain", out)
    before = contents()
    killed = subprocess.run([sys.executable, "-c", KILLED, out, moment], check=False)
    assert killed.returncode == -signal.SIGKILL and Path(f"{path}-wal").stat().st_size
    assert contents() == before
    assert (totals(grade()), quick, contents()[0]) == (SITE_TOTALS["plain"], [], (2,))
