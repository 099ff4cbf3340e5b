"""No file stops the rest from being graded."""

import os
import stat
import zipfile

import pytest

from judge import UsageError
from judge.submission.work import MAX_FILES
from tests.course.samples import RIGHT, read_csv, totals, write_files, zipped
from tests.support import run_judge


def assert_refused(summary, causes):
    assert totals(summary) == {"fine": 100} | dict.fromkeys(causes, 0)
    for row in summary.rows:
        assert causes.get(row.student, "") in " ".join(row.concerns)


def test_each_bad_entry_of_a_zip_is_refused_with_its_cause(grade, tmp_path):
    path, link = tmp_path / "deep" / "class.zip", zipfile.ZipInfo("link.py")
    path.parent.mkdir()
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in "fine.py", "../up.py", f"{tmp_path}/absolute.py", "locked.py", "torn.py":
            archive.writestr(name, RIGHT)
        archive.writestr(link, "fine.py")
        archive.writestr("bomb.py", b"#" * (5 << 20))
        archive.writestr("liar.py", b"#" * (5 << 20))
        archive.writestr("bzip.py", RIGHT, zipfile.ZIP_BZIP2)
        archive.writestr(
            "nested.zip", zipped({"a.zip": zipped({"b.zip": zipped({"c.py": RIGHT})})})
        )
        archive.writestr("many.zip", zipped({f"{n}.py": "x = 1" for n in range(MAX_FILES + 1)}))
        archive.writestr("notzip.zip", "text")
        archive.writestr("deep/" + "a/" * 2000 + "hw.py", RIGHT)
        archive.writestr("parser.py", "def double(x): return " + "-" * 200_000 + "x")
        archive.writestr("book.ipynb", "{")
        archive.writestr("essay.pdf", "%PDF")
        archive.getinfo("locked.py").flag_bits |= 1
        archive.getinfo("torn.py").CRC ^= 1
        archive.getinfo("liar.py").file_size = 10
    causes = {
        "up": "leads outside the zip",
        "absolute": "leads outside the zip",
        "locked": "password",
        "torn": "damaged",
        "link": "is a link",
        "bomb": "larger than 1 MB",
        "liar": "damaged",
        "bzip": "unusual method",
        "nested": "inside 2 other zips",
        "many": f"more than {MAX_FILES} files",
        "notzip": "isn't a zip",
        "deep": "32 folders deep",
        "parser": "nested too deeply",
        "book": "can't be read as a notebook",
        "essay": "only essay.pdf",
    }
    assert_refused(grade(path), causes)
    assert not list(tmp_path.glob("*.py"))


def test_each_bad_entry_of_a_folder_is_refused_with_its_cause(grade, tmp_path, problem):
    folder = write_files(tmp_path / "class", {"fine.py": RIGHT, "huge/hw.py": ""})
    os.truncate(folder / "huge" / "hw.py", 100 << 20)
    for name in "link", "linked folder", "pipe", "empty":
        (folder / name).mkdir()
    solutions = problem.parent.parent / "solutions"
    (folder / "link" / "hw.py").symlink_to(solutions / "double.py")
    (folder / "linked folder" / "src").symlink_to(solutions)
    os.mkfifo(folder / "pipe" / "hw.py")
    causes = {
        "huge": "larger than 1 MB",
        "link": "is a link",
        "linked folder": "is a link",
        "pipe": "not an ordinary file",
        "empty": "no .py or .ipynb file",
    }
    assert_refused(grade(folder), causes)


def test_a_classmate_cannot_be_imported_or_read(grade, tmp_path):
    folder = tmp_path / "class"
    files = {
        "bo.py": RIGHT,
        "imports.py": "from bo import double",
        "reads.py": f"exec(open({str(folder / 'bo.py')!r}).read())",
    }
    write_files(folder, files)
    assert totals(grade(folder)) == {"bo": 100, "imports": 0, "reads": 0}
    assert totals(grade(folder, confine=False, regrade=True))["reads"] == 100


def test_names_stay_text(problem, out, tmp_path):
    names = ["=1+1", "<script>", "[red]", "José 王", "a\x1b[2Jb", "CON", "Ana", "ana", "é" * 120]
    write_files(tmp_path / "class", {f"{name}.py": "" for name in names})
    done = run_judge("grade", tmp_path / "class", "-p", problem, "--out", out, "--jobs", 1)
    assert done.returncode == 0
    assert "[red]" in done.stdout and "José 王" in done.stdout and "\x1b" not in done.stdout
    assert (out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    students = {row["student"] for row in read_csv(out / "grades.csv")}
    assert students >= {"'=1+1", "<script>", "[red]", "José 王", "a\\x1b[2Jb"}
    stems = {file.stem for file in (out / "feedback").iterdir()}
    assert stems == {
        "_=1+1",
        "_script_",
        "[red]",
        "José 王",
        "a_[2Jb",
        "_CON",
        "Ana",
        "ana_2",
        "é" * 75,
    }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["empty"], "no submissions in empty"),
        (["missing"], "can't read missing"),
        (["ana.py", "--points", "nan"], "--points must be"),
        (["ana.py", "--jobs", "0"], "--jobs must be"),
        (["ana.py", "--out", "ana.py/x"], "can't keep results in ana.py/x"),
    ],
)
def test_bad_usage_is_one_line(problem, tmp_path, words, cause):
    write_files(tmp_path, {"ana.py": RIGHT, "empty/.DS_Store": ""})
    done = run_judge("grade", "-p", problem, "--out", "out", *words, cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr and done.stderr.count("\n") == 1
    assert not (tmp_path / "out").exists()


def test_it_refuses_where_nothing_can_confine(grade, tmp_path, monkeypatch):
    write_files(tmp_path, {"ana.py": RIGHT})
    monkeypatch.setattr("sys.platform", "darwin")
    with pytest.raises(UsageError, match=r"WSL or a Linux container.*--no-sandbox"):
        grade(tmp_path / "ana.py")
    assert totals(grade(tmp_path / "ana.py", confine=False)) == {"ana": 100}
