"""Points, marks and overrides, and what is said of a faulty assignment file."""

import json
import re

import jsonschema
import pytest
import yaml

import judge
from judge import UsageError
from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    read_csv,
    snapshot,
    totals,
    write_double,
    write_files,
)
from tests.support import ROOT, run_judge

HALVE = "def halve(x):\n    return x / 2\n"
CLASS = "student,id\nAna Alder,007\nSam Lee,8\nSam Lee,9\nDi Dunn,10\n"


def add_halve(problem):
    text = problem.read_text().replace("double", "halve").replace("- 2\n  - 4", "- 0.5\n  - 1")
    reference = "def halve(x):\n    return 2 * x / 4\n"
    write_files(
        problem.parent.parent, {"problems/halve.yaml": text, "solutions/halve.py": reference}
    )


@pytest.fixture
def work(tmp_path):
    return write_files(
        tmp_path / "class", {"ana_alder.py": RIGHT + HALVE, "8.py": ONLY_SHORT + HALVE}
    )


def test_a_problem_can_be_added_withdrawn_and_put_back(grade_by, work, problem, quick):
    add_halve(problem)
    assert totals(grade_by("", work)) == {"8": 2.5, "ana_alder": 10}
    both = "{problems/double.yaml: 10, halve: 30}"
    assert totals(grade_by("", problems=both)) == {"8": 32.5, "ana_alder": 40}
    quick.clear()
    summary = grade_by("", problems="[halve]")
    assert totals(summary) == {"8": 100, "ana_alder": 100}
    assert summary.notes == ["Withdrawn, with the results kept: double."]
    assert totals(grade_by("", problems=both))["8"] == 32.5 and not quick


def test_a_track_that_gains_a_problem_leaves_a_stored_assignment_alone(
    grade, grade_by, work, problem, monkeypatch
):
    monkeypatch.chdir(problem.parent.parent)
    write_double(problem.parent.parent, track={"name": "twos", "step": 1})
    grade(work, problems=["twos"])
    add_halve(problem)
    for summary in grade(problems=["twos"]), grade_by("", problems="{twos: 100}"):
        assert totals(summary) == {"8": 25, "ana_alder": 100}
        assert "The track twos has gained halve." in summary.notes[0]
    summary = grade_by("", problems="{twos: 10, halve: 30}")
    assert (totals(summary)["8"], summary.notes) == (32.5, [])


def test_marks_and_overrides_make_the_final_grade(grade_by, work, out, quick):
    lines = "roster: class.csv\nmanual: {report: 5}\nmarks: marks.csv\n"
    marks = "Homework 3 marks;;\n;;\nID;Student;Report\n7;Alder, Ana;4,5\n8;;\n"
    summary = grade_by(lines, work, files={"class.csv": CLASS, "marks.csv": marks})
    assert totals(summary) == {
        "Ana Alder": 14.5,
        "Di Dunn": None,
        "Sam Lee (8)": None,
        "Sam Lee (9)": None,
    }
    assert not summary.has_judge_error
    assert "No mark for report yet, so no grade to upload: Sam Lee (8)." in summary.notes
    quick.clear()
    lines += 'overrides:\n  8: {double: 6, report: 1, why: "=appeal"}\n  di dunn: {total: 0}\n'
    for regrade in False, True:
        summary = grade_by(lines, regrade=regrade)
        assert [row.total for row in summary.rows] == [14.5, 0, 7, None]
        assert bool(quick) == regrade
    sam = read_csv(out / "grades.csv")[2]
    assert (sam["double"], sam["double points"], sam["total"], sam["out of"]) == (
        "25",
        "6",
        "7",
        "15",
    )
    told = (out / "feedback" / "Sam Lee_8.txt").read_text("utf-8")
    assert "double: 6 of 10, set by the instructor, in place of 2.5 (=appeal)." in told


@pytest.mark.parametrize(
    ("lines", "marks", "fault"),
    [
        (
            "overrides: {Sam Lee: {total: 1}}",
            "",
            r"hw3.yaml:6: 'Sam Lee' could be 'Sam Lee \(8\)' or",
        ),
        (
            "overrides: {Ana Adler: {total: 1}}",
            "",
            "no student 'Ana Adler'; did you mean 'Ana Alder'",
        ),
        ("overrides: {7: {total: 1}, Ana Alder: {total: 2}}", "", "Ana Alder is at .* too"),
        ("due: 2027-01-01 10:00\nextensions: {11: 1d}", "", "no student '11'"),
        ("", ",11,1", "marks.csv:2: no student has the id 11"),
        ("", "Ana Alder,8,1", "no student has both the name 'Ana Alder' and the id 8"),
        ("", "Ana Alder,,50", "marks.csv:2: report is '50'; write a number from 0 to 5"),
        ("", "Ana Alder,,A-", "report is 'A-'"),
        ("", "Ana Alder,,4,5", "more cells than the header"),
        ("", 'Ana Alder,,"4\nDi Dunn,,3', "double quotes"),
        ("", "Ana Alder,,4\n,7,3", "marks.csv:3: Ana Alder is at .*marks.csv:2 too"),
    ],
)
def test_an_unclear_name_or_mark_changes_nothing(grade_by, work, out, lines, marks, fault):
    grade_by("", work)
    before = snapshot(out)
    files = {"class.csv": CLASS, "marks.csv": f"student,id,report\n{marks}\n"}
    with pytest.raises(UsageError, match=fault):
        grade_by(
            f"roster: class.csv\nmanual: {{report: 5}}\nmarks: marks.csv\n{lines}", files=files
        )
    assert snapshot(out) == before


def test_every_fault_is_reported_at_once_with_its_line(grade_by, work, problem):
    lines = """\
        rooster: class.csv
        due: 1 Feb
        late: {per_day: 10, grase: 1h}
        counts: last
        overrides: {ana: {double: ten, total: -1}}
    """
    with pytest.raises(UsageError) as stop:
        grade_by(lines, work, problems="{dubble: 10}")
    faults = [re.sub(r".*hw3.yaml:(\d): `.*?`", r"\1", f) for f in str(stop.value).split("\n")[1:]]
    assert faults.pop(2) == f"3: there is no file {problem.parent.parent / 'class.csv'}"
    assert [fault[:34] for fault in faults] == [
        "2: there is no problem 'dubble'; d",
        "3: unknown key 'rooster'; did you ",
        "4: expected a date and a time, wit",
        "5: unknown key 'grase'; did you me",
        "5: expected a percentage from 0% t",
        "6: expected one of latest, best",
        "7: expected points, at least 0",
    ]


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("late: {flat: 5%}", "needs a deadline"),
        ("due: 2027-01-05 10:00\nextensions: {ana: 2027-01-01 10:00}", "before the deadline"),
        ("overrides: {ana: {doubel: 1}}", "did you mean 'double'"),
        ("overrides: {ana: {double: 11}}", "double is worth 10"),
        ("overrides: {ana: {why: appeal}}", "changes nothing"),
        ("overrides: {ana: {total: .nan}}", "expected points"),
        ("manual: {double: 1}", "rename it"),
        ("overrides:\n  ana: {total: 1}\n  ana: {total: 2}", "duplicate key"),
    ],
)
def test_terms_that_cannot_be_meant_are_refused(grade_by, work, lines, fault):
    with pytest.raises(UsageError, match=fault):
        grade_by(lines, work)


def test_a_run_cannot_drop_the_files_terms_by_accident(grade, grade_by, work):
    grade_by("overrides:\n", work)
    with pytest.raises(UsageError, match="pass that with -a"):
        grade(work)
    with pytest.raises(UsageError, match="--points can't go with -a"):
        grade_by("", points=5)


def test_an_edit_to_the_table_of_grades_is_pointed_to_overrides(grade, work, out, quick):
    assert not grade(work).notes
    table = out / "grades.csv"
    table.write_bytes(table.read_bytes().replace(b",25,25,", b",25,99,"))
    assert "Put it under overrides" in grade().notes[0]


def test_a_replay_is_of_the_attempt_that_the_file_counts(grade_by, out, tmp_path):
    for day, source in (1, RIGHT), (2, ONLY_SHORT):
        work = write_files(tmp_path / "class", {"ana_alder.py": source}, day=day)
        grade_by("roster: class.csv\ncounts: best", work, files={"class.csv": CLASS})
    [report] = judge.replay("007", out)
    assert report.score == 100 and "matches the recorded grade" in report.notes[-1]
    with pytest.raises(UsageError, match="handed in nothing"):
        judge.replay("Di Dunn", out)


def test_the_schema_is_current_and_takes_the_documented_file():
    text = run_judge("export", "schema", "assignment").stdout
    assert text == (ROOT / "docs/assignment.schema.json").read_text("utf-8")
    page = (ROOT / "docs/assignments.md").read_text("utf-8")
    example = yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    jsonschema.validate(example, json.loads(text))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(example | {"counts": "first"}, json.loads(text))
