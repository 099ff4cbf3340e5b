"""Who is in the class, and the files that go back to its site."""

import csv
import io
import json
import re
import unicodedata
import zipfile
from datetime import datetime, timezone

import pytest

import judge
from judge import UsageError
from judge.course.roster.reading import read_roster
from tests.course.rosters import BLACKBOARD, CANVAS, worksheet
from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    TRIPLE,
    concerns,
    notebook,
    read_csv,
    totals,
    write_files,
    write_zip,
    zipped,
)

PLAIN = 'student,id\n"Müller, Zoë",7\nAna Alder,8\n'
ON_CANVAS = {
    "alderana_101_11_hw.py": RIGHT,
    "alderana_101_12_essay.pdf": "%PDF",
    "müllerzoë_102_13_hw.ipynb": notebook(ONLY_SHORT),
    "leesam_104_14_all.zip": zipped({"hw.py": TRIPLE}),
}


def saved(text, delimiter=",", encoding="utf-8", before=""):
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(
        csv.reader(io.StringIO(text.lstrip("\ufeff")))
    )
    return (before + output.getvalue()).encode(encoding)


def entries(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    "how",
    [
        {"encoding": "utf-8-sig"},
        {"delimiter": ";"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"delimiter": ";", "before": "sep=;\r\n\r\n"},
        {"before": "Spring term\n,\n"},
    ],
)
@pytest.mark.parametrize("text", [PLAIN, CANVAS, BLACKBOARD, worksheet({"id": 1, "name": "Zoë"})])
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, text, how):
    write_files(tmp_path, {"clean.csv": text, "saved.csv": saved(text, **how)})
    clean, other = (read_roster(tmp_path / name) for name in ("clean.csv", "saved.csv"))
    assert (other.site, other.people, other.columns) == (clean.site, clean.people, clean.columns)


def test_canvass_columns_are_found_by_name(tmp_path):
    text = "Section,sis login id,FirstName,LastName,ID,HW (7)\n"
    text += ",,,Points Possible,,5\nA,aa,Ana,Alder,1.0,"
    roster = read_roster(write_files(tmp_path, {"a.csv": text}) / "a.csv")
    assert roster.head[0][:4] == ["Student", "ID", "SIS Login ID", "Section"]
    assert roster.people[0].cells[:4] == ["Alder, Ana", "1", "aa", "A"]
    assert [(column.title, column.maximum) for column in roster.columns] == [("HW", "5")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAIN.encode("cp1252"), "save it as CSV UTF-8"),
        (zipped({"xl/workbook.xml": ""}), "is a workbook"),
        ("Ana Alder,8\n", "no column named student or id"),
        ("student,id\n", "lists no students"),
        ("student,id\nAna,7\nBo,007\n", "twice"),
        ("student\nAlder, Ana\n", "more cells than the header"),
        ("student,id,ID\nAna,1,2\n", "two columns"),
    ],
)
def test_a_roster_that_is_unclear_is_refused(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        read_roster(write_files(tmp_path, {"a.csv": content}) / "a.csv")


def test_canvas_gets_its_own_column_on_its_own_scale(grade_by, tmp_path, out):
    work = write_zip(tmp_path / "a.zip", ON_CANVAS | {"leesam_500_15_hw.py": RIGHT})
    summary = grade_by("roster: book.csv", work, files={"book.csv": CANVAS})
    assert [(row.student, row.total, row.is_missing, row.is_unlisted) for row in summary.rows] == [
        ("Alder, Ana", 10, False, False),
        ("Lee, Sam (103)", None, True, False),
        ("Lee, Sam (104)", 0, False, False),
        ("leesam", 10, False, True),
        ("Müller, Zoë", 2.5, False, False),
        ("O'Brien, Dee", None, True, False),
    ]
    assert (out / "canvas.csv").read_text("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 3 (5512)",
        "Points Possible,,,,,20.00",
        '"Alder, Ana",101,0071,aalder,A,20',
        '"Lee, Sam",104,0074,slee2,B,0',
        '"Müller, Zoë",102,0072,zm,A and B,5',
    ]
    assert summary.notes == [
        "Handed in nothing: Lee, Sam (103); O'Brien, Dee.",
        "Work that matches no one student in book.csv: leesam.",
        "The grades in canvas.csv are scaled from 10 points to the site's 20.",
    ]


def test_canvas_keeps_its_separator_its_decimal_comma_and_its_excuses(grade, tmp_path, out, quick):
    book = saved(CANVAS.replace("6.00,,", "6.00,EX,"), ";").replace(b".00", b",00")
    roster = write_files(tmp_path, {"book.csv": book.replace(b"20,00", b"10,00")}) / "book.csv"
    summary = grade(write_zip(tmp_path / "a.zip", ON_CANVAS), roster=roster)
    assert "has no assignment named 'Double'; use one of Homework 2, " in summary.notes[-1]
    assert not (out / "canvas.csv").exists()
    assert "Excused" in grade(name="homework 3").notes[1]
    assert (out / "canvas.csv").read_text("utf-8-sig").splitlines()[2:] == [
        "Alder, Ana;101;0071;aalder;A;10",
        "Müller, Zoë;102;0072;zm;A and B;2,5",
    ]


def test_no_upload_is_written_on_a_scale_that_nobody_gave(grade, tmp_path, out, quick):
    summary = grade(write_zip(tmp_path / "a.zip", ON_CANVAS))
    assert not (out / "canvas.csv").exists() and "as the roster" in summary.notes[0]


def test_canvas_gets_feedback_that_opens_under_each_attachments_name(grade, tmp_path, out, quick):
    others = {"team_1_4821_99871_hw.py": RIGHT, "anon_x7Y_20_hw.py": RIGHT, "bo_7_text.html": "<p>"}
    summary = grade(write_zip(tmp_path / "a.zip", ON_CANVAS | others))
    found = entries(out / "canvas-feedback.zip")
    assert list(found) == [
        "alderana_101_11_feedback.py",
        "anon_x7Y_20_feedback.py",
        "leesam_104_14_feedback.zip",
        "müllerzoë_102_13_feedback.ipynb",
        "team_4821_99871_feedback.py",
    ]
    assert all(line[:1] == b"#" for line in found["alderana_101_11_feedback.py"].splitlines())
    assert "25/100" in json.loads(found["müllerzoë_102_13_feedback.ipynb"])["cells"][0]["source"]
    assert (
        b"three times" in entries(io.BytesIO(found["leesam_104_14_feedback.zip"]))["feedback.txt"]
    )
    assert "to attach it to: bo." in summary.notes[0]
    grade(write_zip(tmp_path / "b.zip", {"alderana_101_30_essay.pdf": "%PDF"}))
    assert "alderana_101_30_feedback.txt" in entries(out / "canvas-feedback.zip")


@pytest.mark.parametrize(
    "name", ["dee", "0075", "105", "Dee O’Brien", "hw3_obrien_dee", "DEE-OBRIEN_double"]
)
def test_the_roster_joins_an_emailed_file_to_its_student(grade_by, tmp_path, out, name):
    work = write_zip(tmp_path / "a.zip", ON_CANVAS | {"obriendee_105_16_hw.pdf": "%PDF"})
    mail = write_files(tmp_path / "mail", {f"{name}.py": RIGHT}) / f"{name}.py"
    summary = grade_by("roster: book.csv", work, mail, files={"book.csv": CANVAS})
    assert totals(summary)["O'Brien, Dee"] == 10 and len(summary.rows) == 5
    assert "The roster joins the work of" in concerns(summary)["O'Brien, Dee"]
    assert read_csv(out / "canvas.csv")[-1]["Homework 3 (5512)"] == "20"


@pytest.mark.parametrize("name", ["sam_lee", "ana", "ana_maria_alder"])
def test_the_roster_never_guesses(grade_by, tmp_path, name):
    mail = write_files(tmp_path / "mail", {f"{name}.py": RIGHT}) / f"{name}.py"
    summary = grade_by("roster: book.csv", mail, files={"book.csv": CANVAS})
    assert [(row.student, row.is_unlisted) for row in summary.rows if row.total] == [(name, True)]
    summary = grade_by("roster: book.csv", mail, as_student="103")
    assert [row.student for row in summary.rows if row.total] == ["Lee, Sam (103)"]
    assert not any("new row" in note for note in summary.notes)
    assert not any(row.total for row in grade_by("roster: book.csv", drop=["Lee, Sam (103)"]).rows)


def test_the_latest_of_joined_attempts_counts(grade_by, tmp_path):
    old = write_files(tmp_path / "class", {"ana_alder.py": RIGHT, "7.py": RIGHT}, day=1)
    name = unicodedata.normalize("NFD", "Zoë Müller.py")
    new = write_files(tmp_path / "late", {name: ONLY_SHORT}, day=2)
    summary = grade_by("roster: a.csv", old, new, files={"a.csv": PLAIN})
    assert totals(summary) == {"Ana Alder": 10, "Müller, Zoë": 2.5}
    assert totals(grade_by("")) == {"7": 10, "ana_alder": 10, "Zoë Müller": 2.5}


@pytest.mark.parametrize("language", ["en", "de"])
def test_moodle_gets_its_own_worksheet_back(grade_by, tmp_path, out, language):
    people = [
        {"id": 1, "name": "Zoë O'Neil_x", "comment": "Nice plots. Autograder: old"},
        {"id": 2, "name": "=Bo"},
        {"id": 3, "name": "Cy"},
    ]
    files = {
        "Zoe ONeil x_1_assignsubmission_file/a.py": ONLY_SHORT,
        "=Bo_2_assignsubmission_file/a.py": TRIPLE,
    }
    sheet = worksheet(*people, language=language)
    grade_by("roster: a.csv", write_zip(tmp_path / "a.zip", files), files={"a.csv": sheet})
    header, bo, zoe = csv.reader((out / "moodle.csv").read_text("utf-8-sig").splitlines())
    [original, first, *_] = csv.reader(sheet.lstrip("\ufeff").splitlines())
    assert header == original and zoe[:4] == first[:4] and bo[1] == "'=Bo"
    assert (zoe[4], bo[4]) == ({"en": "12.5", "de": "12,5"}[language], "0")
    # Moodle skips a grade whose date is older than its own, as `-` always is.
    changed = datetime.strptime(zoe[8], "%Y-%m-%d %H:%M:%S UTC").replace(tzinfo=timezone.utc)
    assert changed.timestamp() >= int((tmp_path / "a.zip").stat().st_mtime)
    assert zoe[9].startswith("Nice plots. Autograder: Double: wrong answer. double: 2.5 of 10")
    assert "That is three times." in bo[9]
    assert list(entries(out / "moodle-feedback.zip")) == [
        "Bo_2_assignsubmission_file_feedback.txt",
        "Zoë O Neil x_1_assignsubmission_file_feedback.txt",
    ]


def test_a_moodle_groups_work_goes_to_its_members(grade_by, tmp_path, out):
    # The Owls' number is also the id of one of them, and the Larks' is a Wren's.
    groups = ["Owls", "Owls", "Larks", "Default group", "Wrens"]
    people = [{"id": at, "name": f"P{at}", "group": group} for at, group in enumerate(groups, 1)]
    files = {
        "Owls_1_assignsubmission_file/a.py": RIGHT,
        "Larks_5_assignsubmission_file/a.py": TRIPLE,
        "Default group_assignsubmission_file/a.py": ONLY_SHORT,
    }
    work = write_zip(tmp_path / "a.zip", files)
    lines = "roster: a.csv\noverrides: {P2: {total: 8}}"
    summary = grade_by(lines, work, files={"a.csv": worksheet(*people)})
    assert totals(summary) == {"P1": 10, "P2": 8, "P3": 0, "P4": 2.5, "P5": None}
    assert summary.given == {"graded": 3} and not summary.similar
    assert (summary.graded, summary.unchanged) == (3, 0)
    assert [row["Grade"] for row in read_csv(out / "moodle.csv")] == ["50", "40", "0", "12.5"]


def test_a_markers_own_upload_goes_to_none_of_their_students(grade_by, tmp_path):
    people = [{"id": at, "name": f"P{at}", "group": "Di Dunn"} for at in (1, 2, 3)]
    files = {f"P{at}_{at}_assignsubmission_file/a.py": TRIPLE for at in (1, 2)}
    work = write_zip(tmp_path / "a.zip", files | {"Di Dunn_9_assignsubmission_file/a.py": RIGHT})
    sheet = worksheet(*people).replace("Group", "Marker")
    summary = grade_by("roster: a.csv", work, files={"a.csv": sheet})
    assert totals(summary) == {"Di Dunn": 10, "P1": 0, "P2": 0, "P3": None}


def test_blackboard_gets_its_numbered_column(grade_by, tmp_path, out):
    files = {f"HW_{who}_attempt_2020-01-09-10-00-00_hw.py": ONLY_SHORT for who in ("a_alder", "cy")}
    sheet = saved(BLACKBOARD, "\t", "utf-16")
    grade_by("roster: gc.xls", write_zip(tmp_path / "a.zip", files), files={"gc.xls": sheet})
    [ana] = read_csv(out / "blackboard.csv")
    assert (ana["Username"], ana["Homework 3 [Total Pts: 45 Score] |42"]) == ("a_alder", "11.25")
    assert "wrong answer" in ana["Feedback to Learner"] and "Quiz" not in "".join(ana)
    assert ana["Feedback Format"] == "SMART_TEXT"


def test_feedback_is_named_in_letters_that_the_locale_has(grade_by, tmp_path, out, monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    grade_by("roster: a.csv", write_zip(tmp_path / "a.zip", ON_CANVAS), files={"a.csv": CANVAS})
    assert "Müller, Zoë" in (out / "feedback" / "M_ller, Zo__102.txt").read_text("utf-8")


def test_a_worksheet_without_lines_lists_no_students(tmp_path):
    with pytest.raises(UsageError, match="lists no students"):
        read_roster(write_files(tmp_path, {"a.csv": worksheet()}) / "a.csv")


def test_a_dry_run_shows_whom_the_roster_misses(grade_by, tmp_path, out):
    work = write_zip(tmp_path / "a.zip", ON_CANVAS)
    summary = grade_by("roster: book.csv", work, files={"book.csv": CANVAS}, dry_run=True)
    assert [found.student for found in summary.found] == [
        "Alder, Ana",
        "Lee, Sam (104)",
        "Müller, Zoë",
    ]
    assert summary.notes[0].startswith("Handed in nothing") and not out.exists()


def test_a_command_means_the_student_and_not_the_group_with_that_number(grade_by, tmp_path):
    groups = ["Owls", "Owls", "Larks"]
    people = [{"id": at, "name": f"P{at}", "group": group} for at, group in enumerate(groups, 1)]
    files = {f"{group}_assignsubmission_file/a.py": TRIPLE for group in ("Owls_3", "Larks_1")}
    work = write_zip(tmp_path / "a.zip", files)
    grade_by("roster: a.csv", work, files={"a.csv": worksheet(*people)})
    mail = write_files(tmp_path / "mail", {"a.py": RIGHT}) / "a.py"
    assert totals(grade_by("roster: a.csv", mail, as_student="3")) == {"P1": 0, "P2": 0, "P3": 10}
    with pytest.raises(UsageError, match=r"P1's work is the whole group's\. Name 'Owls'"):
        grade_by("roster: a.csv", drop=["P1"])
    with pytest.raises(UsageError, match="'Owls' is a group; name each of its members"):
        grade_by("roster: a.csv\noverrides: {Owls: {total: 1}}")
    summary = grade_by("roster: a.csv", drop=["Owls", "Larks"])
    assert totals(summary) == {"P1": None, "P2": None, "P3": 10}


def test_a_command_finds_a_student_as_the_assignment_file_does(grade_by, tmp_path, out):
    book = {"book.csv": CANVAS.replace('"Lee, Sam",104,0074', '"Lee, Sam",104,103')}
    grade_by("roster: book.csv", write_zip(tmp_path / "a.zip", ON_CANVAS), files=book)
    mail = write_files(tmp_path / "mail", {"a.py": RIGHT}) / "a.py"
    with pytest.raises(UsageError, match=r"could be 'Lee, Sam \(103\)' or 'Lee, Sam \(104\)'"):
        grade_by("roster: book.csv", mail, as_student="leesam")  # of whom only one has work
    for name, full, other in ("slee", "103", "104"), ("slee2", "104", "103"):
        summary = grade_by("roster: book.csv", mail, as_student=name)
        assert totals(summary)[f"Lee, Sam ({full})"] == 10
        assert not totals(summary)[f"Lee, Sam ({other})"] and len(summary.rows) == 5
    assert judge.replay("zoe muller", out)[0].student == "Müller, Zoë"
    assert totals(grade_by("roster: book.csv", drop=["Ana Alder"]))["Alder, Ana"] is None
    assert totals(grade_by("roster: book.csv", restore=["aalder"]))["Alder, Ana"] == 10
    with pytest.raises(UsageError, match="O'Brien, Dee has no work here"):
        grade_by("roster: book.csv", drop=["dee"])
    with pytest.raises(UsageError, match=r"m\.csv:2: '103' could be"):  # or the other's SIS id
        lines = "roster: book.csv\nmanual: {report: 5}\nmarks: m.csv"
        grade_by(lines, files={"m.csv": "id,report\n103,5\n"})


def test_a_first_name_is_no_login_where_another_student_has_it(grade_by, tmp_path):
    roster = {"a.csv": "student,email\nSam Lee,sam@example.edu\nSam Roe,sr@example.edu\n"}
    mail = write_files(tmp_path / "mail", {"sam.py": RIGHT}) / "sam.py"
    summary = grade_by("roster: a.csv", mail, files=roster)
    assert totals(summary) == {"sam": 10, "Sam Lee": None, "Sam Roe": None}
    summary = grade_by("roster: a.csv", mail, as_student="sr")
    assert totals(summary) == {"Sam Lee": None, "Sam Roe": 10}


def test_no_canvas_account_gets_anothers_grade(grade_by, tmp_path, out):
    roster = "student,group\nSam Lee,\nAna,Owls\nBo,Owls\nCy,Larks\nDi,Larks\n"
    files = {"leesam_103_11_a.py": RIGHT, "leesam_104_12_a.py": TRIPLE}
    files |= {"owls_105_13_a.py": RIGHT, "larks_106_14_a.py": RIGHT, "anon_x7_15_a.py": RIGHT}
    lines, work = (
        "roster: a.csv\noverrides: {Ana: {total: 1}}",
        write_zip(tmp_path / "a.zip", files),
    )
    summary = grade_by(lines, work, files={"a.csv": roster})
    uploaded = {row["ID"]: row["Homework 3"] for row in read_csv(out / "canvas.csv")[1:]}
    assert uploaded == {"103": "10", "104": "0", "106": "10"} and totals(summary)["Sam Lee"] is None
    assert "their grades differ: Ana and Bo." in summary.notes[-1]
    assert "Canvas hid whose this is" in concerns(summary)["anon"]


@pytest.mark.parametrize(
    ("name", "column", "note"),
    [
        ("HW 1.1", None, "name it 'HW 1.1 (5511)' or 'HW 1.1 (5512)'."),
        ("HW 1.1 (5512)", "HW 1.1 (5512)", "scaled"),
        ("HW 11", None, "has no assignment named 'HW 11'"),
    ],
)
def test_grades_go_in_just_one_column(grade, tmp_path, out, quick, name, column, note):
    book = CANVAS.replace("Homework 2", "HW 1.1").replace("Homework 3", "HW 1.1")
    roster = write_files(tmp_path, {"book.csv": book}) / "book.csv"
    summary = grade(write_zip(tmp_path / "a.zip", ON_CANVAS), roster=roster, name=name, points=1)
    upload = out / "canvas.csv"
    assert (list(read_csv(upload)[0])[-1] if upload.exists() else None) == column
    assert note in summary.notes[-1]


def test_a_worksheet_that_has_our_comments_is_read_as_before(grade_by, tmp_path, out):
    ana = {"id": 1, "name": "Ana", "time": "Friday, 10 January 2020, 9:00 AM"}
    ana["comment"] = '"- plots\r\n- proofs"'
    work = write_zip(tmp_path / "a.zip", {"Ana_1_assignsubmission_file/a.py": RIGHT})
    lines = "roster: a.csv\ndue: 2020-01-10 23:59\nlate: {flat: 50%}"
    grade_by(lines, work, files={"a.csv": worksheet(ana)})
    again = (out / "moodle.csv").read_bytes()
    assert b'"&#45; plots\n- proofs Autograder: ' in again and b"Handed in 2020" in again
    short = worksheet(ana | {"comment": "Autograder: Handed in 2020-01-10 09:00"})
    for sheet in again, short.replace('",-,', '","Friday, 17 January 2020, 9:00 AM",'):
        assert totals(grade_by(lines, files={"a.csv": sheet})) == {"Ana": 10}
        assert read_csv(out / "moodle.csv")[0]["Grade"] == "50"


def test_moodles_other_cells_are_taken_for_neither_dates_nor_names(tmp_path):
    status = "Remis - Prolongation accordée jusqu’au vendredi 5 février 2027, 23:59"
    sheet = worksheet(
        {"id": 1, "name": "Ana", "status": status, "group": "Lab 2027 10:00"},
        {"id": 2, "name": "Bo", "group": "Owls"},
    )
    path = write_files(tmp_path, {"a.csv": sheet.replace("@", "2021.12@")}) / "a.csv"
    assert [each.deadlines for each in read_roster(path).people] == [["5 février 2027, 23:59"], []]
    blind = worksheet(*({"id": at, "name": "?", "group": "Owls"} for at in range(3)))
    path.write_text(re.sub(r'Full name,Email address,|"\?",\d@example.edu,', "", blind), "utf-8")
    assert read_roster(path).people[2].name == "Participant 2"


def test_points_for_one_who_handed_in_nothing_are_not_lost_in_silence(grade_by, tmp_path):
    lines = "roster: book.csv\nmanual: {report: 5}\noverrides: {dee: {report: 5}}"
    summary = grade_by(lines, write_zip(tmp_path / "a.zip", ON_CANVAS), files={"book.csv": CANVAS})
    assert list(concerns(summary)) == ["O'Brien, Dee"] and totals(summary)["O'Brien, Dee"] is None
