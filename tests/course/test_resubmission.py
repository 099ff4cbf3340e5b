"""Files that arrive later reach the right student, and cost nobody an answer."""

import pytest

import judge
from tests.course.samples import RIGHT, TRIPLE, totals, write_files, write_zip
from tests.support import ROOT

USES_HELPER = "from tools import twice\ndef double(x):\n    return twice(x)\n"
TOOLS = "def twice(x):\n    return 2 * x\n"


@pytest.fixture
def alone(tmp_path):
    return lambda name, text: write_files(tmp_path / "mail", {name: text}) / name


def test_a_late_report_does_not_replace_the_code(grade, alone, tmp_path):
    download = write_zip(tmp_path / "a.zip", {"ana_1_10_hw.py": RIGHT, "bo_2_11_hw.py": RIGHT})
    grade(download)
    report = alone("ana_LATE_1_20_report.pdf", "%PDF")
    for path in report, report, download:
        ana, _ = grade(path).rows
        assert (ana.total, ana.late) == (100, True)
        assert "Kept from an earlier attempt: hw.py." in ana.concerns


def test_a_last_attempt_without_code_falls_back_within_one_download(grade, tmp_path):
    name = "HW_ana_attempt_2025-01-0{}-10-00-00_{}".format
    files = {name(1, "a.py"): RIGHT, name(2, "b.py"): TRIPLE, name(3, "c.pdf"): "%PDF"}
    [ana] = grade(write_zip(tmp_path / "a.zip", files)).rows
    assert ana.verdicts["double"] == "wrong-answer"
    assert "Kept from an earlier attempt: b.py." in ana.concerns


def test_a_fix_to_one_file_keeps_the_other_answers_and_helpers(grade, alone, problem, tmp_path):
    files = {
        "ana_1_10_hw.py": TRIPLE,
        "ana_1_11_tools.py": TOOLS,
        "ana_1_12_s.py": (ROOT / "solutions" / "sigmoid.py").read_text(),
    }
    both = [problem, "sigmoid"]
    assert totals(grade(write_zip(tmp_path / "a.zip", files), problems=both)) == {"ana": 100}
    assert totals(grade(alone("ana_1_20_fix.py", USES_HELPER), problems=both)) == {"ana": 200}
    assert totals(grade(alone("ana_1_30_worse.py", TRIPLE), problems=both)) == {"ana": 100}


def test_a_file_deleted_in_place_is_gone(grade, tmp_path):
    files = {"ana_1_10_a.py": RIGHT, "ana_1_11_b.py": TRIPLE, "bo_2_12_a.py": RIGHT}
    folder = write_files(tmp_path / "class", files)
    assert totals(grade(folder))["ana"] == 0
    (folder / "ana_1_11_b.py").unlink()
    assert totals(grade(folder))["ana"] == 100


def test_moodles_old_download_does_not_undo_a_late_file(grade, alone, tmp_path):
    name = "Ana_1_assignsubmission_file_hw.py"
    download = write_zip(tmp_path / "a.zip", {name: TRIPLE})
    grade(download)
    grade(alone(name, RIGHT))
    assert totals(grade(download)) == {"Ana": 100}
    assert totals(grade(download.rename(tmp_path / "b.zip"))) == {"Ana": 100}


@pytest.mark.parametrize("together", [False, True])
def test_a_class_downloaded_again_is_the_same_class(grade, tmp_path, together):
    old = write_zip(tmp_path / "hw.zip", {"ana.py": RIGHT, "bo.py": TRIPLE})
    new = write_zip(tmp_path / "hw (1).zip", dict.fromkeys(["ana.py", "bo.py", "cy.py"], RIGHT))
    if not together:
        grade(old)
    for paths in [old, new] if together else [new], [old], [old, new]:
        assert totals(grade(*paths)) == {"ana": 100, "bo": 100, "cy": 100}


@pytest.mark.parametrize("second_sam", [RIGHT, TRIPLE])
def test_a_namesake_does_not_replace_one_whose_zip_was_deleted(grade, tmp_path, second_sam):
    first = write_zip(tmp_path / "a.zip", {"sam.py": RIGHT, "ana.py": RIGHT})
    grade(first)
    first.unlink()
    summary = grade(write_zip(tmp_path / "b.zip", {"sam.py": second_sam, "bo.py": RIGHT}))
    assert list(totals(summary)) == ["ana", "bo", "sam (a.zip)", "sam (b.zip)"]


def test_rows_that_may_be_one_student_are_kept_and_flagged(grade, alone):
    grade(alone("ana_2025_1_hw.py", RIGHT), alone("Sam.py", RIGHT))
    summary = grade(alone("bo_2025_2_hw.py", TRIPLE), alone("sam (1).py", TRIPLE))
    assert totals(summary) == {"ana": 100, "bo": 0, "Sam": 100, "sam (1)": 0}
    assert all("If they are one" in row.concerns[0] for row in summary.rows)


def test_a_row_is_dropped_without_passing_any_files(grade, alone):
    with pytest.raises(judge.UsageError, match="name a zip, a folder or a file"):
        grade()
    grade(alone("ana.py", RIGHT), alone("bo.py", RIGHT))
    assert totals(grade(drop=["bo"])) == {"ana": 100}


@pytest.mark.parametrize("body", ["raise NotImplementedError", "return None  # to do", "pass"])
def test_a_starter_that_mentions_returning_loses_to_the_answer(grade, tmp_path, body):
    starter = f'def double(x):\n    """It should return 2x."""\n    {body}\n'
    files = {"ana_1_10_hw.py": RIGHT, "ana_1_11_double.py": starter}
    assert totals(grade(write_zip(tmp_path / "a.zip", files))) == {"ana": 100}
