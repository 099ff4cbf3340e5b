"""Writing a scenario, and the keys that came with it."""

import json
import subprocess
import sys
import zipfile

import pytest

import judge
from judge.suite.cache import load_suite
from tests.scenarios.support import (
    BACKWARD,
    FORWARD,
    TALLY,
    said,
    write,
    write_class,
    write_layer,
)
from tests.support import run_judge, write_problem


def error_of(problem, sandbox):
    with pytest.raises(judge.ProblemError) as caught:
        load_suite(problem, "public", sandbox)
    return str(caught.value)


def line_of(problem, text):
    return next(n for n, line in enumerate(problem.read_text().split("\n"), 1) if text in line)


@pytest.mark.parametrize(
    ("second_line", "marker", "words"),
    [
        ("dx, dw = scale_backward(dout cache)", "dout cache", "isn't valid Python"),
        ("return dx", "return dx", "isn't valid Python"),
        ("dx, dw = scale_backward(dout, cashe)", "cashe", "did you mean cache?"),
        ("dx, dW = scale_backward(dout, cache)", "dw: ", "never assigns dw; did you mean 'dW'?"),
    ],
)
def test_a_fault_in_the_scenario_is_the_authors_with_its_line(
    sandbox, tmp_path, second_line, marker, words
):
    problem = write_layer(tmp_path, scenario=f"out, cache = scale_forward(x, w)\n{second_line}\n")
    error = error_of(problem, sandbox)
    assert f"scale.yaml:{line_of(problem, marker)}: " in error and words in error


def test_a_fault_that_only_running_shows_has_its_line_too(sandbox, tmp_path):
    start = "out, cache = scale_forward(x, w)\n"
    problem = write_layer(tmp_path, scenario=f"{start}dx, dw = cache[7]\n")
    line = line_of(problem, "cache[7]")
    assert f"the scenario raised IndexError at line {line}" in error_of(problem, sandbox)
    problem = write_layer(tmp_path, scenario=f"{start}dx = x\nif not len(x):\n    dw = w\n")
    line = line_of(problem, "dw: ")
    assert f"without assigning dw, of line {line}" in error_of(problem, sandbox)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"function": "scale_forward"}, "keep either `function` or `defines`"),
        ({"defines": None}, "the key 'function' is missing"),
        ({"scenario": None}, "add a `scenario`"),
        ({"defines": ["scale_forward", "scale_backward", "scale"]}, "doesn't define scale"),
        ({"provide": ["absent.py"]}, "there is no file"),
        ({"provide": ["../solutions/scale.py"]}, "write a plain path"),
        ({"provide": ["scale.yaml"]}, "gives the problem away"),
        ({"constraints": ["N % 2"]}, "a constraint is a comparison"),
        ({"constraints": ["M > 2"]}, "undefined dimension 'M'"),
        ({"constraints": ["N > 1"]}, "N > 1 doesn't hold with N=1"),
        ({"constraints": ["N < 3"]}, "N < 3 held in none of 2,000 draws"),
        (
            {"forbid": ["numpy.einsumm"]},
            "there is no numpy.einsumm to forbid; did you mean einsum?",
        ),
        ({"forbid": ["np.einsum"]}, "did you mean numpy.einsum?"),
        ({"forbid": [".transpos"]}, "did you mean transpose?"),
        ({"forbid": ["sortd"]}, "did you mean sorted?"),
        ({"forbid": ["no loops"]}, "write an entry like"),
        ({"forbid": ["loops in scale_froward"]}, "did you mean 'scale_forward'?"),
    ],
)
def test_a_bad_key_is_refused(sandbox, tmp_path, changes, words):
    assert words in error_of(write_layer(tmp_path, **changes), sandbox)


WINDOWS = """
def double(x, options):
    starts = range(0, len(x) - options["size"] + 1, options["stride"])
    sign = -1 if options["mode"] == "minus" else 1
    return [sign * float(x[at : at + options["size"]].sum()) for at in starts]
"""


@pytest.fixture
def windows(here):
    keys = {"size": {"uniform": [2, 4]}, "stride": {"choice": [2, 3]}}
    options = {"type": "{size: int, stride: int, mode: str}", "draw": {"keys": keys}}
    return write_problem(
        here,
        WINDOWS,
        parameters={"x": "float64[H]", "options": options},
        constraints=["(H - options.size) % options.stride == 0", "H >= options.size"],
        returns="list[float, (H - options.size) // options.stride + 1]",
        examples=[{"input": {"x": [1, 2], "options": {"size": 2, "stride": 1, "mode": "plus"}}}],
        hidden=[
            {"group": mode, "count": 6, "sizes": {"H": "9..20"}, "draw": {"options": draw}}
            for mode in ("plus", "minus")
            for draw in [{"keys": {"mode": {"constant": mode}}}]
        ],
    )


def tiles(x, options):
    return len(x) >= options["size"] and not (len(x) - options["size"]) % options["stride"]


def test_cases_probes_and_shrunk_inputs_keep_the_constraints(windows, sandbox, here):
    suite = load_suite(windows, "public", sandbox)
    inputs = [suite.inputs(case) for case in suite.cases[1:] + suite.probes]
    assert all(tiles(each["x"].items(), each["options"]) for each in inputs)
    assert {each["options"]["stride"] for each in inputs} == {2, 3}
    assert {each["options"]["mode"] for each in inputs} == {"plus", "minus"}
    assert min(probe.sizes["H"] for probe in suite.probes) <= 3

    write(here, {"long.py": WINDOWS.replace("sign *", "(len(x) < 30) * sign *")})
    found = judge.fuzz("long.py", windows, sandbox=sandbox, save=True)
    saved = load_suite(windows, "public", sandbox)
    shrunk = saved.inputs(saved.groups[-1].cases[0])
    assert 30 <= found.difference.sizes["H"] < 45 and tiles(shrunk["x"].items(), shrunk["options"])


def test_a_shape_can_have_free_axes_and_their_product(sandbox, here):
    problem = write_problem(
        here,
        "def double(x, w):\n    return x.reshape(len(x), -1) @ w\n",
        parameters={"x": "float64[N, ...]", "w": "float64[prod(...), 2 * N]"},
        returns="float64[N, 2 * N]",
        examples=[{"input": {"x": [[[1], [2]]], "w": [[1, 0], [1, 1]]}, "output": [[3, 2]]}],
        hidden=[
            {"group": "any rank", "count": 12, "sizes": {"_": "2..3"}},
            {"group": "images", "count": 4, "sizes": {"...": 3}},
        ],
    )
    suite = load_suite(problem, "public", sandbox)
    assert {len(suite.inputs(case)["x"].shape) for case in suite.groups[0].cases} == {2, 3, 4}
    assert {len(suite.inputs(case)["x"].shape) for case in suite.groups[1].cases} == {4}
    with pytest.raises(judge.UsageError, match=r"3 items along prod\(\.\.\.\), which is 2"):
        judge.add_case(problem, {"x": [[1, 2]], "w": [[1, 1]] * 3}, sandbox=sandbox)


LOOP = "sum(float(v) for v in self.measure(x))"


@pytest.mark.parametrize(
    ("entry", "old", "new", "is_allowed"),
    [
        ("loops", "float(self.measure(x).sum())", LOOP, False),
        ("loops in Tally.add", "float(self.measure(x).sum())", LOOP, False),
        ("loops in Tally", "start\n", "start\n        while False: pass\n", False),
        ("for", "start\n", "start\n        for _ in (): pass\n", False),
        ("for", "start\n", "start\n        while False: pass\n", True),
        ("loops in Tally.add", "start\n", "start\n        for _ in (): pass\n", True),
        ("loops", "    def _amount", f"    def slow(self, x): {LOOP}\n    def _amount", True),
        ("loops", "class Tally:", f"class Old:\n    def add(self, x): {LOOP}\nclass Tally:", True),
    ],
)
def test_loops_can_be_forbidden_everywhere_or_in_one_method(
    check, tmp_path, entry, old, new, is_allowed
):
    report = check(TALLY.replace(old, new), write_class(tmp_path, forbid=[entry]))
    assert report.verdict == ("accepted" if is_allowed else "rule-violation")
    assert is_allowed or f"without {entry}." in said(report)


def test_biases_that_are_rightly_zero_are_sound_and_poor_draws_are_not(sandbox, here):
    reference = "import numpy as np\ndef double(x):\n    return {'w': 2 * x, 'b': %s}\n"
    fields = {
        "returns": {"w": "float64[N]", "b": "float64[N]"},
        "examples": [{"input": {"x": [-1]}}],
        "hidden": [{"group": "negative", "count": 3, "draw": {"x": {"uniform": [-9, -1]}}}],
    }
    for biases, is_sound in ("np.zeros(len(x))", True), ("np.maximum(x, 0)", False):
        problem = write_problem(here, reference % biases, **fields)
        assert judge.verify(problem, seeds=1, sandbox=sandbox).sound is is_sound


def test_a_scenario_is_verified_fuzzed_and_given_cases(sandbox, here):
    problem = write_layer(here)
    result = judge.verify(problem, mutate=True, seeds=1, sandbox=sandbox)
    assert result.sound and result.mutation.mutants > 10

    write(here, {"clipped.py": FORWARD + BACKWARD.replace("dout * w", "dout * w.clip(-50, 50)")})
    assert judge.check("clipped.py", sandbox=sandbox)[0].accepted
    assert judge.fuzz("clipped.py", save=True, sandbox=sandbox).saved
    assert judge.check("clipped.py", sandbox=sandbox)[0].score == 87.5

    inputs = {"x": [[2]], "w": [5], "dout": [[3]]}
    judge.add_case(problem, inputs, group="examples", sandbox=sandbox)
    statement = judge.show(problem)
    assert "dw = np.array([6.0])" in statement and "out = np.array([[3.0, 8.0]])" in statement
    assert "out, cache = scale_forward(x, w)" in statement and "worth 50%" in statement
    assert "dout * w" not in statement


def test_a_classs_starter_has_its_public_signatures_and_docstrings(here):
    reference = "from abc import ABC\nimport math\nSTART = 0.0\nSECRET = 1\n" + TALLY
    write_class(here, reference.replace("Tally:", "Tally(ABC):").replace("=0.0", "=START"))
    text = judge.start("tally").read_text()
    assert '    def add(self, x):\n        """Return the new total."""\n        raise Not' in text
    assert not {"_amount", "math", "SECRET", "self.total"} & {*text.replace("(", " ").split()}
    [report] = judge.check("tally.py")
    assert said(report) == "NotImplementedError\nThis part is still to be written."


@pytest.mark.parametrize("name", [None, "hw.ipynb"])
def test_one_starter_holds_a_whole_track(here, sandbox, name):
    write(here, {"problems/given.py": "import math\n\ndef scale_forward(x, w):\n    ...  # here\n"})
    write_layer(here, track={"name": "week-1", "step": 1}, starter="given.py")
    write_class(here, track={"name": "week-1", "step": 2})
    path = judge.start(["week-1", "softmax"] if name else "week-1", name=name)
    assert path.name == (name or "week_1.py") and "...  # here" in path.read_text()
    if name:
        kinds = [cell["cell_type"] for cell in json.loads(path.read_text())["cells"]]
        assert kinds == ["markdown", "code"] * 3 + ["code"]
    slugs = [report.problem for report in judge.check(path, sandbox=sandbox)]
    assert sorted(slugs) == (["scale", "softmax", "tally"] if name else ["scale", "tally"])
    assert [r.problem for r in judge.check(path, "week-1", sandbox=sandbox)] == ["scale", "tally"]
    assert "2 problems · 0 accepted · mean 0/100" in run_judge("check", path, "-p", "week-1").stdout
    with pytest.raises(judge.UsageError, match="already exists"):
        judge.start("week-1", name=path.name)


PROVIDED = {"problems/course_utils.py": "def times(a, b): return a * b", "problems/data/k.txt": "1"}
USES_THEM = (
    "from course_utils import times\nfrom scipy.special import expit\n"
    + FORWARD.replace("x * w,", "times(x, w) * int(open('data/k.txt').read()) * 2 * expit(0),")
    + BACKWARD
)


@pytest.fixture
def supplied(here):
    write(here, PROVIDED)
    provide = ["course_utils.py", "data/k.txt"]
    return write_layer(here, USES_THEM, provide=provide, packages=["scipy.special"], mistakes=None)


def test_the_courses_files_win_and_travel_in_a_kit(supplied, here, sandbox):
    tampered = {"course_utils.py": "def times(a, b): return 0", "data/k.txt": "7"}
    write(here / "own", tampered | {"mine.py": USES_THEM})
    assert judge.check("own", sandbox=sandbox)[0].accepted

    kit = judge.export_student([supplied], here / "kit", sandbox=sandbox)
    assert run_judge("start", "scale", cwd=kit).returncode == 0
    assert (kit / "data/k.txt").read_text() == "1" and "dout * w" not in (
        kit / "scale.py"
    ).read_text()
    write(kit / "work", {"mine.py": USES_THEM.replace(".sum(", ".mean(")})
    done = run_judge("check", "mine.py", "--json", cwd=kit / "work")
    assert json.loads(done.stdout)["score"] == 75


def test_they_travel_to_gradescope_with_the_packages(supplied, here):
    zipfile.ZipFile(judge.export_gradescope([supplied], here / "a.zip")).extractall(
        here / "g/source"
    )
    assert "scipy\n" in (here / "g/source/requirements.txt").read_text()
    write(here / "g/submission", {"hw/mine.py": USES_THEM.partition("def scale_backward")[0]})
    start = "import sys; from judge.course.gradescope.autograder import main; main(sys.argv[1])"
    subprocess.run([sys.executable, "-c", start, here / "g"], cwd=here / "g/source", check=True)
    results = json.loads((here / "g/results/results.json").read_text())
    assert results["score"] == 50 and "/50" not in results["tests"][0]["output"]


def test_a_listed_package_costs_no_memory(check, tmp_path):
    problem = write_layer(tmp_path, packages=["scipy.special"], limits={"memory": "16MB"})
    uses = FORWARD.replace("x * w,", "x * w * 2 * scipy.special.expit(0),")
    assert check(f"import scipy.special\n{uses}{BACKWARD}", problem).accepted


def test_a_missing_package_stops_the_command_and_leaves_the_statement(here):
    write_layer(here, packages=["not_installed_here"])
    write(here, {"class/ana.py": FORWARD})
    for command in ["check", "class/ana.py"], ["grade", "class", "-p", "scale", "--out", "out"]:
        done = run_judge(*command, cwd=here)
        assert done.returncode == 2 and "needs not_installed_here" in done.stderr
    assert not (here / "out/grades.csv").exists()
    assert run_judge("show", "scale", cwd=here).returncode == 0


def test_the_snippet_finds_the_provided_files(supplied, here, sandbox):
    write(here, {"scale.py": USES_THEM.replace(".sum(", ".mean("), "problems/scale.py": "1 / 0"})
    [report] = judge.check("scale.py", sandbox=sandbox)
    subprocess.run([sys.executable, "-c", report.counterexample.snippet], check=True)
