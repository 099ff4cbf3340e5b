"""Each check of `verify`, on a problem that is broken in just that way."""

import json

import numpy as np
import pytest

import judge
from judge.suite.cache import load_suite
from judge.testing import assert_sound, assert_verdict
from judge.values import wire
from tests.support import BERT, ROOT, run_judge, write_problem

DOUBLE = "import numpy as np\ndef double(x):\n    return 2 * x\n"
ANY_SIGN = """
import numpy as np
def check(inputs, actual, expected):
    return None if np.allclose(abs(actual), abs(expected)) else "not double"
"""


def reference(*lines):
    return DOUBLE.replace("    return", "".join(f"    {line}\n" for line in lines) + "    return")


def mistake(new, name="slip"):
    return {"name": name, "replace": ["2 * x", new], "message": "A slip."}


def drawing(**draw):
    return [{"group": "all", "count": 3, "sizes": {"N": 3}, "draw": {"x": draw}}]


def only_fault(result):
    [flaw] = result.flaws
    assert flaw.fatal and not result.sound
    return f"{flaw.check}: {flaw.message}"


def test_a_sound_problem_has_no_flaws(verify):
    result = verify(
        seeds=3, mistakes=[mistake("3 * x")], also_correct=[{"replace": ["2 * x", "x + x"]}]
    )
    assert (result.sound, result.flaws, len(result.seeds)) == (True, [], 3)


def test_an_example_that_contradicts_the_reference(verify):
    result = verify(examples=[{"input": {"x": [1, 2]}, "output": [2, 5]}])
    assert "doesn't reproduce example-1" in only_fault(result)


@pytest.mark.parametrize("output, sound", [([-2, -4], True), ([2, 5], False)])
def test_the_checker_judges_the_output_that_an_example_states(verify, output, sound):
    examples = [{"input": {"x": [1, 2]}, "output": output}]
    result = verify(DOUBLE, ANY_SIGN, checker="check", examples=examples)
    assert result.sound if sound else "example-1 states is rejected" in only_fault(result)


def test_a_checker_that_rejects_the_reference(verify):
    code = "def check(inputs, actual, expected):\n    return 'never'\n"
    assert "the checker said: never" in only_fault(verify(DOUBLE, code, checker="check"))


def test_a_checker_that_breaks_on_a_wrong_answer(verify):
    code = "def check(inputs, actual, expected):\n    assert (actual == expected).all()\n"
    assert "checker raised AssertionError" in only_fault(verify(DOUBLE, code, checker="check"))


def test_a_checker_that_takes_anything(verify):
    code = "def check(inputs, actual, expected):\n    return None\n"
    assert "Returning zeros passes" in only_fault(verify(DOUBLE, code, checker="check"))


def test_a_generated_input_outside_the_constraints(verify):
    result = verify(
        DOUBLE,
        "def negative(rng, sizes, drawn, probe):\n    return {'x': -drawn['x']}\n",
        parameters={"x": {"type": "float64[N]", "above": 0}},
        hidden=[{"group": "all", "count": 2, "generator": "negative"}],
    )
    assert "must be above 0" in only_fault(result)


@pytest.mark.parametrize(
    ("sizes", "fault"),
    [
        ({"M": "4..6", "N": "M"}, "N is 1, outside its range"),
        ({"M": "4..6", "N": "2 * M + 1..3 * M - 1"}, "N can't be drawn from 3..2"),
        ({"N": "4..6", "M": "N"}, None),
    ],
)
def test_a_group_whose_sizes_can_shrink_to_invalid_ones(verify, sizes, fault):
    """The second group's own probe is too large to show it."""
    result = verify(
        parameters={"x": "float64[M, N]"},
        returns="float64[M, N]",
        dimensions={"N": "2.."},
        examples=[{"input": {"x": [[1, 2]]}}],
        hidden=[{"group": "any", "count": 2}, {"group": "tied", "count": 1, "sizes": sizes}],
    )
    if fault:
        found = only_fault(result)
        assert found.startswith("probes: Group 'tied'") and fault in found
    else:
        assert result.flaws == []


def test_an_output_of_another_type(verify):
    result = verify(DOUBLE.replace("2 * x", "(2 * x).astype(np.float32)"))
    assert "got a float32 array" in only_fault(result)


def test_an_output_that_is_not_finite(verify):
    result = verify(reference("x = x * (np.inf if len(x) > 10 else 1)"))
    assert only_fault(result).startswith("finite: The reference returns NaN or infinity on long-1")


@pytest.mark.parametrize(
    "noise",
    [
        "np.random.default_rng().random()",
        "np.random.random()",
        "len(vars(double).setdefault('a', []))",
    ],
)
def test_an_output_that_does_not_repeat(verify, noise):
    source = reference(f"x = x + 1e-9 * {noise}", "vars(double).get('a', []).append(1)")
    assert only_fault(verify(source)).startswith("repeats")


@pytest.mark.parametrize(
    "draw, warnings",
    [("np.random.random()", []), ("__import__('time').time_ns() % 997 / 997", ["repeats"])],
)
def test_answers_that_a_checker_allows_may_vary_unless_the_suite_does(verify, draw, warnings):
    result = verify(reference(f"x = x * (1 + 1e-9 * ({draw}))"), ANY_SIGN, checker="check")
    assert result.sound and [flaw.check for flaw in result.flaws] == warnings


def test_a_reference_near_the_time_limit(verify):
    source = reference(
        "import time",
        "end = time.process_time() + 0.08 * (len(x) == 21)",
        "while time.process_time() < end: pass",
    )
    hidden = [
        {"group": "a", "count": 2},
        {"group": "b", "count": 1, "weight": 0, "sizes": {"N": 21}},
    ]
    result = verify(source, hidden=hidden, limits={"time": "0.3s"})
    assert "time limit on b-1" in only_fault(result)


def test_a_reference_near_the_memory_limit(verify):
    result = verify(reference("np.empty(90 << 20 if len(x) > 10 else 0, np.uint8)"))
    assert "memory limit" in only_fault(result)


def test_a_mistake_that_passes(verify):
    assert "slip passes every scored case" in only_fault(verify(mistakes=[mistake("x + x")]))


def test_a_mistake_that_fails_only_an_unscored_group(verify):
    hidden = [
        {"group": "a", "count": 2},
        {"group": "b", "count": 1, "weight": 0, "sizes": {"N": 9}},
    ]
    result = verify(hidden=hidden, mistakes=[mistake("2 * x + (len(x) == 9)")])
    assert "slip passes every scored case" in only_fault(result)


def test_a_mistake_that_fails_narrowly(verify):
    assert "under 100× the tolerance" in only_fault(verify(mistakes=[mistake("2.00002 * x")]))


def test_a_mistake_that_no_small_input_shows(verify):
    assert "no diagnosis" in only_fault(verify(mistakes=[mistake("2 * x + (len(x) > 10)")]))


def test_two_mistakes_that_behave_alike(verify):
    result = verify(mistakes=[mistake("3 * x", "one"), mistake("x + x + x", "other")])
    assert not result.sound
    assert ["behave alike" in flaw.message for flaw in result.flaws] == [True, True]


def test_a_right_solution_that_fails(verify):
    result = verify(also_correct=[{"replace": ["2 * x", "(2 * x).round(3)"]}])
    assert "also_correct entry 1 gets wrong-answer: on short-1" in only_fault(result)


def test_a_reference_that_uses_what_the_problem_forbids(verify):
    result = verify(DOUBLE.replace("2 * x", "np.add(x, x)"), forbid=["numpy.add"])
    assert "The reference gets rule-violation" in only_fault(result)


def test_zeros_pass_when_the_answers_are_below_the_tolerance(verify):
    assert "Returning zeros passes" in only_fault(verify(hidden=drawing(normal=[0, 1e-8])))


def test_a_constant_passes(verify):
    assert "Returning the constant 6 passes" in only_fault(verify(hidden=drawing(constant=3)))


def test_one_output_passes_as_the_input_unchanged(verify):
    result = verify(
        "def double(x):\n    return {'twice': 2 * x, 'step': x - 1e-8}\n",
        returns={"twice": "float64[N]", "step": "float64[N]"},
        examples=[{"input": {"x": [1]}, "output": {"twice": [2], "step": [1]}}],
    )
    assert "Returning x unchanged as step passes" in only_fault(result)


@pytest.mark.parametrize(("draw", "sound"), [({"choice": ["up", "down"]}, True), ({}, False)])
def test_an_output_may_repeat_an_argument_whose_values_are_listed(verify, draw, sound):
    given = {"x": [1], "mode": "up"}
    result = verify(
        "def double(x, mode):\n    return {'twice': 2 * x, 'mode': mode.lower()}\n",
        parameters={"x": "float64[N]", "mode": {"type": "str", "draw": draw}},
        returns={"twice": "float64[N]", "mode": "str"},
        examples=[{"input": given, "output": {"twice": [2], "mode": "up"}}],
    )
    assert result.sound is sound
    assert sound or "Returning mode unchanged as mode passes" in only_fault(result)


def test_a_fault_that_only_a_later_seed_shows_names_it(verify, here, sandbox):
    assert verify().sound
    judge.export_cases("double", "cases.npz", seed="verify-1", sandbox=sandbox)
    first = float(np.load("cases.npz")["short-1/input/x"][0])
    source = reference(f"assert x[0] != {first!r}")
    assert verify(source).sound
    assert "With --seed verify-1: short-1" in only_fault(verify(source, seeds=3))


def test_an_ill_conditioned_case_is_a_warning(verify):
    result = verify(reference("x = x + (len(x) > 10) * np.sin(1e15 * x)"))
    [flaw] = result.flaws
    assert result.sound and flaw.check == "conditioning" and "long-1, long-2" in flaw.message


def test_a_value_exactly_on_a_threshold_is_not_ill_conditioned(verify):
    result = verify(reference("x = x * (x >= 0.8)"), hidden=drawing(choice=[0.8, 0.8, 0.3, 2.0]))
    assert result.flaws == []


def test_values_that_repeat_are_not_ill_conditioned(verify):
    source = reference("x = x + len(x) - len(set(x))")
    assert verify(source, hidden=drawing(choice=[0.8, 0.3, 2.0])).flaws == []


def test_the_command_reports_every_local_problem_and_exits_with_the_worst(here):
    assert run_judge("verify", cwd=here).returncode == 2
    judge.new_problem("good")
    write_problem(here, hidden=drawing(constant=3))
    done = run_judge("verify", "--json", "--seeds", "1", cwd=here)
    verdicts = {
        line["problem"]: line["sound"] for line in map(json.loads, done.stdout.splitlines())
    }
    assert (done.returncode, verdicts) == (1, {"good": True, "double": False})
    (here / "problems/double.yaml").write_text("title: [")
    done = run_judge("verify", "--seeds", "1", cwd=here)
    assert done.returncode == 2 and "double.yaml:" in done.stderr and "good · sound" in done.stdout


def test_assert_sound_fails_with_the_reason(here, sandbox):
    path = write_problem(here, hidden=drawing(constant=3))
    with pytest.raises(AssertionError, match=r"double · NOT SOUND.*\n +fault +Returning the const"):
        assert_sound(path, sandbox=sandbox)


def test_assert_verdict_fails_with_the_report(sandbox):
    file = ROOT / "examples" / "summed_gradient.py"
    assert_verdict(file, BERT, "wrong-answer", mistake="gradient-not-averaged", sandbox=sandbox)
    with pytest.raises(
        AssertionError, match=r"(?s)gets wrong-answer .* not accepted.*Likely cause"
    ):
        assert_verdict(file, BERT, "accepted", sandbox=sandbox)
    with pytest.raises(AssertionError, match="with gradient-not-averaged, not no-shift"):
        assert_verdict(file, BERT, "wrong-answer", mistake="no-shift", sandbox=sandbox)


def test_a_group_may_name_a_size_that_only_its_generator_reads(verify):
    code = (
        "def tiled(rng, sizes, drawn, probe):\n    return {'x': [*drawn['x']] * sizes['copies']}\n"
    )
    group = {"group": "all", "count": 3, "generator": "tiled"}
    assert verify(DOUBLE, code, hidden=[group | {"sizes": {"copies": "2..3"}}], mutate=True).sound
    with pytest.raises(judge.ProblemError, match="undefined dimension 'copis'"):
        verify(DOUBLE, code, hidden=[group | {"sizes": {"copis": 2}}])


def test_an_answer_that_breaks_its_type_is_reported_with_the_sizes(verify):
    result = verify(DOUBLE.replace("2 * x", "2 * x[:2]"), hidden=drawing())
    assert "all-1 (N=3): the reference's result has 2 items along N" in only_fault(result)


def test_the_assertions_explain_a_misuse_without_the_judges_own_frames(here):
    with pytest.raises(judge.UsageError, match=r"use one of .*wrong-answer"):
        assert_verdict("mine.py", "softmax", "wrong")
    for misuse in lambda: assert_sound("nope"), lambda: assert_verdict("a.py", "x", "wrong answer"):
        with pytest.raises(judge.UsageError, match="there is no") as raised:
            misuse()
        assert {entry.path.name for entry in raised.traceback} == {"test_verify.py", "testing.py"}


def test_a_mistake_that_passes_on_a_late_seed_alone_is_found(verify, here, sandbox):
    write_problem(here)
    late = load_suite(here / "problems/double.yaml", "verify-5", sandbox)
    firsts = {wire.decode_arguments(case.arguments)[0].items()[0] for case in late.scored}
    lucky = mistake(f"2 * x if x[0] in {firsts} else 3 * x")
    fault = only_fault(verify(seeds=6, mistakes=[mistake("2 * x + 1", name="plain"), lucky]))
    assert "With --seed verify-5: The mistake slip passes every scored case" in fault
