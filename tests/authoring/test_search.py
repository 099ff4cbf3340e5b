"""Mutation testing and fuzzing: finding the wrong answers that pass, and making them cases."""

import json
import subprocess
import sys

import pytest
import yaml

import judge
from judge.authoring.mutation.mutants import mutants_of
from judge.testing import assert_verdict
from tests.support import run_judge, write_problem

CAPPED = "import numpy as np\ndef double(x):\n    return np.minimum(2 * x, 50.0)\n"
UNCAPPED = {"replace": ["np.minimum(2 * x, 50.0)", "2 * x"]}
ORDINARY = {"group": "ordinary", "count": 3}
HUGE = {"group": "huge", "count": 1, "draw": {"x": {"uniform": [100, 200]}}}


@pytest.fixture
def fuzz(here, sandbox):
    def fuzz(body, **options):
        (here / "mine.py").write_text(f"import numpy as np\ndef double(x):\n    {body}\n")
        return judge.fuzz("mine.py", sandbox=sandbox, **options)

    return fuzz


def offered(result):
    return [survivor for survivor in result.mutation.survivors if survivor.input]


@pytest.mark.parametrize(
    "line",
    [
        "y = (a - b) * x[:, 0].sum(axis=1)  # é",
        "y = (a + b) / x[:, 0].sum(axis=1)  # é",
        "y = (a + b) * x[:, -1].sum(axis=1)  # é",
        "y = (a + b) * x[:, 0].sum(axis=0)  # é",
        "y = (a + b) * x[:, 0].sum()  # é",
        "y = (a + b) * x[:, 0].mean(axis=1)  # é",
        "pass  # é",
    ],
)
def test_a_mutant_changes_one_thing_and_keeps_the_rest(line):
    source = "def f(é, a, b, x):\n    y = (a + b) * x[:, 0].sum(axis=1)  # é\n"
    assert f"def f(é, a, b, x):\n    {line}\n" in [mutant.source for mutant in mutants_of(source)]


def test_docstrings_annotations_and_error_messages_are_not_mutated():
    source = 'def f(x: list[int] | None) -> "a":\n    "Words."\n    raise ValueError("no")\n'
    assert [mutant.line for mutant in mutants_of(source)] == [3]


def test_a_wrong_survivor_fails_verify_until_its_offered_case_is_added(verify, sandbox):
    result = verify(CAPPED, mutate=True)
    assert not result.sound
    assert "+ return 2 * x" in "".join(survivor.diff for survivor in offered(result))
    for given in {survivor.input for survivor in offered(result)}:
        assert len(yaml.safe_load(given)["x"]) == 1
        judge.add_case("double", yaml.safe_load(given), sandbox=sandbox)
    assert judge.verify("double", mutate=True, seeds=1, sandbox=sandbox).sound


def test_an_equivalent_survivor_is_listed_and_fails_nothing(verify):
    result = verify("def double(x):\n    return 2 * x.copy()\n", mutate=True)
    [survivor] = result.mutation.survivors
    assert result.sound and survivor.input is None
    assert (survivor.line, survivor.diff) == (2, "- return 2 * x.copy()\n+ return 2 * x")


def test_an_unscored_group_kills_mutants(verify):
    result = verify(CAPPED, mutate=True, hidden=[ORDINARY, HUGE | {"weight": 0}])
    assert result.sound and result.mutation.survivors == []


def test_no_case_is_offered_that_a_right_solution_fails(verify):
    result = verify(CAPPED, mutate=True, also_correct=[UNCAPPED])
    assert all(max(yaml.safe_load(survivor.input)["x"]) <= 25 for survivor in offered(result))
    assert any("+ return 2 * x" in s.diff and not s.input for s in result.mutation.survivors)


def test_a_missing_case_exactly_on_a_threshold_is_found(verify):
    result = verify("def double(x):\n    return 2 * x * (x >= 0.37)\n", mutate=True)
    assert "{x: [0.37]}" in [s.input for s in offered(result) if "x > 0.37" in s.diff]


def test_a_mutant_that_only_an_example_fails_is_a_warning(verify):
    examples = [{"input": {"x": [1, 100]}, "output": [2, 50]}]
    result = verify(CAPPED, mutate=True, examples=examples)
    assert result.sound and "earns every point; only example-1" in result.flaws[0].message


def test_a_mutant_that_never_ends_is_killed(verify):
    source = "def double(x):\n    done = False\n    while not done:\n        done = True\n"
    result = verify(f"{source}    return 2 * x\n", mutate=True, limits={"time": "600s"})
    assert result.sound and result.mutation.timed_out == 2


def test_fuzz_finds_nothing_in_a_right_file(here, fuzz):
    write_problem(here)
    result = fuzz("return x + x", rounds=2)
    assert result.difference is None and result.tried > 50


def test_fuzz_goes_beyond_the_hidden_sizes_shrinks_and_saves(here, fuzz, sandbox):
    write_problem(here)
    result = fuzz("return 2 * x + (len(x) > 7 * 11)", save=True)
    assert result.verdict == "accepted" and result.saved == "added-cases-1"
    assert yaml.safe_load(result.difference.input) == {"x": [0.0] * 78}
    assert_verdict("mine.py", "double", "wrong-answer", sandbox=sandbox)


def test_an_input_found_on_a_threshold_is_shrunk_like_any_other(here, fuzz):
    write_problem(here, dimensions={"N": "2.."})
    found = fuzz("return 2 * x * (x != 0.4321)").difference
    assert sorted(yaml.safe_load(found.input)["x"]) == [0, 0.4321]


def test_fuzz_stays_within_the_constraints(here, fuzz):
    parameters = {"x": {"type": "float64[N]", "min": -5, "max": 5}}
    write_problem(here, parameters=parameters, dimensions={"N": "1..40"})
    assert fuzz("return 2 * np.clip(x, -5, 5)[:40]", rounds=4).difference is None


def test_fuzz_keeps_what_a_draw_promises(here, fuzz):
    write_problem(here, parameters={"x": {"type": "float64[N]", "draw": {"probabilities": 1}}})
    assert fuzz("return 2 * x / x.sum()", rounds=2).difference is None
    found = fuzz("return 2 * x * (len(x) < 45)").difference
    assert sum(yaml.safe_load(found.input)["x"]) == pytest.approx(1)


def test_fuzz_saves_no_case_that_a_right_solution_fails(here, fuzz):
    path = write_problem(here, CAPPED, also_correct=[UNCAPPED])
    before = path.read_bytes()
    result = fuzz("return 2 * x", save=True, rounds=2)
    assert result.difference is None and result.set_aside and path.read_bytes() == before


def test_fuzz_refuses_a_file_that_does_not_load(here, fuzz):
    write_problem(here)
    with pytest.raises(judge.UsageError, match="can't be run: SyntaxError"):
        fuzz("return (", problem="double")


def test_the_fuzz_command_exits_with_1_on_a_difference(here):
    write_problem(here, CAPPED)
    (here / "mine.py").write_text("def double(x):\n    return 2 * x\n")
    done = run_judge("fuzz", "mine.py", "--json", cwd=here)
    assert done.returncode == 1
    assert json.loads(done.stdout)["difference"]["sizes"] == {"N": 1}


MASKING = """
def mask_first(rng, sizes, drawn, probe):
    drawn["keep"][0] = 1
    return drawn
"""


def test_fuzz_rescales_only_what_a_generator_leaves_as_drawn(here, sandbox):
    write_problem(
        here,
        "def double(x, keep):\n    return 2 * x * keep\n",
        MASKING,
        parameters={"x": "float64[N]", "keep": "float64[N]"},
        examples=[{"input": {"x": [1], "keep": [1]}, "output": [2]}],
        hidden=[{"group": "all", "count": 3, "generator": "mask_first"}],
    )
    for body, differs in ("x.clip(-20, 20) * keep", True), ("x * keep.clip(-20, 20)", False):
        (here / "mine.py").write_text(f"def double(x, keep):\n    return 2 * {body}\n")
        assert bool(judge.fuzz("mine.py", sandbox=sandbox).difference) is differs


def test_fuzz_says_what_a_new_group_takes_and_that_it_ran_unconfined(here):
    write_problem(here, hidden=[ORDINARY | {"weight": 3}])
    (here / "mine.py").write_text("def double(x):\n    return x + x + (len(x) > 1)\n")
    script = "import os, sys; del os.fork; sys.modules['resource'] = None; import judge.__main__"
    command = [sys.executable, "-c", script, "fuzz", "mine.py", "--save"]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert "takes 25% of the score" in said and "unconfined" in said
