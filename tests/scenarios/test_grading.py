"""What a scenario earns, and what a student is told when it can't use their code."""

import subprocess
import sys

import pytest

from judge.report.layout import plain_text
from tests.scenarios.support import BACKWARD, FORWARD, TALLY, earned, said, write, write_layer
from tests.support import edited, run_judge

STUB = "def scale_backward(dout, cache):\n    {}\n"


@pytest.mark.parametrize(
    "backward",
    [
        "",
        STUB.format("pass"),
        STUB.format("raise NotImplementedError"),
        STUB.format("return None, None"),
        STUB.format("raise SystemExit"),
    ],
)
def test_a_right_forward_pass_earns_its_share_beside_an_unwritten_one(check, layer, backward):
    report = check(FORWARD + backward, layer)
    assert (report.score, earned(report)) == (50, {"out": 50, "dx": 0, "dw": 0})
    assert not report.accepted and not report.diagnosis


def test_each_output_earns_its_own_credit_and_format_credit(check, layer):
    source = edited((".sum(", ".mean("), ("dout * w,", "(dout * w).tolist(),"), source=BACKWARD)
    report = check(FORWARD + source, layer)
    assert earned(report) == {"out": 50, "dx": 20, "dw": 0}
    assert (report.score, report.diagnosis.mistake) == (70, "averaged")
    assert "By output       out 50/50, dx 20/25, dw 0/25" in plain_text(report)


@pytest.mark.parametrize("backward", ["", STUB.format("return None, None")])
def test_a_mistake_in_the_forward_pass_is_named_before_there_is_a_backward(check, layer, backward):
    report = check(FORWARD.replace("x * w,", "x + w,") + backward, layer)
    assert (report.score, report.diagnosis.mistake) == (0, "added")
    assert report.counterexample.contrasts[0].place.startswith("out")


def test_without_weights_a_case_is_all_or_nothing(check, tmp_path):
    returns = {"out": "float64[N, D]", "dx": "float64[N, D]"}
    problem = write_layer(tmp_path, returns=returns, mistakes=None)
    unwritten, missing = check(FORWARD + STUB.format("pass"), problem), check(FORWARD, problem)
    assert (unwritten.verdict, unwritten.score, unwritten.outputs) == ("runtime-error", 0, [])
    assert missing.verdict == "load-error"
    assert "It should begin: def scale_backward(dout, cache):" in said(missing)


def test_an_input_that_is_also_an_output_earns_nothing_until_the_scenario_ends(check, tmp_path):
    returns = {"out": {"type": "float64[N, D]", "weight": 1}, "x": "float64[N, D]"}
    report = check("def scale_forward(x, w): pass", write_layer(tmp_path, returns=returns))
    assert report.score == 0


def test_a_changed_input_or_a_limit_costs_the_whole_case(check, tmp_path):
    problem = write_layer(tmp_path, preserve=["dout"], limits={"memory": "64MB"})
    changed = check(FORWARD + BACKWARD.replace("    return", "    dout *= 2\n    return"), problem)
    greedy = check(FORWARD + STUB.format("bytearray(1 << 30)"), problem)
    assert (changed.verdict, changed.score) == ("rule-violation", 0)
    assert (greedy.verdict, greedy.score) == ("memory-limit", 0)


def test_a_checker_is_asked_about_each_output_apart(check, tmp_path):
    checker = """
        def up_to_sign(inputs, actual, expected):
            for name in actual:
                if abs(abs(actual[name]) - abs(expected[name])).max() > 1e-9:
                    return name + " is off"
    """
    write(tmp_path, {"problems/scale.py": checker})
    problem = write_layer(tmp_path, checker="up_to_sign")
    negated = FORWARD.replace("x * w,", "-x * w,")
    assert check(negated + BACKWARD, problem).accepted
    assert earned(check(negated, problem)) == {"out": 50, "dx": 0, "dw": 0}
    averaged = check(negated + BACKWARD.replace(".sum(", ".mean("), problem)
    assert earned(averaged) == {"out": 50, "dx": 25, "dw": 0}


def test_a_students_own_names_stay_out_of_the_scenarios_way(check, tally):
    assert check(TALLY + "range = np = x = start = tally = None\n", tally).accepted


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "class Tally",
            "class Sum",
            "There is no class named Tally. It should begin: class Tally:",
        ),
        ("class Tally", "class tally", "Is tally a misspelling of it?"),
        ("def add", "def put", "Tally has no method named add. It should begin: def add(self, x):"),
        ("def add", "def ad", "Tally has no method named add. Is ad a misspelling of it?"),
        ("self.total", "self.sum", "Tally has no attribute named total. Set self.total"),
        ("self.total", "self.totals", "Is totals a misspelling of it?"),
        ("start", "begin", "The constructor of Tally can't be called as this line calls it"),
        ("__init__", "_init_", "It should begin: def __init__(self, measure, start=0.0):"),
        ("add(self, x)", "add(x)", "Tally.add can't be called as this line calls it: it takes 1"),
    ],
)
def test_a_class_that_does_not_fit_is_told_so_in_its_own_terms(check, tally, old, new, message):
    report = check(TALLY.replace(old, new), tally)
    assert report.score == 0 and message in said(report)


@pytest.mark.parametrize(
    ("returned", "words"),
    [
        ("None", "None."),
        ("1.0", "one float."),
        ("x * w, x, w", ""),
        ("[x * w]", "something with 1"),
    ],
)
def test_a_result_that_cannot_be_unpacked_names_the_function(check, layer, returned, words):
    report = check(FORWARD.replace("x * w, (x, w)", returned) + BACKWARD, layer)
    due = "scale_forward should return 2 values, (out, cache), but it returned"
    assert f"{due} {words}" in said(report)


def test_a_traceback_has_the_scenarios_line_and_then_the_students(check, layer):
    deep = "".join(f"def f{n}(): return f{n + 1}()\n" for n in range(8)) + "def f8(): 1 / 0\n"
    [finding] = check(FORWARD + deep + STUB.format("f0()"), layer).findings
    first, *own = finding.traceback
    assert (first.file, first.line) == ("scenario", 2) and "scale_backward(dout" in first.source
    assert {frame.file for frame in own} == {"mine.py"} and own[-1].function == "f8"


def test_an_import_of_the_scenario_that_fails_is_not_charged_to_the_student(check, tmp_path):
    scenario = (
        "import colorsys\nout, cache = scale_forward(x, w)\ndx, dw = scale_backward(dout, cache)\n"
    )
    as_if_missing = "import sys\nsys.modules['colorsys'] = None\n"
    report = check(as_if_missing + FORWARD + BACKWARD, write_layer(tmp_path, scenario=scenario))
    assert (report.verdict, report.score) == ("judge-error", None)


@pytest.mark.parametrize("file", ["mine.py", "course/parts/mine.py"])
def test_the_snippet_is_the_scenario_and_runs_when_pasted(tally, tmp_path, file):
    inits = {"course/__init__.py": "", "course/parts/__init__.py": ""}
    write(tmp_path, inits | {file: TALLY.replace("+=", "=")})
    screen = run_judge("check", file, "-p", tally, cwd=tmp_path).stdout
    snippet = screen.split("Smallest failing input")[1].split("\n", 1)[1].split("\n\n last")[0]
    assert f"from {file[:-3].replace('/', '.')} import Tally" in snippet
    pasted = subprocess.run(
        [sys.executable, "-i"], input=f"{snippet}\n", cwd=tmp_path, capture_output=True, text=True
    )
    assert "Error" not in pasted.stderr
    assert f"got       {float(pasted.stdout.split()[-1]):.7g}\n" in screen
