"""Grading into the same folder again loses nothing and keeps nothing stale."""

import sqlite3
from contextlib import closing

import pytest

import judge
from judge.course.store.database import open_store
from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    TRIPLE,
    read_csv,
    read_results,
    totals,
    write_double,
    write_files,
    write_zip,
)


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "class", {"ana.py": RIGHT, "bo.py": ONLY_SHORT})


def moves(summary):
    return [(move.student, move.before, move.after) for move in summary.moved]


def test_only_what_changed_is_graded_again(grade, folder, problem, tmp_path):
    assert grade(folder).graded == 2
    problem.write_text(problem.read_text().replace("Double each", "Please double each"))
    assert grade(folder).graded == 0

    write_files(folder, {"ana.py": TRIPLE})
    summary = grade(folder.rename(tmp_path / "moved"))
    assert (summary.graded, moves(summary)) == (1, [("ana", 100, 0)])

    # Those who aren't in this run's input are graded again too, from the stored copy.
    problem.write_text(problem.read_text().replace("weight: 3", "weight: 1"))
    summary = grade(write_files(tmp_path / "late", {"cy.py": RIGHT}) / "cy.py")
    assert totals(summary) == {"ana": 0, "bo": 50, "cy": 100}
    assert moves(summary) == [("bo", 25, 50)]

    assert grade(tmp_path / "late", seed="other").graded == 3
    assert {result["seed"] for result in read_results(tmp_path / "out")} == {"other"}


def test_an_upgrade_keeps_the_results_and_their_cases(grade, folder, problem, out, monkeypatch):
    monkeypatch.setattr("judge.problem.paths.BANK", problem.parent)
    grade(folder)
    monkeypatch.setattr("judge.__version__", "99")
    problem.write_text(problem.read_text().replace("weight: 3", "weight: 1"))
    summary = grade(write_files(folder, {"cy.py": ONLY_SHORT}))
    assert (summary.graded, totals(summary)) == (1, {"ana": 100, "bo": 25, "cy": 25})
    assert moves(grade(folder, regrade=True)) == [("bo", 25, 50), ("cy", 25, 50)]


def test_a_namesake_joins_until_one_is_dropped(grade, folder, out, tmp_path):
    grade(folder, points=4)
    late = write_files(tmp_path / "late", {"bo.py": RIGHT})
    summary = grade(late)
    assert totals(summary) == {"ana": 4, "bo (class)": 1, "bo (late)": 4}
    assert "Another student has this name" in summary.rows[1].concerns[0]
    assert totals(grade(late, drop=["bo (class)"])) == {"ana": 4, "bo": 4}
    assert sorted(file.name for file in (out / "feedback").iterdir()) == ["ana.txt", "bo.txt"]
    (folder / "ana.py").rename(folder / "anna.py")
    assert "No longer among the files" in grade(late, folder).rows[0].concerns[0]


def test_an_old_download_does_not_undo_a_later_attempt(grade, tmp_path):
    old = write_zip(tmp_path / "old.zip", {"ana_1_10_hw.py": TRIPLE, "bo_2_11_hw.py": RIGHT})
    grade(old)
    write_files(tmp_path, {"ana_LATE_1_20_hw-1.py": RIGHT})
    assert moves(grade(tmp_path / "ana_LATE_1_20_hw-1.py")) == [("ana", 0, 100)]
    ana, _ = grade(old).rows
    assert (ana.total, ana.late) == (100, True)


def test_files_that_are_not_ours_are_left_alone(grade, folder, out):
    write_files(out, {"grades.csv": "mine"})
    assert "grades.2.csv" in grade(folder).files
    write_files(out, {"feedback/ana.txt": "Well done", "feedback/bo.txt": "See me"})
    write_files(folder, {"bo.py": RIGHT})
    assert "feedback/bo.2.txt" in " ".join(grade(folder).notes)
    assert (out / "grades.csv").read_text() == "mine"
    assert [row["total"] for row in read_csv(out / "grades.2.csv")] == ["100", "100"]
    feedback = {file.name: file.read_text("utf-8") for file in (out / "feedback").iterdir()}
    assert "Accepted" in feedback.pop("bo.2.txt")
    assert feedback == {"ana.txt": "Well done", "bo.txt": "See me"}


def test_results_inside_the_class_folder_are_no_student(problem, folder):
    for _ in range(2):
        assert list(totals(judge.grade([folder], [problem], folder / "out", jobs=1))) == [
            "ana",
            "bo",
        ]


def test_a_folder_that_cannot_be_continued_is_refused_untouched(grade, folder, out):
    grade(folder)
    before = (out / "results.jsonl").read_bytes()
    with pytest.raises(judge.UsageError, match="holds results for double"):
        grade(folder, problems=["bert-fine-tuning"])
    with open_store(out), pytest.raises(judge.UsageError, match="another judge is using"):
        grade(folder)
    with closing(sqlite3.connect(out / ".judge" / "results.db")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(judge.UsageError, match="newer judge"):
        grade(folder)
    (out / ".judge" / "results.db").write_text("not a database" * 99)
    with pytest.raises(judge.UsageError, match="damaged"):
        grade(folder)
    assert (out / "results.jsonl").read_bytes() == before


def test_a_judge_error_has_no_score_and_is_tried_again(grade, folder, out, tmp_path):
    code = "def verdict(inputs, answer, expected):\n    raise ValueError\n"
    write_double(tmp_path / "course", code=code, checker="verdict")
    summary = grade(folder := write_files(folder, {"bo.py": TRIPLE}))
    assert summary.has_judge_error
    assert [row["total"] for row in read_csv(out / "grades.csv")] == ["100", ""]
    assert grade(folder).graded == 1
