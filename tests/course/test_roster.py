"""Who handed in what."""

import random
import unicodedata
from contextlib import ExitStack

import pytest

from judge import UsageError
from judge.course.intake.roster import read_roster
from judge.course.store.resubmission import read_attempts
from tests.course.samples import RIGHT, TRIPLE, write_files, write_zip, zipped

USES_HELPER = "from tools import twice\ndef double(x):\n    return twice(x)\n"
TOOLS = "def twice(x):\n    return 2 * x\n"


def roster(*paths):
    """Each student as `name[#id][ late]`, with the code files that were found."""
    with ExitStack() as opened:
        found = read_roster(paths, {"double": "double"}, paths[0] / "out", opened)
        return sorted(
            (
                each.student.name
                + f"#{each.student.id}" * bool(each.student.id)
                + " late" * each.student.late,
                sorted(read_attempts(each, ["double"]).sources),
            )
            for each in found
        )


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
        [("a_b#HW_1_a_b", ["second.py"]), ("cd#HW_1_cd", [])],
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
    "a section by any name, beside one student's drafts": (
        {f"tuesday/{name}.py": RIGHT for name in ("ana", "bo", "cy", "di")}
        | {f"ed/v{n}.py": RIGHT for n in range(4)},
        [(name, [f"{name}.py"]) for name in ("ana", "bo", "cy", "di")]
        + [("ed", [f"v{n}.py" for n in range(4)])],
    ),
    "a download left zipped in the folder": (
        {"all.zip": zipped({"ana_1_8_hw.py": RIGHT, "bo_2_9_hw.py": RIGHT}), "cy.py": RIGHT},
        [("ana#1", ["hw.py"]), ("bo#2", ["hw.py"]), ("cy", ["cy.py"])],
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
    assert roster(write_files(tmp_path / "class", files)) == expected
    assert roster(write_zip(tmp_path / "class.zip", files)) == expected


@pytest.mark.parametrize(
    "files",
    [
        {"mine.py": RIGHT},
        {"src/mine.py": RIGHT},
        {"mine.py": RIGHT, "test_mine.py": "import mine"},
        {"solution.py": RIGHT, "tools.py": TOOLS},
        {"mine.py": USES_HELPER, "tools.py": TOOLS},
    ],
)
def test_a_lone_folder_can_be_one_student(tmp_path, files):
    write_files(tmp_path / "late" / "cy", files)
    assert roster(tmp_path / "late") == [("cy", sorted(files))]


def test_a_shell_pattern_gives_the_same_students_as_its_folder(tmp_path):
    files = {"ana/hw1.py": RIGHT, "bo/mine.py": USES_HELPER, "bo/tools.py": TOOLS, "cy/x.pdf": ""}
    write_files(tmp_path, files | {f"{name}/final.py": RIGHT for name in ("di", "ed", "eve")})
    assert roster(*tmp_path.glob("*")) == roster(tmp_path)
    assert [name for name, _ in roster(*tmp_path.glob("[ade]*/*.py"))] == ["ana", "di", "ed", "eve"]
    assert [name for name, _ in roster(*tmp_path.glob("[de]*"))] == ["di", "ed", "eve"]


def test_sections_keep_their_namesakes_apart(tmp_path):
    files = {f"{section}/{name}.py": RIGHT for section in "abc" for name in ("sam", section * 2)}
    write_files(tmp_path, files)
    assert [n for n, _ in roster(*tmp_path.iterdir())] == ["aa", "bb", "cc", *["sam"] * 3]


def test_downloads_of_several_sections_may_share_a_folder(tmp_path):
    files = {f"section {n // 2}/s_{n}_9{n}_hw.py": RIGHT for n in range(4)}
    assert [name for name, _ in roster(write_files(tmp_path, files))] == [
        "s#0",
        "s#1",
        "s#2",
        "s#3",
    ]


def test_utf8_names_survive_a_zip_that_does_not_declare_them(tmp_path):
    data = zipped({"JosXX.py": RIGHT}).replace(b"JosXX", "José".encode())
    write_files(tmp_path, {"class.zip": data})
    assert roster(tmp_path / "class.zip") == [("José", ["José.py"])]


def test_damage_anywhere_in_a_zip_is_only_ever_a_refusal(tmp_path):
    whole, rng = zipped({"ana/é.py": RIGHT, "bo.zip": zipped({"hw.py": RIGHT})}), random.Random(0)
    outcomes = set()
    for at in range(len(whole)):
        damaged = whole[:at] + bytes([whole[at] ^ rng.randrange(1, 256)]) + whole[at + 1 :]
        try:
            found = roster(write_files(tmp_path, {"class.zip": damaged}) / "class.zip")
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
        roster(tmp_path / "class.zip")
