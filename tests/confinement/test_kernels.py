"""The report says what was in force, on kernels that lack a protection or fail to apply it."""

import json

import pytest

from judge.suite.cache import load_suite
from tests.confinement.running import judge_without
from tests.support import write_problem

STEPS = {
    "working-landlock": "enforcing Landlock",
    "working-landlock-rules": "adding a Landlock rule",
    "working-seccomp": "enforcing seccomp",
    "working-capset": "dropping capabilities",
}
WRITES = "def double(x):\n    open({!r}, 'w')\n    return 2 * x\n"


@pytest.fixture(scope="module")
def problem(tmp_path_factory, sandbox):
    path = write_problem(tmp_path_factory.mktemp("kernels"), limits={})
    load_suite(path, "public", sandbox)
    return path


@pytest.fixture
def check_without(problem, tmp_path):
    def check_without(protection, source):
        (tmp_path / "mine.py").write_text(source)
        done = judge_without(protection, "check", tmp_path / "mine.py", "-p", problem, "--json")
        return done.returncode, json.loads(done.stdout)

    return check_without


def test_a_refusal_is_reported_with_its_line(check, problem, tmp_path):
    report = check(WRITES.format(str(tmp_path / "made")), problem)
    [finding] = report.findings
    assert finding.message.startswith(("PermissionError", "OSError: [Errno 30] Read-only"))
    assert "The sandbox refused this" in finding.message
    assert finding.traceback[-1].line == 2
    assert report.isolation[-2:] == ["seccomp", "rlimits"]


@pytest.mark.parametrize("protection", STEPS)
def test_a_protection_that_fails_is_a_judge_error(check_without, sandbox, tmp_path, protection):
    if "landlock" in protection and "landlock" not in sandbox.isolation:
        pytest.skip("there is no Landlock here to fail")
    code, report = check_without(protection, WRITES.format(str(tmp_path / "made")))
    assert (code, report["verdict"], report["score"]) == (3, "judge-error", None)
    assert STEPS[protection] in report["findings"][0]["message"]
    assert not (tmp_path / "made").exists()


def test_without_landlock_files_and_other_imports_are_refused(check_without, tmp_path):
    code, report = check_without("landlock", WRITES.format(str(tmp_path / "made")) + "import wave")
    assert (code, report["verdict"]) == (1, "runtime-error")
    assert report["isolation"] == ["seccomp", "rlimits"]
    assert not (tmp_path / "made").exists()
    [note] = report["notes"]
    assert "wave can't be imported" in note
    assert "The sandbox refused this" in note


def test_with_neither_a_file_is_checked_and_said_to_be_unconfined(check_without, tmp_path):
    code, report = check_without("landlock-or-seccomp", WRITES.format(str(tmp_path / "made")))
    assert (code, report["isolation"]) == (0, ["rlimits"])
    assert (tmp_path / "made").exists()
    [note] = report["notes"]
    assert "unconfined" in note
