"""A process waits, apart, while its sandbox runs another."""

import os

import pytest

from judge.sandbox.facts import Limits, Scenario
from judge.sandbox.runner import Runner
from tests.confinement.running import assert_refused, attempt, program, result

COUNTS = """
    if not hasattr(attempt, "ticks"):
        attempt.ticks = []
        def tick():
            while True:
                attempt.ticks.append(time.monotonic())
                time.sleep(0.001)
        threading.Thread(target=tick).start()
    time.sleep(0.01)
    return os.getpid(), list(attempt.ticks)
"""


def call(runner):
    [outcome] = runner.run(Scenario(["attempt"]), [b""])
    return outcome.value()


def test_its_threads_stand_still_and_it_then_goes_on(sandbox):
    waits = "start = time.monotonic(); time.sleep(0.2); return start + 0.1, time.monotonic()"
    with Runner(sandbox, program(COUNTS), Limits()) as runner:
        pid, _ = call(runner)
        start, end = result(sandbox, waits)
        again, ticks = call(runner)
    assert again == pid
    assert ticks[-1] > end and not [tick for tick in ticks if start < tick < end]


def test_it_outlives_a_crash_of_the_other(sandbox):
    with Runner(sandbox, program("return os.getpid()"), Limits()) as runner:
        pid = call(runner)
        assert "exit code 7" in attempt(sandbox, "os._exit(7)").stopped.reason
        assert call(runner) == pid


@pytest.mark.usefixtures("needs_landlock")
def test_each_has_a_scratch_folder_of_its_own(sandbox):
    writes = "open('note', 'a').write('x'); return os.getcwd(), open('note').read()"
    with Runner(sandbox, program(writes), Limits()) as runner:
        folder, _ = call(runner)
        assert result(sandbox, writes)[1] == "x"
        assert_refused(attempt(sandbox, "open(THEIRS + '/note')", THEIRS=folder))
        assert call(runner) == (folder, "xx")
    assert result(sandbox, "return os.listdir()") == []
    assert not os.path.exists(folder)
