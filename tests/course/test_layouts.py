"""Who handed in what."""

import random
import re
import shlex
import unicodedata
from contextlib import ExitStack

import pytest

from judge import UsageError
from judge.course.intake.layout import Layout
from judge.course.intake.names import Names
from judge.submission.work import read_work
from tests.course.samples import (
    RIGHT,
    TOOLS,
    TRIPLE,
    USES_HELPER,
    gradescope_metadata,
    notebook,
    write_files,
    write_zip,
    zipped,
)


def hand_ins(*paths, students=None, as_student=None):
    """Each attempt as `name[#id][ late]`, with the code files that were found."""
    with ExitStack() as opened:
        layout = Layout(Names({"double": ["double"], "halve": ["halve"]}), opened)
        batches = layout.read(paths, paths[0] / "out", students, as_student)
        return sorted(
            (
                "#".join(filter(None, [each.student.name, each.student.id]))
                + (" late" if each.late else ""),
                sorted(read_work(each.files).work.sources),
            )
            for batch in batches
            for each in batch.hand_ins
        )


def names(*paths, **options):
    return [name for name, _ in hand_ins(*paths, **options)]


def readings(*paths):
    """It must stop. The students that each offered option gives; `--as` is given `one`."""
    with pytest.raises(UsageError, match="two ways") as stop:
        hand_ins(*paths)
    return [
        names(*paths, students=shlex.split(value)[0])
        if option == "students"
        else names(*paths, as_student="one")
        for option, value in re.findall(r"--(students|as) (.+)", str(stop.value))
    ]


LAYOUTS = {
    "canvas": (
        {
            "de_la_cruz_ana_101_9001_hw_1_2.py": RIGHT,
            "de_la_cruz_ana_101_9002_tools.py": TOOLS,
            "王芳_LATE_102_9003_hw-1.py": RIGHT,
            "leesam_103_9004_hw.pdf": "%PDF",
            "leesam_104_text.html": "<p>",
            "LATE_anon_x7Yz1_9005_hw.py": RIGHT,
        },
        [
            ("anon#x7Yz1 late", ["hw.py"]),
            ("de_la_cruz_ana#101", ["hw_1_2.py", "tools.py"]),
            ("leesam#103", []),
            ("leesam#104", []),
            ("王芳#102 late", ["hw-1.py"]),
        ],
    ),
    "moodle": (
        {
            "Zoë O'Neil_11_assignsubmission_file_/hw.py": RIGHT,
            "Sam Lee_12_assignsubmission_file/hw.py": RIGHT,
            "Sam Lee_13_assignsubmission_file_hw.py": RIGHT,
            "Sam Lee_13_assignsubmission_onlinetext_/onlinetext.html": "<p>",
        },
        [("Sam Lee#12", ["hw.py"]), ("Sam Lee#13", ["hw.py"]), ("Zoë O'Neil#11", ["hw.py"])],
    ),
    "blackboard": (
        {
            "HW_1_a_b_attempt_2025-01-09-10-00-00.txt": "Name:",
            "HW_1_a_b_attempt_2025-01-09-10-00-00_first.py": TRIPLE,
            "HW_1_a_b_attempt_2025-01-10-09-00-00_second.py": RIGHT,
            "HW_1_cd_attempt_2025-01-09-10-00-00.txt": "Name:",
        },
        [("a_b#HW_1_a_b", ["first.py"]), ("a_b#HW_1_a_b", ["second.py"]), ("cd#HW_1_cd", [])],
    ),
    "a file each": (
        {"ana.py": RIGHT, "j.doe.PY": RIGHT, "bo.pdf": "%PDF", "README.md": "", "cy.py.txt": RIGHT},
        [("ana", ["ana.py"]), ("bo", []), ("cy", ["cy.py.txt"]), ("j.doe", ["j.doe.PY"])],
    ),
    "a folder or zip each, with clutter": (
        {
            "ana/src/hw.py": RIGHT,
            "ana/.venv/lib/x.py": RIGHT,
            "ana/.ipynb_checkpoints/hw.py": TRIPLE,
            "ana/._hw.py": b"\0",
            "bo.zip": zipped({"work/hw.py": RIGHT, "__MACOSX/work/hw.py": b"\0"}),
            "__MACOSX/ana/hw.py": b"\0",
            ".DS_Store": b"\0",
        },
        [("ana", ["src/hw.py"]), ("bo", ["bo.zip/work/hw.py"])],
    ),
    "a folder that holds only clutter": (
        {"ana/hw.py": RIGHT, "bo/.git/config": ""},
        [("ana", ["hw.py"]), ("bo", [])],
    ),
    "data files that look like Canvas's": (
        {"ana/hw.py": RIGHT, "bo/hw.py": RIGHT, "bo/run_1_20_a.csv": "", "bo/run_2_30_a.csv": ""},
        [("ana", ["hw.py"]), ("bo", ["hw.py"])],
    ),
    "dated names": (
        {"ana_2025_01_hw.py": RIGHT, "bo_2025_01_hw.py": RIGHT},
        [("ana_2025_01_hw", ["ana_2025_01_hw.py"]), ("bo_2025_01_hw", ["bo_2025_01_hw.py"])],
    ),
    "numbered names": (
        {"hw_1_2_ana.py": RIGHT, "hw_1_2_bo.py": RIGHT},
        [("hw_1_2_ana", ["hw_1_2_ana.py"]), ("hw_1_2_bo", ["hw_1_2_bo.py"])],
    ),
    "names that start with the task": (
        {"hw3_2025_1_ana.py": RIGHT, "hw3_2025_2_bo.py": RIGHT},
        [("hw3_2025_1_ana", ["hw3_2025_1_ana.py"]), ("hw3_2025_2_bo", ["hw3_2025_2_bo.py"])],
    ),
    "a file for each student and problem": (
        {"ana_double.py": RIGHT, "ana.pdf": "%PDF", "Double-bo.py": RIGHT},
        [("ana", ["ana_double.py"]), ("bo", ["Double-bo.py"])],
    ),
    "sections and a folder of late work": (
        {"secA/ana.py": RIGHT, "Section 2/ana/hw.py": RIGHT, "late/bo.py": RIGHT, "Seck/x.py": ""},
        [("Seck", []), ("ana", ["ana.py"]), ("ana", ["hw.py"]), ("bo", ["bo.py"])],
    ),
    "a download left zipped in the folder": (
        {"all.zip": zipped({"ana_1_8_hw.py": RIGHT, "bo_2_9_hw.py": RIGHT}), "cy.py": RIGHT},
        [("ana#1", ["hw.py"]), ("bo#2", ["hw.py"]), ("cy", ["cy.py"])],
    ),
    "one student's variants": (
        {f"ana/{n}.py": RIGHT for n in ("loops", "vectorised", "stable", "final")}
        | {"bo/double.py": RIGHT},
        [("ana", ["final.py", "loops.py", "stable.py", "vectorised.py"]), ("bo", ["double.py"])],
    ),
    "Canvas's groups, and files that start with a number": (
        {
            "team_1_4821_99871_hw.py": RIGHT,
            "owls_2_4822_99872_hw.py": RIGHT,
            "ana_4823_99873_1_hw.py": RIGHT,
        },
        [("ana#4823", ["1_hw.py"]), ("owls_2#4822", ["hw.py"]), ("team_1#4821", ["hw.py"])],
    ),
    "Canvas, with files that are named as other sites would": (
        {
            "ana_1_11_Bo_2_assignsubmission_file_hw.py": RIGHT,
            "main_2_12_x_attempt_2025-01-09-10-00-00_hw.py": RIGHT,
            "_3_13_hw.py": RIGHT,
        },
        [
            ("3#3", ["hw.py"]),
            ("ana#1", ["Bo_2_assignsubmission_file_hw.py"]),
            ("main#2", ["x_attempt_2025-01-09-10-00-00_hw.py"]),
        ],
    ),
    "Blackboard's receipt": (
        {
            "HW_1_a_b_attempt_2025-01-09-10-00-00.txt": "Name: Ana Birch (a_b)\r\nAssignment: HW",
            "HW_1_a_b_attempt_2025-01-09-10-00-00_hw.py": RIGHT,
        },
        [("a_b#HW_1_a_b", ["hw.py"])],
    ),
    "gradescope": (
        {
            "submission_metadata.yml": gradescope_metadata({"submission_11": (1, ("Ana", "007"))})
            + "...\n"
            + gradescope_metadata({"submission_12": (1, ("Bo", "8"), ("No", "9"))}),
            "submission_11/hw.py": RIGHT,
            "submission_12/a.py": RIGHT,
        },
        [("Ana#007", ["hw.py"]), ("Bo#8", ["a.py"]), ("No#9", ["a.py"])],
    ),
    "anonymous names": (
        {"submission_1.py": RIGHT, "submission_2.py": RIGHT},
        [("submission_1", ["submission_1.py"]), ("submission_2", ["submission_2.py"])],
    ),
    "decomposed accents": (
        {unicodedata.normalize("NFD", "José.py"): RIGHT, "bo.py": RIGHT},
        [("José", ["José.py"]), ("bo", ["bo.py"])],
    ),
    "one who imports a classmate": (
        {"ana.py": "from bo import double\n", "bo.py": RIGHT, "cy.py": RIGHT},
        [("ana", ["ana.py"]), ("bo", ["bo.py"]), ("cy", ["cy.py"])],
    ),
}


@pytest.mark.parametrize("wrapper", ["", "download/week 1/"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_recognised_zipped_or_not(tmp_path, layout, wrapper):
    files, expected = LAYOUTS[layout]
    files = {wrapper + name: content for name, content in files.items()}
    assert hand_ins(write_files(tmp_path / "class", files)) == expected
    assert hand_ins(write_zip(tmp_path / "class.zip", files)) == expected


@pytest.mark.parametrize(
    "files",
    [
        {"mine.py": RIGHT},
        {"src/mine.py": RIGHT},
        {"v9.py": TRIPLE, "v10.py": RIGHT},
        {"solution.py": RIGHT, "tools.py": TOOLS},
        {"mine.py": USES_HELPER, "tools.py": TOOLS},
    ],
)
def test_a_lone_folder_can_be_one_student(tmp_path, files):
    write_files(tmp_path / "late" / "cy", files)
    assert hand_ins(tmp_path / "late") == [("cy", sorted(files))]


@pytest.mark.parametrize("home", ["late", "class/section 1"])
def test_a_lone_students_subfolders_are_no_students(tmp_path, home):
    write_files(tmp_path / home, {"cy/nets/deep/layers.py": RIGHT})
    assert names(tmp_path / home.partition("/")[0]) == ["cy"]


def test_a_shell_pattern_gives_the_same_students_as_its_folder(tmp_path):
    files = {"ana/hw1.py": RIGHT, "bo/mine.py": USES_HELPER, "bo/tools.py": TOOLS, "cy/x.pdf": ""}
    write_files(tmp_path, files | {f"{name}/layers.py": RIGHT for name in ("di", "ed", "eve")})
    assert hand_ins(*tmp_path.glob("*")) == hand_ins(tmp_path)
    assert names(*tmp_path.glob("[ade]*/*.py")) == ["ana", "di", "ed", "eve"]
    assert names(*tmp_path.glob("[de]*")) == ["di", "ed", "eve"]


PROJECTS = {
    "code and a report": {"code/double.py": RIGHT, "report.pdf": "%PDF"},
    "a checkout": {"src/double.py": RIGHT, "tests/test_it.py": "x = 1", "requirements.txt": ""},
    "a package": {"nets/double.py": RIGHT, "makepdf.py": "x = 1"},
    "a package and its notebooks": {
        "assignment1/cs101/__init__.py": "",
        "assignment1/cs101/layers.py": RIGHT,
        "assignment1/knn.py": "from cs101.layers import double",
        "assignment1/makepdf.py": "x = 1",
    },
}


@pytest.mark.parametrize("project", PROJECTS)
def test_students_zips_and_checkouts_are_a_row_each(tmp_path, project):
    everyone = ["ana", "bo", "cy"]
    zips = [write_zip(tmp_path / "z" / f"{name}.zip", PROJECTS[project]) for name in everyone]
    checkouts = [write_files(tmp_path / "c" / name, PROJECTS[project]) for name in everyone]
    assert names(*zips) == names(*checkouts) == everyone
    assert hand_ins(*zips) == hand_ins(tmp_path / "z")
    assert hand_ins(*checkouts) == hand_ins(tmp_path / "c")
    assert names(zips[0]) == ["ana"]


def test_one_odd_student_among_others_is_still_a_student(tmp_path):
    odd = {"loops.py": RIGHT, "bo_2_99_hw.py": TRIPLE, "cy_3_98_hw.py": TRIPLE}
    files = {"ana.zip": zipped({"hw.py": RIGHT}), "bo.zip": b"torn", "mal.zip": zipped(odd)}
    assert names(*write_files(tmp_path, files).iterdir()) == ["ana", "bo", "mal"]


def each(*paths):
    return dict.fromkeys(paths, RIGHT)


SECTION = zipped(each("ana.py", "bo.py"))
AMBIGUOUS = {  # the files, and the students that each offered pattern gives
    "days": (
        each("Monday/hw3_ana.py", "Monday/hw3_bo.py", "Tuesday/hw3_cy.py"),
        [["Monday", "Tuesday"], ["hw3_ana", "hw3_bo", "hw3_cy"]],
    ),
    "labs": (
        each("Lab A/20250001.py", "Lab A/20250002.py", "Lab B/20250003.py", "Lab B/20250004.py"),
        [["Lab A", "Lab B"], ["20250001", "20250002", "20250003", "20250004"]],
    ),
    "zipped sections": (
        {"mon.zip": SECTION, "tue.zip": zipped(each("ana_1_8_hw.py", "di_2_9_hw.py"))},
        [["mon", "tue"], ["ana", "ana#1", "bo", "di#2"]],
    ),
    "a folder for each problem": (
        each("double/ana.py", "double/bo.py")
        | {f"halve/{n}.py": "def halve(x): pass" for n in ("ana", "bo")},
        [["double", "halve"], ["ana", "bo"]],
    ),
    "names like Canvas's": (
        each("CS_101_20251001_ana.py", "CS_101_20251002_bo.py"),
        [["CS#101"], ["ana", "bo"]],
    ),
    "one large section": (
        each("dee/hw.py", "eve/hw.py", *(f"mon/{name}.py" for name in "abcdefghijk")),
        [["dee", "eve", "mon"], [*"abcdefgh", "hw", "hw", *"ijk"]],
    ),
    "versions": (each("hw_1.py", "hw_2.py"), [["one"], ["hw_1", "hw_2"]]),
    "a site's names beside an answer": (
        each("double.py", "bo_2_98_hw.py", "cy_3_99_hw.py"),
        [["one"], ["bo#2", "cy#3", "double"]],
    ),
    "a stray solution": (each("ana.py", "solution.py"), [["one"], ["ana", "solution"]]),
    "a solution among many": (
        each("solution.py", *(f"{n}.py" for n in "abcd")),
        [["one"], [*"abcd", "solution"]],
    ),
    "a solution among essays": (
        each("solution.py") | {"ana.pdf": ""},
        [["one"], ["ana", "solution"]],
    ),
    "one answer beside tools": (each("ana.py") | {"tools.py": TOOLS}, [["one"], ["ana", "tools"]]),
    "a solution among late work": (
        each("ana.py", "late/bo.py", "late/solution.py"),
        [["one"], ["ana", "bo", "solution"]],
    ),
    "one student in a folder for each problem": (
        each("double/ana.py") | {"halve/ana.py": "def halve(x): pass"},
        [["one"], ["double", "halve"]],
    ),
    "a large section with its solution": (
        each("dee/hw.py", "mon/solution.py", *(f"mon/{name}.py" for name in "abcdefghijk")),
        [["dee", "mon"], [*"abcdefgh", "hw", *"ijk", "solution"]],
    ),
    "small sections with their solutions": (
        each("mon/solution.py", "mon/ana.py", "mon/bo.py", "tue/main.py", "tue/cy.py", "tue/di.py"),
        [["mon", "tue"], ["ana", "bo", "cy", "di", "main", "solution"]],
    ),
    "half like a class": (
        each("ana/quick.py", "ana/safe.py", "bo/double.py"),
        [["ana", "bo"], ["double", "quick", "safe"]],
    ),
}


@pytest.mark.parametrize("wrapper", ["", "hw3/"])
@pytest.mark.parametrize("layout", AMBIGUOUS)
def test_where_two_readings_fit_it_stops_and_each_option_works(tmp_path, layout, wrapper):
    files, expected = AMBIGUOUS[layout]
    path = write_zip(tmp_path / "class.zip", {wrapper + name: files[name] for name in files})
    assert readings(path) == expected


@pytest.mark.parametrize(
    "odd",
    [
        each("quick.py", "safe.py"),
        each(*(f"{name}.py" for name in "abcdefghijklm")),
        each(*(f"{name}_{n}_9{n}_hw.py" for n, name in enumerate("abcdefghijklm"))),
        each("__init__.py", "late/ana.py", "section 2/bo.py"),
    ],
)
def test_nothing_in_one_students_work_stops_three_classmates(tmp_path, odd):
    write_files(tmp_path, each("ana/layers.py", "bo/hw.py", "cy/src/double.py"))
    write_zip(tmp_path / "mal.zip", odd)
    assert names(tmp_path) == names(*tmp_path.iterdir(), students=".") == ["ana", "bo", "cy", "mal"]


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (each("Di_1_assignsubmission_file/hw.py"), ["Di#1"]),
        (each("di.py", "ed.py"), ["di", "ed"]),
        (each("di/hw.py", "ed/src/layers.py"), ["di", "ed"]),
        (each("di.py", "late/ed.py"), ["di", "ed"]),
        (each("section 1/di.py", "section 2/ed.py"), ["di", "ed"]),
        (each("solution.py", *(f"{name}.py" for name in "defg")), [*"defg", "solution"]),
        (each(*(f"{name}.py" for name in "defghijklmn")), [*"defghijklmn"]),
    ],
)
@pytest.mark.parametrize("suffix", [".zip", ".py"])
def test_a_class_among_any_number_of_students_is_never_one_row(tmp_path, files, students, suffix):
    others = ["ana", "bo", "cy", "zo"]
    work = zipped(each("hw.py")) if suffix == ".zip" else RIGHT
    write_files(tmp_path, {name + suffix: work for name in others})
    spring = write_zip(tmp_path / "Spring-12345.zip", files)
    assert readings(*tmp_path.iterdir())[0] == ["Spring-12345", *others]
    assert names(spring, students="{student}") == students


@pytest.mark.parametrize(
    "odd",
    [
        each("layers.py", "layers_old.py", "Copy of layers.py", "layers_v2.py"),
        each("loops.py", "vectorised.py", "stable.py", "final.py"),
        each("quick.py", "safe.py", "short.py", "final.py"),
        each("bo_2_90_hw.py", "cy_3_91_hw.py", "di_4_92_hw.py", "bo/double-9.py"),
    ],
)
def test_drafts_and_planted_names_need_no_option_side_by_side_either(tmp_path, odd):
    write_files(tmp_path / "ana", odd)
    write_files(tmp_path, each("bo/double.py"))
    assert names(tmp_path) == names(*tmp_path.iterdir()) == ["ana", "bo"]


SMALL = [
    each("ana.py"),
    each("ana/hw.py"),
    {"ana/__init__.py": RIGHT, "bo/essay.pdf": ""},
    each("ana.py") | {"bo.py": "def (", "cy.pdf": "", "di.zip": "torn", "ed/essay.pdf": ""},
    {"ana.ipynb": "{", "bo.pdf": ""},
]


@pytest.mark.parametrize("files", SMALL)
def test_without_two_answers_only_its_name_shows_a_class(tmp_path, files):
    students = [re.split("[./]", path)[0] for path in files]
    assert names(write_files(tmp_path / "class", files)) == students
    assert readings(write_files(tmp_path / "Spring", files)) == [["one"], students]
    assert readings(write_zip(tmp_path / "Spring.zip", files)) == [["one"], students]


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (each("late/ana.py"), ["ana"]),
        (each("late/ana/hw.py"), ["ana"]),
        (each("hw3/ana.py"), ["ana"]),
        (each("hw3/ana/hw.py"), ["ana"]),
        (each("late/ana.py") | {"tools.py": TOOLS}, ["ana", "tools"]),
        (each("ana/hw.py") | {"report.pdf": ""}, ["ana"]),
        (each("layers.py") | {"essay.pdf": ""}, ["essay", "layers"]),
        (each("layers.py", "layers_old.py"), ["layers", "layers_old"]),
        ({"essay.pdf": ""}, ["essay"]),
    ],
)
@pytest.mark.parametrize("write", [write_files, write_zip])
def test_one_answer_under_two_personal_names_stops(tmp_path, write, files, students):
    path = write(tmp_path / ("Spring.zip" if write is write_zip else "Spring"), files)
    assert readings(path) == [["one"], students]


@pytest.mark.parametrize("home", ["late", "hw3", "download"])
def test_a_module_beside_an_answer_is_not_taken_for_a_classmate(tmp_path, home):
    files = {"layers.py": "import ops\n" + RIGHT, "ops.py": TOOLS}
    assert readings(write_zip(tmp_path / f"{home}.zip", files)) == [["one"], ["layers", "ops"]]


@pytest.mark.parametrize(
    "files",
    [
        each("double.py", "double_old.py") | {"plots.py": "x = 1"},
        each("v9.py", "v10.py"),
        each("loops.py", "stable.py", "attempt 2.py"),
        each("hw3/src/double.py"),
        each("cs101/layers.py")
        | {"cs101/__init__.py": "", "knn.ipynb": notebook("import cs101"), "makepdf.py": "x = 1"},
        {"report.pdf": ""},
    ],
)
def test_one_students_work_passed_alone_has_their_name(tmp_path, files):
    assert names(write_files(tmp_path / "ana", files)) == ["ana"]
    assert names(write_zip(tmp_path / "bo.zip", files)) == ["bo"]
    wrapped = {f"hw3-cy-main/{path}": content for path, content in files.items()}
    assert names(write_zip(tmp_path / "cy.zip", wrapped)) == ["cy"]


def test_a_stray_solution_or_answer_is_found_in_a_large_folder(tmp_path):
    many = [f"kim{n}" for n in range(50)]
    answers = write_files(tmp_path / "Spring", each("solution.py", *(f"{n}.py" for n in many)))
    essays = dict.fromkeys((f"{name}.pdf" for name in many), "") | each("solution.py", "zo.py")
    assert len(readings(answers)[1]) == 51
    assert len(readings(write_files(tmp_path / "Autumn", essays))[1]) == 52


def test_gradescopes_metadata_is_read_however_the_export_is_passed(tmp_path):
    def export(number, name):
        metadata = gradescope_metadata({f"submission_{number}": (1, (name, number))})
        return {"submission_metadata.yml": metadata, f"submission_{number}/hw.py": RIGHT}

    assert names(*write_files(tmp_path / "export", export(1, "Ana")).iterdir()) == ["Ana#1"]
    zips = [write_zip(tmp_path / "z" / f"{who}.zip", export(n, who)) for n, who in enumerate("AB")]
    assert names(*zips) == names(tmp_path / "z", students="*/{student}") == ["A#0", "B#1"]


def test_downloads_side_by_side_need_no_option_whatever_they_are_called(tmp_path):
    monday = write_zip(tmp_path / "mon.zip", each("ana_1_8_hw.py", "bo_2_9_hw.py"))
    tuesday = write_zip(tmp_path / "tue.zip", each("Cy_3_assignsubmission_file/hw.py"))
    assert names(monday, tuesday) == ["Cy#3", "ana#1", "bo#2"]


def test_a_class_beside_a_students_zip_stops_unless_its_name_tells(tmp_path):
    write_files(tmp_path, {"mon.zip": SECTION, "submissions.zip": SECTION})
    dee = write_zip(tmp_path / "dee.zip", {"double.py": RIGHT})
    with pytest.raises(UsageError, match=r"two ways(.|\n)*--students \."):
        hand_ins(tmp_path / "mon.zip", dee)
    assert names(tmp_path / "mon.zip", dee, students=".") == ["dee", "mon"]
    assert names(tmp_path / "submissions.zip", dee) == ["ana", "bo", "dee"]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("*/hw3_{student}.py", ["ana_7", "ana_7", "bo_8"]),
        ("*/hw3_{student}_{id}.py", ["ana#7", "bo#8"]),
        ("Mon/*_{id}.*", ["7#7", "8#8"]),
        ("{student}/", ["Mon", "Tue"]),
        ("{student}/*_7.py", ["Mon", "Tue"]),
    ],
)
def test_a_pattern_says_where_the_students_are(tmp_path, pattern, expected):
    write_files(tmp_path, each("Mon/hw3_ana_7.py", "Mon/hw3_bo_8.py", "Tue/hw3_ana_7.py", "key.py"))
    assert names(tmp_path, students=pattern) == expected


@pytest.mark.parametrize("pattern", ["*.py", "{name}.py", "{student}/{student}", "x/{student}"])
def test_a_pattern_that_cannot_work_is_an_error(tmp_path, pattern):
    with pytest.raises(UsageError, match="--students"):
        hand_ins(write_files(tmp_path, each("ana.py")), students=pattern)


def test_a_backslash_inside_a_character_is_no_separator(tmp_path):
    data = zipped(each("AAAA.py", "BBBB.py", "CC/DD.py"))
    for old, new in ("AAAA", "能登"), ("BBBB", "能代"), ("CC/DD", "森\\林"):
        data = data.replace(old.encode(), new.encode("shift_jis"))
    found = names(write_files(tmp_path, {"class.zip": data}) / "class.zip")
    assert {name.encode("cp437").decode("shift_jis") for name in found} == {"能登", "能代", "森"}


def test_sections_keep_their_namesakes_apart(tmp_path):
    files = {f"{section}/{name}.py": RIGHT for section in "abc" for name in ("sam", section * 2)}
    write_files(tmp_path, files)
    with pytest.raises(UsageError, match=r"two ways(.|\n)*--students '\{student\}'"):
        hand_ins(*tmp_path.iterdir())
    assert names(*tmp_path.iterdir(), students="{student}") == ["aa", "bb", "cc", *["sam"] * 3]


def test_downloads_of_several_sections_may_share_a_folder(tmp_path):
    files = {f"section {n // 2}/s_{n}_9{n}_hw.py": RIGHT for n in range(4)}
    assert names(write_files(tmp_path, files)) == ["s#0", "s#1", "s#2", "s#3"]


def test_utf8_names_survive_a_zip_that_does_not_declare_them(tmp_path):
    data = zipped({"JosXX.py": RIGHT}).replace(b"JosXX", "José".encode())
    write_files(tmp_path, {"class.zip": data})
    assert hand_ins(tmp_path / "class.zip") == [("José", ["José.py"])]


def test_damage_anywhere_in_a_zip_is_only_ever_a_refusal(tmp_path):
    whole, rng = zipped({"ana/é.py": RIGHT, "bo.zip": zipped({"hw.py": RIGHT})}), random.Random(0)
    outcomes = set()
    for at in range(len(whole)):
        damaged = whole[:at] + bytes([whole[at] ^ rng.randrange(1, 256)]) + whole[at + 1 :]
        try:
            found = hand_ins(write_files(tmp_path, {"class.zip": damaged}) / "class.zip")
            outcomes.add(sum(len(files) for _, files in found))
        except UsageError:
            outcomes.add("refused")
    assert outcomes >= {1, 2, "refused"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"ana.py": RIGHT})[:-30], "damaged"),
        (b"", "damaged"),
        (zipped({}), "no submissions"),
    ],
)
def test_an_unusable_archive_is_one_error(tmp_path, content, cause):
    write_files(tmp_path, {"class.zip": content})
    with pytest.raises(UsageError, match=cause):
        hand_ins(tmp_path / "class.zip")
