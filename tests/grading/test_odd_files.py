"""Odd but plausible files get the right grade, and only advice that is true of them."""

import pytest

import judge
from judge.report.layout import plain_text
from tests.support import ROOT, write_problem

SOFTMAX = (ROOT / "solutions/activations/softmax.py").read_text()
RENAMED = SOFTMAX.replace("def softmax", "def mine")


@pytest.fixture
def double(check, tmp_path):
    problem = write_problem(tmp_path)
    return lambda source: check(source, problem)


def test_a_warnings_filter_does_not_reach_the_compiling_of_later_lines(double):
    strict = "import warnings\nwarnings.simplefilter('error')\n"
    report = double(f"{strict}def double(x):\n    assert (x.ndim, 'flat')\n    return 2 * x")
    assert (report.verdict, report.notes) == ("accepted", [])


def test_a_statement_that_does_not_compile_costs_nothing_else(double):
    report = double("return\ndef double(x): return 2 * x")
    assert report.accepted and "line 1 was skipped: SyntaxError" in report.notes[0]


def test_a_trapped_underflow_is_not_diagnosed_as_an_overflow(check):
    report = check(f"{SOFTMAX}\nnp.seterr(all='raise')", "softmax")
    assert (report.verdict, report.diagnosis) == ("runtime-error", None)
    assert "np.seterr" in report.findings[0].message


@pytest.mark.parametrize(
    "binding",
    [
        "softmax: object = mine",
        "softmax, other = mine, 1",
        "(softmax := mine)",
        "def set_up():\n    global softmax\n    softmax = mine\nset_up()",
    ],
)
def test_the_problem_is_recognised_however_its_function_is_bound(tmp_path, sandbox, binding):
    (tmp_path / "mine.py").write_text(f"{RENAMED}\n{binding}")
    [report] = judge.check(tmp_path / "mine.py", sandbox=sandbox)
    assert (report.problem, report.verdict) == ("softmax", "accepted")


def test_only_a_function_that_exits_is_told_to_return(double):
    assert double("def double(x): return 2 * x\nexit(3)").notes == [
        "mine.py, line 2 was skipped: SystemExit: 3"
    ]
    assert "Return the result" in double("def double(x): exit()").findings[0].message


@pytest.mark.parametrize(
    ("call", "is_keyboard"),
    [("input()", True), ("breakpoint()", True), ("__import__('pickle').loads(b'')", False)],
)
def test_the_keyboard_is_blamed_only_where_it_is_read(check, call, is_keyboard):
    [finding] = check(f"def softmax(x):\n    {call}\n    return x", "softmax").findings
    assert ("no keyboard input" in finding.message) is is_keyboard


def test_threads_that_find_no_memory_are_past_the_memory_limit(double):
    start = "threading.Thread(target=time.sleep, args=[9]).start()"
    report = double(f"import threading, time\ndef double(x):\n    while True: {start}")
    assert report.verdict == "memory-limit"


@pytest.mark.parametrize(
    ("result", "words"), [("x.astype(str)", "a str array"), ("2 * x,", "a tuple of shape (1, ")]
)
def test_an_odd_result_is_named_plainly(double, result, words):
    report = double(f"def double(x): return {result}")
    assert f"got {words}" in " ".join(plain_text(report).split())
