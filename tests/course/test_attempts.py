"""Files that arrive later reach the right student, and cost nobody an answer."""

import json
import shutil
import zipfile

import pytest

import judge
from judge import UsageError
from judge.submission.work import MAX_FILES
from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    TOOLS,
    TRIPLE,
    USES_HELPER,
    concerns,
    gradescope_metadata,
    notebook,
    read_csv,
    snapshot,
    totals,
    write_files,
    write_zip,
    zipped,
)
from tests.support import ROOT, run_judge, write_problem

pytestmark = pytest.mark.usefixtures("quick")
SIGMOID = (ROOT / "solutions/activations/sigmoid.py").read_text()


@pytest.fixture
def alone(tmp_path):
    return lambda name, text: write_files(tmp_path / "mail", {name: text}) / name


def test_a_late_report_does_not_replace_the_code(grade, alone, tmp_path):
    download = write_zip(tmp_path / "a.zip", {"ana_1_10_hw.py": RIGHT, "bo_2_11_hw.py": RIGHT})
    grade(download)
    late = alone("ana_LATE_1_20_report.pdf", "%PDF"), alone("ana_LATE_1_21_notes.py", "")
    for paths in late, late, [download]:
        ana, _ = grade(*paths).rows
        assert (ana.total, ana.late) == (100, True)
        assert "A later attempt has no answer, so attempt 1 counts." in ana.concerns


def test_a_last_attempt_without_code_falls_back_within_one_download(grade, tmp_path):
    name = "HW_ana_attempt_2025-01-0{}-10-00-00_{}".format
    files = {name(1, "a.py"): RIGHT, name(2, "b.py"): TRIPLE, name(3, "c.pdf"): "%PDF"}
    [ana] = grade(write_zip(tmp_path / "a.zip", files)).rows
    assert ana.verdicts["double"] == "wrong-answer"
    assert "A later attempt has no answer, so attempt 2 counts." in ana.concerns


def test_a_fix_to_one_file_keeps_the_other_answers_and_helpers(grade, alone, problem, tmp_path):
    files = {
        "ana_1_10_hw.py": TRIPLE,
        "ana_1_11_tools.py": TOOLS,
        "ana_1_12_s.py": SIGMOID,
    }
    both = [problem, "sigmoid"]
    assert totals(grade(write_zip(tmp_path / "a.zip", files), problems=both)) == {"ana": 100}
    assert totals(grade(alone("ana_1_20_fix.py", USES_HELPER), problems=both)) == {"ana": 200}
    assert totals(grade(alone("ana_1_30_worse.py", TRIPLE), problems=both)) == {"ana": 100}


@pytest.mark.parametrize("is_mended", [False, True])
def test_a_later_module_alone_can_mend_an_answer_and_never_break_it(grade, alone, is_mended):
    first, second = TOOLS, TOOLS.replace("2 *", "3 *")
    if is_mended:
        first, second = second, first
    grade(alone("ana_1_10_hw.py", USES_HELPER), alone("ana_1_11_tools.py", first))
    [ana] = grade(alone("ana_1_20_tools-1.py", second)).rows
    [concern] = ana.concerns
    assert ana.total == 100 and ("mends a file" if is_mended else "attempt 1 counts") in concern


def test_moodles_old_download_does_not_undo_a_late_file(grade, alone, tmp_path):
    name = "Ana_1_assignsubmission_file_hw.py"
    download = write_zip(tmp_path / "a.zip", {name: TRIPLE}, day=1)
    grade(download)
    grade(alone(name, RIGHT))
    assert totals(grade(download)) == {"Ana": 100}
    assert totals(grade(download.rename(tmp_path / "b.zip"))) == {"Ana": 100}


@pytest.mark.parametrize("together", [False, True])
def test_a_class_downloaded_again_is_the_same_class(grade, tmp_path, together):
    old = write_zip(tmp_path / "hw.zip", {"ana.py": RIGHT, "bo.py": TRIPLE}, day=1)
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
    assert totals(summary) == {"ana_2025_1_hw": 100, "bo_2025_2_hw": 0, "Sam": 100, "sam (1)": 0}
    assert list(concerns(summary)) == ["Sam", "sam (1)"]


def test_a_row_is_dropped_without_passing_any_files(grade, alone):
    with pytest.raises(judge.UsageError, match="name a zip, a folder or a file"):
        grade()
    grade(alone("ana.py", RIGHT), alone("bo.py", RIGHT))
    assert totals(grade(drop=["bo"])) == totals(summary := grade()) == {"ana": 100}
    assert summary.notes == ["Dropped, until you --restore them: bo."]
    summary = grade(restore=["bo"])
    assert (totals(summary), summary.graded) == ({"ana": 100, "bo": 100}, 0)
    grade(drop=["bo"])
    assert list(totals(grade(alone("bo.py", RIGHT)))) == ["ana", "bo"]


@pytest.mark.parametrize("body", ["raise NotImplementedError", "return None  # to do", "pass"])
def test_a_starter_that_mentions_returning_loses_to_the_answer(grade, tmp_path, body):
    starter = f'def double(x):\n    """It should return 2x."""\n    {body}\n'
    files = {"ana_1_10_hw.py": RIGHT, "ana_1_11_double.py": starter}
    assert totals(grade(write_zip(tmp_path / "a.zip", files))) == {"ana": 100}


@pytest.mark.parametrize("together", [False, True])
def test_two_numbered_classes_stay_apart(grade, tmp_path, together):
    alike = {"student1.py": RIGHT, "student2.py": TRIPLE}
    first = write_files(tmp_path / "s1", alike | {"student3.py": RIGHT})
    second = write_files(tmp_path / "s2", alike | {"student3.py": TRIPLE})
    if not together:
        grade(first)
    for paths in [first, second] if together else [second], [second, first]:
        assert list(totals(grade(*paths)).values()) == [100, 100, 0, 0, 100, 0]


def test_a_numbered_class_is_known_again_by_its_files(grade, tmp_path):
    files = {f"student{n}.py": f"# {n}\n{TRIPLE}" for n in range(4)}
    grade(write_zip(tmp_path / "a.zip", files, day=1))
    summary = grade(write_zip(tmp_path / "b.zip", files | {"student0.py": RIGHT}, day=2))
    assert (list(totals(summary).values()), summary.graded) == ([100, 0, 0, 0], 1)


def test_two_sections_saved_in_turn_under_one_name_are_both_kept(grade, tmp_path):
    path = tmp_path / "submissions.zip"
    sections = {"sam.py": RIGHT, "ana.py": RIGHT}, {"sam.py": TRIPLE, "bo.py": RIGHT}
    sams = {"sam (submissions.zip, 1)": 100, "sam (submissions.zip, 2)": 0}
    grade(write_zip(path, sections[0], day=1))
    for section in sections[1], sections[0]:
        summary = grade(write_zip(path, section, day=2))
        assert totals(summary) == {"ana": 100, "bo": 100} | sams
        assert list(concerns(summary)) == list(sams)


def test_a_zip_of_one_name_saved_again_is_flagged(grade, tmp_path):
    grade(write_zip(tmp_path / "submissions.zip", {"sam.py": RIGHT}, day=1))
    [sam] = grade(write_zip(tmp_path / "submissions.zip", {"sam.py": TRIPLE}, day=2)).rows
    assert sam.attempts == 2 and "Only the name" in sam.concerns[0]


def test_nothing_in_a_students_folder_reaches_a_classmate(grade, tmp_path):
    planted = ["bo_2_90_hw.py", "cy_3_91_hw.py", "di_4_92_hw.py", "bo/double-9.py"]
    files = {"bo/double.py": RIGHT} | {f"mal/{name}": TRIPLE for name in planted}
    summary = grade(write_files(tmp_path / "class", files))
    assert (totals(summary), list(concerns(summary))) == ({"bo": 100, "mal": 0}, ["mal"])


def test_a_zip_of_zips_costs_only_its_owner(grade, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.submission.work.MAX_READ_BYTES", 8 << 20)
    bomb = zipped({"ana_1_2_hw.py": RIGHT})
    for _ in range(40):
        bomb = zipped({"ana_1_3_a.zip": bomb, "bo_2_4_a.zip": b"\0" * 2000})
    large = zipped({"padding": bytes(1 << 20)}, zipfile.ZIP_STORED)
    wide = zipped({f"s_{n}_1{n}_a.zip": large for n in range(10)})
    folder = write_files(tmp_path / "class", {"fine.py": RIGHT, "mal.zip": bomb, "wide.zip": wide})
    summary = grade(folder)
    assert totals(summary) == {"fine": 100, "mal": 0, "wide": 0}
    assert "inside 2 other zips" in concerns(summary)["mal"]
    assert "past the 8 MB" in concerns(summary)["wide"]


def test_the_best_of_several_answers_counts_and_all_go_in_one_task(grade, tmp_path, problem, quick):
    files = {"ana/v9.py": TRIPLE, "ana/v10.py": RIGHT, "ana/s.py": SIGMOID}
    files |= {f"bo/v{n:02}.py": f"# {n}\n{ONLY_SHORT if n == 9 else TRIPLE}" for n in range(12)}
    summary = grade(write_files(tmp_path / "class", files), problems=[problem, "sigmoid"])
    assert totals(summary) == {"ana": 200, "bo": 25}
    assert "The best counts: v10.py, not v9.py." in concerns(summary)["ana"]
    assert "The best of the first 10 counts: v09.py" in concerns(summary)["bo"]
    assert sorted(map(len, quick)) == [3, 11]


@pytest.mark.parametrize("library", ["lib", "src"])
def test_a_vendored_library_does_not_crowd_out_the_answer(grade, tmp_path, library):
    files = {f"ana/{library}/a{n}.py": "x = 1" for n in range(MAX_FILES)}
    files |= {
        "ana/src/double.py": RIGHT if library == "src" else USES_HELPER,
        "ana/src/tools.py": TOOLS,
    }
    assert (
        totals(grade(write_zip(tmp_path / "class.zip", files | {"bo/hw.py": RIGHT})))["ana"] == 100
    )


def test_an_older_canvas_download_under_the_same_name_does_not_win(grade, tmp_path):
    path = tmp_path / "submissions.zip"
    grade(write_zip(path, {"ana_1_20_hw-1.py": TRIPLE}, day=1))
    summary = grade(write_zip(path, {"ana_1_10_hw.py": RIGHT}, day=2))
    assert (totals(summary), summary.graded) == ({"ana": 0}, 0)
    assert summary.given == {"an earlier attempt": 1} and "older" in concerns(summary)["ana"]


MOODLE = "Ana_1_assignsubmission_file/hw.py", "Bo_2_assignsubmission_file/hw.py"


@pytest.mark.parametrize("names", [MOODLE, ("Ana.py", "Bo.py")])
def test_the_dates_decide_and_not_the_order_of_commands(grade, tmp_path, names):
    ana, bo = names
    new = write_zip(tmp_path / "new.zip", {ana: ONLY_SHORT, bo: RIGHT}, day=2)
    old = write_zip(tmp_path / "old.zip", {ana: RIGHT, bo: RIGHT}, day=1)
    for path in new, old, new:
        assert totals(grade(path)) == {"Ana": 25, "Bo": 100}


def test_work_that_is_handed_in_again_counts_again(grade, tmp_path):
    for day, (source, total) in enumerate([(RIGHT, 100), (TRIPLE, 0), (RIGHT, 100)], 1):
        summary = grade(write_zip(tmp_path / f"{day}.zip", {MOODLE[0]: source}, day=day))
        assert (totals(summary), concerns(summary)) == ({"Ana": total}, {})


def test_where_nothing_orders_two_attempts_the_best_counts(grade, tmp_path):
    grade(write_zip(tmp_path / "a.zip", {MOODLE[0]: RIGHT}, day=1))
    summary = grade(write_zip(tmp_path / "b.zip", {MOODLE[0]: TRIPLE}, day=1))
    assert totals(summary) == {"Ana": 100} and "Nothing shows which" in concerns(summary)["Ana"]


def test_a_later_copy_counts_for_the_problems_that_it_answers(grade, tmp_path, problem):
    name = "HW_ana_attempt_2025-01-0{}-10-00-00_{}".format
    files = {
        name(1, "hw.ipynb"): notebook(RIGHT, SIGMOID),
        name(2, "Copy of hw.ipynb"): notebook(ONLY_SHORT),
    }
    [ana] = grade(write_zip(tmp_path / "a.zip", files), problems=[problem, "sigmoid"]).rows
    assert ana.scores == {"double": 25, "sigmoid": 100}
    assert ana.concerns == ["sigmoid: A later attempt has no answer, so attempt 1 counts."]


def test_a_canvas_id_has_one_row_under_any_name(grade, alone, out):
    grade(alone("birchana_1_20_hw.py", RIGHT), points=100)
    summary = grade(alone("alderana_1_10_hw.py", TRIPLE))
    assert [list(row.values())[::5] for row in read_csv(out / "canvas.csv")][1:] == [
        ["birchana", "100"]
    ]
    assert "also had the name alderana" in concerns(summary)["birchana"]


def test_an_emailed_file_is_listed_until_it_is_given_to_a_student(grade, alone, out, tmp_path):
    download = write_zip(tmp_path / "a.zip", {"ana_1_10_hw.py": RIGHT, "leedee_4_11_hw.py": TRIPLE})
    summary = grade(download, mail := alone("dee.py", RIGHT), points=100)
    assert "Not in canvas.csv, for want of a Canvas id: dee." in summary.notes[0]
    for paths, who in ([mail], "4"), ([download, mail], None), ([mail], "LeeDee"):
        summary = grade(*paths, as_student=who)
        assert (totals(summary), summary.notes) == ({"ana": 100, "leedee": 100}, [])
    assert [row["ID"] for row in read_csv(out / "canvas.csv")] == ["", "1", "4"]
    summary = grade(mail, as_student="Di")  # a correction takes the file back
    assert totals(summary) == {"ana": 100, "Di": 100, "leedee": 0}
    assert "No student was called 'Di'" in summary.notes[-1]


def test_one_path_can_be_given_to_one_student_after_another(grade, alone):
    grade(alone("hw.py", RIGHT), as_student="ana")
    assert totals(grade(alone("hw.py", TRIPLE), as_student="bo")) == {"ana": 100, "bo": 0}


def test_a_moodle_group_is_never_uploaded_as_a_participant(grade, out, tmp_path):
    grade(write_zip(tmp_path / "a.zip", {"Ana_7_assignsubmission_file/hw.py": TRIPLE}))
    groups = {f"{name}_assignsubmission_file/hw.py": RIGHT for name in ("Team A_7", "Owls_8")}
    summary = grade(write_zip(tmp_path / "b.zip", groups))
    assert totals(summary) == {"Ana": 0, "Owls": 100, "Team A": 100}
    assert not list(out.glob("moodle*"))
    assert "give Moodle's grading worksheet as the roster" in summary.notes[0]


def test_a_moodle_id_keeps_its_row_when_blind_marking_ends(grade, tmp_path):
    for name in "Participant", "Ana":
        files = {f"{name}_7_assignsubmission_file/hw.py": RIGHT}
        summary = grade(write_zip(tmp_path / f"{name}.zip", files))
    assert [(row.id, row.attempts) for row in summary.rows] == [("7", 1)]


def test_gradescopes_submitters_and_times_decide(grade, tmp_path):
    def export(day, source, *who):
        metadata = gradescope_metadata({f"submission_{day}": (day, *who)})
        files = {"x/submission_metadata.yml": metadata, f"x/submission_{day}/hw.py": source}
        return write_zip(tmp_path / f"{day}.zip", files, day=9 - day)

    grade(export(2, ONLY_SHORT, ("Ana", "01")))
    summary = grade(export(1, RIGHT, ("Ana", "01"), ("Bo", "02")))
    assert [(r.student, r.id, r.total) for r in summary.rows] == [
        ("Ana", "01", 25),
        ("Bo", "02", 100),
    ]
    for damaged in "a: [", "[" * 100_000:
        with pytest.raises(judge.UsageError, match="export it again"):
            grade(write_zip(tmp_path / "bad.zip", {"submission_metadata.yml": damaged}))


def test_every_file_is_accounted_for_and_any_attempt_replays(grade, out, tmp_path):
    grade(write_zip(tmp_path / "a.zip", {"ana_1_10_hw.py": RIGHT, "ana_1_11_tools.py": TOOLS}))
    files = {
        "ana_1_20_hw.py": USES_HELPER.replace("twice(x)", "x"),
        "ana_1_21_a.pdf": "",
        "README": "",
    }
    summary = grade(write_zip(tmp_path / "b.zip", files))
    assert summary.layout == "1 student, one for each Canvas id"
    assert summary.given == {"graded": 1, "not an answer": 1, "nobody's": 1}
    assert [(r["attempt"], r["file"], r["status"]) for r in read_csv(out / "files.csv")] == [
        ("1", "hw.py", "an earlier attempt"),
        ("1", "tools.py", "graded"),
        ("2", "a.pdf", "not an answer"),
        ("2", "hw.py", "graded"),
        ("", "README", "nobody's"),
    ]
    report = json.loads(run_judge("replay", "ana", "--out", out, "--attempt", 1, "--json").stdout)
    assert report["score"] == 100 and "that of attempt 2: wrong answer" in report["notes"][-1]
    with pytest.raises(judge.UsageError, match="ana has 2 attempts"):
        judge.replay("ana", out, attempt=3)


def test_a_dry_run_shows_who_was_found_and_changes_nothing(grade, problem, out, tmp_path, quick):
    folder = write_files(tmp_path / "class", {"ana/hw.py": RIGHT, "bo/essay.pdf": ""}, day=1)
    done = run_judge("grade", folder, "-p", problem, "--out", out, "--dry-run")
    shown = "2 students, one for each folder ana hw.py → double bo no answer essay.pdf"
    assert " ".join(done.stdout.split()).startswith(shown) and not out.exists()
    grade(folder)
    before = snapshot(out)
    quick.clear()
    ana, _ = grade(write_files(folder, {"ana/hw.py": TRIPLE}), dry_run=True).found
    assert (ana.attempt, ana.files) == (2, {"hw.py": ["double"]})
    assert snapshot(out) == before and not quick


def test_data_is_kept_once_and_reaches_a_replay(grade, out, tmp_path):
    reads = "def double(x):\n    return x * int(open('k.txt').read(1))\n"
    files = {f"{who}/v{n}.py": f"# {n}\n{reads}" for who in ("ana", "bo") for n in range(3)}
    files |= {f"{who}/k.txt": "2" * (1 << 20) for who in ("ana", "bo")}
    assert totals(grade(write_files(tmp_path / "class", files))) == {"ana": 100, "bo": 100}
    assert (out / ".judge" / "results.db").stat().st_size < 3 << 19
    shutil.rmtree(tmp_path / "class")
    assert judge.replay("bo", out)[0].accepted


def test_an_emptied_database_is_reported_and_nothing_is_overwritten(grade, alone, out):
    grade(path := alone("ana.py", RIGHT))
    (out / ".judge" / "results.db").write_bytes(b"")
    before = snapshot(out)
    with pytest.raises(judge.UsageError, match=r"results\.db is empty"):
        grade(path)
    assert snapshot(out) == before


def test_a_later_attempt_that_cannot_be_read_is_flagged(grade, tmp_path):
    grade(write_zip(tmp_path / "a.zip", {"ana.py": RIGHT, "bo.py": RIGHT}, day=1))
    summary = grade(write_zip(tmp_path / "all.zip", {"ana.ipynb": "{", "bo.pdf": ""}, day=2))
    assert totals(summary) == {"ana": 100, "bo": 100}
    assert all("A later attempt has no answer" in row.concerns[0] for row in summary.rows)


def test_files_that_define_different_names_are_one_answer(grade, tmp_path):
    reference = RIGHT + "def halve(x):\n    return x / 2\n"
    scenario = {"defines": ["double", "halve"], "scenario": "y = double(halve(x)) + x"}
    problem = write_problem(
        tmp_path / "two",
        reference,
        returns={"y": "float64[N]"},
        examples=[{"input": {"x": [1, 2]}}],
        **scenario,
    )
    problem.write_text(problem.read_text().replace("function: double\n", ""))
    halve, wrong = "def halve(x):\n    return 0.5 * x\n", "def halve(x):\n    return x\n"
    files = {
        "ana_1_10_up.py": RIGHT,
        "ana_1_11_down.py": halve,
        "bo_2_12_up.ipynb": notebook(RIGHT),
        "bo_2_13_down.py": halve,
        "cy_3_14_up.py": RIGHT,
        "cy_3_15_down.py": wrong,
        "di_4_16_up.py": RIGHT,
        "di_4_17_v1.py": wrong,
        "di_4_18_v2.py": halve,
    }
    summary = grade(write_zip(tmp_path / "a.zip", files), problems=[problem])
    assert totals(summary) == {"ana": 100, "bo": 100, "cy": 0, "di": 100}
    assert list(concerns(summary)) == ["di"]
    fix = write_files(tmp_path, {"cy_3_20_fix.py": halve}) / "cy_3_20_fix.py"
    assert totals(grade(fix, problems=[problem]))["cy"] == 100


@pytest.mark.parametrize(("zip_name", "wrapper"), [("cy.zip", ""), ("submissions.zip", "hw3/")])
def test_a_late_students_drafts_are_not_taken_for_more_students(
    grade, quick, tmp_path, out, zip_name, wrapper
):
    write_files(tmp_path / "class", {"ana.py": RIGHT, "bo.py": RIGHT})
    grade(tmp_path / "class")
    before, late = (out / "grades.csv").read_bytes(), tmp_path / zip_name
    write_zip(late, {f"{wrapper}quick.py": RIGHT, f"{wrapper}safe.py": TRIPLE})
    with pytest.raises(UsageError, match=f"(?s)--as STUDENT.*--students '{wrapper}{{student}}'"):
        grade(late)
    assert (out / "grades.csv").read_bytes() == before

    grade(late, students=wrapper + "{student}")
    grade(late)  # they are strangers no longer
    rows = (out / "grades.csv").read_text("utf-8-sig").splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ["ana", "bo", "quick", "safe"]
