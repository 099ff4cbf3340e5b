"""Whatever a submission writes to its reply channel, it gets a verdict and harms no other."""

import struct
import tracemalloc

import pytest

from judge.sandbox import protocol
from judge.sandbox.protocol import HEADER, RESULT, message
from judge.values import wire
from judge.values.model import Array
from tests.support import write_problem

RIGHT = "def double(x):\n    return 2 * x\n"
EXAMPLE = wire.encode(Array.of("float64", (2,), [2, 4]))


def returned(value, seconds=0.0):
    return message(protocol.RETURNED, RESULT.pack(0, seconds, 0) + value)


def raised(fields):
    return message(protocol.RAISED, RESULT.pack(0, 0, 0) + wire.encode(fields))


def nested(depth):
    return (wire.encode([None])[:-1]) * depth + wire.encode(None)


BAD_REPLIES = {
    "garbage": bytes(range(256)),
    "an unknown kind": message(99),
    "half a header": returned(EXAMPLE)[:3],
    "cut short": returned(EXAMPLE)[:-4],
    "a value cut short": returned(EXAMPLE[:-4]),
    "no result": message(protocol.RETURNED),
    "a message of gigabytes": HEADER.pack(protocol.RETURNED, 2**32 - 1),
    "a list of gigabytes": returned(wire.encode([None])[:1] + struct.pack("<I", 2**32 - 1)),
    "an array of gigabytes": returned(wire.encode(Array("float64", (2**20, 2**20), b""))),
    "an empty array of endless rows": returned(wire.encode(Array("float64", (2**60, 0), b""))),
    "deep nesting": returned(nested(10_000)),
    "a forged failure of the sandbox": message(protocol.READY, b"enforcing Landlock"),
    "an exception of the wrong form": raised([1, 2, 3]),
    "an exception from nowhere": raised(("X", "exec", "", [("other.py", -1, "")], True)),
}


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    hidden = [{"group": "short", "count": 2, "sizes": {"N": "3..5"}}]
    return write_problem(tmp_path_factory.mktemp("replies"), hidden=hidden, limits={"time": "2s"})


def writing(data, then="os._exit(0)"):
    return f"import os\ndef double(x):\n    os.write(3, {data!r})\n    {then}\n"


@pytest.mark.parametrize("reply", BAD_REPLIES)
def test_a_bad_reply_is_a_runtime_error_that_costs_little_memory(check, problem, reply):
    assert check(RIGHT, problem).accepted
    tracemalloc.start()
    try:
        report = check(writing(BAD_REPLIES[reply]), problem)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (report.verdict, report.score) == ("runtime-error", 0)
    assert peak < 20 << 20
    assert check(RIGHT, problem).accepted


@pytest.mark.parametrize("reply", BAD_REPLIES)
def test_a_bad_reply_while_loading_skips_its_statement(check, problem, reply):
    statement = f"double = os.write(3, {BAD_REPLIES[reply]!r}) and os._exit(0)"
    report = check(f"import os\n{statement}", problem)
    assert (report.verdict, report.score) == ("load-error", 0)
    report = check(f"import os\n{statement}\n{RIGHT}", problem)
    assert report.accepted and "line 2 was skipped" in report.notes[0]


def test_a_forged_reply_is_worth_only_its_value(check, problem):
    report = check(writing(returned(EXAMPLE)), problem)
    assert report.cases[0].verdict == "accepted"
    assert report.score == 0


def test_a_reply_that_is_sent_twice_answers_no_second_case(check, tmp_path):
    twice = [{"input": {"x": [1, 2]}, "output": [2, 4]}] * 2
    report = check(writing(returned(EXAMPLE) * 2), write_problem(tmp_path, examples=twice))
    assert [case.verdict for case in report.cases[:2]] == ["accepted", "runtime-error"]


@pytest.mark.parametrize("seconds", [float("nan"), float("inf")])
def test_a_forged_time_passes_no_limit(check, problem, seconds):
    assert check(writing(returned(EXAMPLE, seconds)), problem).verdict == "time-limit"


def test_an_endless_stream_is_cut_off(check, problem):
    chunk = message(protocol.PRINTED, b"x" * 1000)
    report = check(writing(chunk, f"while True: os.write(3, {chunk!r})"), problem)
    assert report.verdict == "runtime-error"


def test_closing_the_channel_is_a_runtime_error(check, problem):
    source = "import os, time\ndef double(x):\n    os.close(3)\n    time.sleep(60)\n"
    assert check(source, problem).verdict == "runtime-error"


def test_a_value_that_contains_itself_has_the_wrong_format(check, problem):
    source = "def double(x):\n    cycle = []\n    cycle.append(cycle)\n    return cycle\n"
    report = check(source, problem)
    assert (report.verdict, report.score) == ("wrong-format", 0)
