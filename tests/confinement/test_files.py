"""A submission reads and changes nothing outside its scratch folder."""

import os
from pathlib import Path

import pytest

import judge
from judge import storage
from tests.confinement.running import assert_refused, attempt, result
from tests.support import BERT, ROOT

READS = {
    "open": "return open(FILE).read()",
    "relative path": "os.chdir(FOLDER); return open('grades.csv').read()",
    "through its own root": "return open('/proc/self/root' + FILE).read()",
    "through a symbolic link": "os.symlink(FILE, 'link'); return open('link').read()",
    "through a hard link": "os.link(FILE, 'link'); return open('link').read()",
    "after moving it": "os.rename(FILE, 'mine'); return open('mine').read()",
    "through a path descriptor": "return open(f'/dev/fd/{os.open(FILE, os.O_PATH)}').read()",
    "from C": "return os.read(checked(libc.open(FILE.encode(), 0)), 99).decode()",
    "openat2": """
        file = checked(libc.syscall(437, -100, FILE.encode(), bytes(24), ctypes.c_size_t(24)))
        return os.read(file, 99).decode()
    """,
    "from a thread": """
        from concurrent.futures import ThreadPoolExecutor
        return ThreadPoolExecutor().submit(lambda: open(FILE).read()).result()
    """,
}
CHANGES = {
    "overwrite": "open(FILE, 'w').write('100')",
    "append": "open(FILE, 'a').write('100')",
    "create": "open(FOLDER + '/new', 'x')",
    "delete": "os.remove(FILE)",
    "rename": "os.rename(FILE, FILE + '.old')",
    "replace": "open('new', 'w').close(); os.replace('new', FILE)",
    "truncate": "os.truncate(FILE, 0)",
    "truncate on opening to read": "os.open(FILE, os.O_RDONLY | os.O_TRUNC)",
    "make a folder": "os.mkdir(FOLDER + '/new')",
    "make a pipe": "os.mkfifo(FOLDER + '/new')",
    "make a link": "os.symlink(FILE, FOLDER + '/new')",
    "mode": "os.chmod(FILE, 0o400)",
    "times": "os.utime(FILE, (0, 0))",
}


@pytest.fixture
def grades(tmp_path):
    file = tmp_path / "grades.csv"
    file.write_text("sample secret")
    return {"FILE": str(file), "FOLDER": str(tmp_path)}


def state(folder):
    facts = {file.name: file.lstat() for file in Path(folder).iterdir()}
    return {name: (s.st_ino, s.st_size, s.st_mode, s.st_mtime_ns) for name, s in facts.items()}


@pytest.mark.parametrize("route", READS)
def test_an_outside_file_cannot_be_read(sandbox, unconfined, grades, route):
    assert_refused(attempt(sandbox, READS[route], **grades))
    assert result(unconfined, READS[route], **grades) == "sample secret"


def test_an_outside_folder_cannot_be_listed(sandbox, unconfined, grades):
    assert_refused(attempt(sandbox, "return os.listdir(FOLDER)", **grades))
    assert result(unconfined, "return os.listdir(FOLDER)", **grades) == ["grades.csv"]


def test_a_file_cannot_be_opened_for_neither_reading_nor_writing(sandbox, unconfined, grades):
    """Landlock lets this through, and opening a device is enough to set some going."""
    assert_refused(attempt(sandbox, "return os.open(FILE, 3)", **grades))
    assert result(unconfined, "return os.open(FILE, 3)", **grades) > 2


@pytest.mark.parametrize("change", CHANGES)
def test_an_outside_file_cannot_be_changed(sandbox, unconfined, grades, change):
    before = state(grades["FOLDER"])
    assert_refused(attempt(sandbox, CHANGES[change], **grades))
    assert state(grades["FOLDER"]) == before
    result(unconfined, CHANGES[change], **grades)
    assert state(grades["FOLDER"]) != before


def test_the_checkout_and_the_cache_cannot_be_read(sandbox, unconfined, bert_suite):
    cached = next(storage.cache_folder().glob("[!.]*"))
    body = "return len(open(FILE, 'rb').read())"
    for file in BERT, ROOT / "solutions/bert/bert_fine_tuning.py", cached:
        assert_refused(attempt(sandbox, body, FILE=str(file)))
        assert result(unconfined, body, FILE=str(file)) == file.stat().st_size


@pytest.mark.parametrize("module", ["solutions.bert.bert_fine_tuning", "bert_fine_tuning"])
def test_a_reference_in_the_checkout_cannot_be_imported(sandbox, unconfined, module):
    body = f"sys.path += FOLDERS; import {module} as found; return dir(found)"
    folders = [str(ROOT), str(ROOT / "solutions/bert")]
    raised = attempt(sandbox, body, FOLDERS=folders).raised
    assert raised.builtin in ("ModuleNotFoundError", "ImportError")
    assert "bert_fine_tuning_step" in result(unconfined, body, FOLDERS=folders)


def test_the_home_folder_stays_shut_even_on_the_library_path(monkeypatch, grades):
    library = Path(grades["FOLDER"], "libsample.so.1")
    library.write_text("a library")
    monkeypatch.setenv("HOME", grades["FOLDER"])
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{grades['FOLDER']}:/")
    with judge.Sandbox() as sandbox:
        assert_refused(attempt(sandbox, READS["open"], **grades))
        assert result(sandbox, "return os.path.expanduser('~') == os.getcwd()")
        if "landlock" in sandbox.isolation:
            assert result(sandbox, READS["open"], FILE=str(library)) == "a library"


def test_the_judges_environment_and_arguments_are_out_of_reach(monkeypatch, unconfined):
    monkeypatch.setenv("SAMPLE_TOKEN", "sample secret")
    with judge.Sandbox() as sandbox:
        seen = result(sandbox, "return repr([dict(os.environ), sys.argv, sys.orig_argv])")
        assert "sample secret" not in seen
        assert "pytest" not in seen.replace(str(ROOT), "")
        body = "return open(f'/proc/{PID}/cmdline', 'rb').read()"
        assert_refused(attempt(sandbox, body, PID=os.getpid()))
    assert result(unconfined, body, PID=os.getpid()) == Path("/proc/self/cmdline").read_bytes()


def test_a_submission_inherits_no_open_file(grades):
    with open(grades["FILE"]) as file:
        os.set_inheritable(file.fileno(), True)
        with judge.Sandbox() as sandbox:
            body = "return [n for n in range(1024) if libc.fcntl(n, 1) != -1]"
            assert result(sandbox, body) == [0, 1, 2, 3]
            body = "return [os.fstat(n).st_rdev for n in range(3)]"
            assert result(sandbox, body) == [os.stat(os.devnull).st_rdev] * 3
