"""`judge doctor` tells what really holds."""

import json

import judge
from tests.confinement.running import judge_without
from tests.support import run_judge

LIMITS_ALONE = ["stops at the memory limit", "stops at the time limit", "can use NumPy"]


def test_everything_holds_in_the_sandbox(sandbox):
    done = run_judge("doctor")
    assert done.returncode == 0, done.stdout
    assert f"In force: {', '.join(sandbox.isolation)}" in done.stdout
    assert "safe to grade" in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80


def test_everything_holds_with_seccomp_alone():
    done = judge_without("landlock", "doctor", "--json")
    checkup = json.loads(done.stdout)
    assert (done.returncode, checkup["safe"]) == (0, True)
    assert checkup["isolation"] == ["seccomp", "rlimits"]


def test_every_attempt_succeeds_unconfined(unconfined):
    checkup = judge.check_sandbox(unconfined)
    assert not checkup.safe
    assert [p.promise for p in checkup.protections if p.holds] == LIMITS_ALONE
    assert {p.detail for p in checkup.protections if not p.holds} == {"succeeded"}


def test_with_no_sandbox_it_says_where_to_get_one():
    done = judge_without("landlock-or-seccomp", "doctor")
    assert done.returncode == 1
    assert "WSL or a Linux container" in done.stdout


def test_a_protection_that_fails_is_named():
    done = judge_without("working-seccomp", "doctor")
    assert (done.returncode, done.stdout) == (3, "")
    [line] = done.stderr.splitlines()
    assert "enforcing seccomp" in line
