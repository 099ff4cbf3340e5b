"""An output folder of format 1 opens whole in every later release.

Never write format_1/ again to make this pass: upgrade the old format in the store instead.
"""

import shutil
from pathlib import Path

import pytest

import judge
from tests.course.samples import ONLY_SHORT, read_results, totals, write_files

FROZEN = Path(__file__).with_name("format_1")
TOTALS = {"bo": 2, "cy": 0, "di": 0, "zoë": 8}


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
