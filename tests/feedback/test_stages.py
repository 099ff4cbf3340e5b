import json

import pytest
from msgspec.structs import replace

import judge
from judge.errors import ProblemError
from judge.feedback import failure
from judge.grader import grade_all, grade_with_runs
from judge.report.layout import plain_text
from judge.sandbox.runner import Runner
from judge.submission.model import from_bytes
from judge.suite.cache import load_suite
from tests.feedback.solutions import STYLES, restyled
from tests.feedback.support import REFERENCE, STAGES, WRONG, said, write_staged
from tests.support import write_problem


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return write_staged(tmp_path_factory.mktemp("stages"))


def matches(report):
    return {stage.name: (stage.variable, stage.line) for stage in report.stages if stage.variable}


def unmatched(report):
    return [stage.name for stage in report.stages if stage.state == "unmatched"]


def test_a_report_says_how_far_the_code_gets(check, problem):
    report = check(WRONG, problem)
    stages = json.loads(report.to_json())["stages"]
    assert [(each["name"], each["variable"], each["line"]) for each in stages] == [
        ("centred", "c", 3),
        ("squares", None, None),
        ("total", None, None),
    ]
    text = plain_text(report)
    assert " How far it gets centred   your c, line 3\n" in text
    assert "squares   none of your variables\n" in text and "total " not in text
    assert text.index("How far it gets") < text.index("Cases ")


@pytest.mark.parametrize(
    ("recipe", "first", "earlier"),
    [
        (("one_hot", "cls.T, P - Y", "cls.T, P + Y"), "gradient of W", ("P", 9)),
        (("one_hot", "np.log(P)) / B", "P) / B"), "mean loss", ("P", 9)),
        (("helpers", "labels), 1)", "labels), 2)"), "gradient of the logits", ("grad", 22)),
        (("loops", "math.log(p[y[i]])", "p[y[i]]"), "mean loss", ("p", 16)),
    ],
)
def test_the_stage_at_fault_is_found_in_any_style(check, recipe, first, earlier):
    report = check(restyled(*recipe))
    assert unmatched(report) == [first] and matches(report)["probabilities"] == earlier


def test_a_merged_step_is_matched_by_its_expression(check, problem):
    report = check("def double(x):\n    return (x - x.mean()) ** 2 / 3", problem)
    assert matches(report) == {
        "centred": ("x - x.mean()", 2),
        "squares": ("(x - x.mean()) ** 2", 2),
    }


def test_a_step_that_is_gone_round_is_not_blamed(check, problem):
    source = "def double(x):\n    s = x**2 - 2 * x * x.mean() + x.mean() ** 2\n    return s"
    report = check(source, problem)
    assert [stage.state for stage in report.stages] == ["bypassed", "matched", "unmatched"]
    assert "centred" not in plain_text(report)


def test_an_optional_stage_passes_the_blame_on(check, tmp_path):
    problem = write_staged(tmp_path, stages=STAGES | {"squares": {"optional": True}})
    assert [stage.state for stage in check(WRONG, problem).stages] == [
        "matched",
        "bypassed",
        "unmatched",
    ]


def test_a_match_on_the_smallest_input_alone_is_no_progress(check, problem):
    report = check("def double(x):\n    c = x - x[0]\n    return c + 1", problem)
    assert report.counterexample.sizes == {"N": 2}  # as c is right for a single number
    assert not matches(report) and unmatched(report) == ["centred"]


def test_a_match_with_an_input_is_no_progress(check, tmp_path):
    problem = write_staged(tmp_path, stages={"copy": {"value": "x * 1"}})
    [stage] = check("def double(x):\n    y = x.copy()\n    return y", problem).stages
    assert (stage.variable, stage.line, stage.state) == (None, None, "unknown")


def test_an_unordered_stage_matches_in_any_order(check, tmp_path):
    problem = write_staged(tmp_path, stages={"centred": {"unordered": True}})
    source = "def double(x):\n    c = x[::-1] - x.mean()\n    return c"
    assert matches(check(source, problem)) == {"centred": ("c", 2)}


def test_stages_reach_into_methods_and_other_modules(check, tmp_path):
    reference = "class Scaler:\n    def fit(self, x):\n        self.c = x - x.mean()\n"
    problem = write_staged(
        tmp_path / "course",
        reference + "        return self.c**2\n",
        {"centred": {"value": "self.c", "function": "fit"}},
        function=None,
        defines=["Scaler"],
        scenario="result = Scaler().fit(x)",
    )
    (tmp_path / "tools.py").write_text("def centre(v):\n    moved = v - v.mean()\n    return moved")
    report = check(
        "from tools import centre\n"
        + reference.replace("x - x.mean()", "centre(x)")
        + "        return x",
        problem,
    )
    assert "centred   your moved, tools.py, line 2" in plain_text(report)


def test_recording_changes_no_score(check, problem, tmp_path):
    counting = WRONG.replace("def ", "calls = []\ndef ").replace(
        "np.abs(c)", "c**2 if calls.append(1) or len(calls) % 4 == 0 else np.abs(c)"
    )
    with_stages, without = (
        check(counting, problem),
        check(counting, write_staged(tmp_path, stages={})),
    )
    assert with_stages.stages and not without.stages
    assert with_stages.cases == without.cases and 0 < with_stages.score < 100


@pytest.mark.parametrize("body", ["while True: pass", "os._exit(3)", "sys.settrace(None)"])
def test_a_file_that_breaks_only_while_watched_loses_nothing(check, problem, body):
    source = WRONG.replace("    c =", f"    if sys.gettrace():\n        {body}\n    c =")
    report = check("import os, sys\n" + source, problem)
    assert report.cases == check(WRONG, problem).cases and not unmatched(report)


def test_a_call_too_long_to_record_claims_nothing(check, problem):
    source = WRONG.replace("    c =", "    for i in range(5000):\n        j = i\n    c =")
    report = check(source, problem)
    assert report.counterexample and not report.stages


@pytest.mark.parametrize(
    "payload",
    [
        "b'nonsense'",
        "forged('mine.py', 3, b'junk')",
        "forged('mine.py', 'three', wire.encode(x_centred))",
        "forged('elsewhere.py', 99, wire.encode(x_centred))",
        "forged('mine.py', 3, wire.encode([10**400] * len(x)))",
    ],
)
def test_a_forged_recording_costs_only_the_feedback(check, problem, payload):
    source = f"""from judge.sandbox.child.recording.recorder import Recorder
from judge.values import wire
def forged(file, line, data):
    return wire.encode(([wire.encode((file, line, 'c', 'assigned')), data], True))
def double(x):
    x_centred = (x - x.mean()).tolist()
    Recorder.encoded = lambda self: {payload}
    return x
"""
    report = check(source, problem)
    assert report.verdict == "wrong-answer" and not matches(report)


def test_only_failing_files_are_watched_and_before_any_hidden_case(check, bert_suite, monkeypatch):
    batches, run = [], Runner.run

    def spy(self, scenario, calls, **options):
        batches.append((set(calls), options.get("watch")))
        return run(self, scenario, calls, **options)

    monkeypatch.setattr(Runner, "run", spy)
    assert not check(STYLES["loops"]).stages and all(watch is None for _, watch in batches)
    batches.clear()
    assert check(restyled("loops", "total / n", "total")).stages
    hidden = {case.arguments for case in bert_suite.scored}
    watched = max(at for at, (_, watch) in enumerate(batches) if watch is not None)
    assert not any(watch for _, watch in batches)  # no stage goes to the submission
    assert not any(calls & hidden for calls, _ in batches[: watched + 1])
    assert not any(case.stages for case in bert_suite.scored)


def test_a_class_gets_stages_only_where_no_cause_is_known(bert_suite, sandbox):
    known, unknown = (
        grade_all([(bert_suite, from_bytes("mine.py", source.encode()))], sandbox, thrifty=True)[0]
        for source in (restyled("loops", "total / n", end) for end in ("total", "total / (n + 1)"))
    )
    assert known.diagnosis.mistake == "loss-summed" and not known.stages
    assert unmatched(unknown) == ["mean loss"]


def test_a_kit_carries_the_values_without_the_code(check, problem, sandbox, tmp_path):
    kit = judge.export_student([problem], tmp_path / "kit", sandbox=sandbox)
    [practice] = kit.rglob("*.practice")
    assert matches(check(WRONG, practice)) == {"centred": ("c", 3)}
    assert "squares.sum" not in repr(load_suite(practice, "public", sandbox))


@pytest.mark.parametrize(
    ("stages", "words"),
    [
        ({"centered": {}}, "has no value on any example or probe"),
        ({"centred": {"function": "other"}}, "has no value"),
        ({"centred": {"axes": ["N", "N"]}}, "which isn't [N, N]"),
        ({"tail": {"value": "centred[1:]", "axes": ["N"]}}, "which isn't [N]"),
        ({"centred": {}, "again": {"value": "centred + 0"}}, "always equals 'again'"),
        ({"inverse": {"value": "1 / (0 * centred)"}}, "holds NaN or infinity"),
        ({"broken": {"value": "centred[99]"}}, "gives IndexError"),
    ],
)
def test_verify_checks_the_stages(tmp_path, sandbox, stages, words):
    result = judge.verify(write_staged(tmp_path, stages=stages), seeds=1, sandbox=sandbox)
    assert not result.sound and words in " ".join(flaw.message for flaw in result.flaws)


@pytest.mark.parametrize(
    ("stages", "words"),
    [
        ({"two words": {}}, "give it a `value`"),
        ({"centred": {"value": "x -"}}, "isn't a Python expression"),
        ({"centred": {"feeds": ["square"]}, "squares": {}}, "did you mean 'squares'?"),
    ],
)
def test_a_stage_that_makes_no_sense_is_refused(check, tmp_path, stages, words):
    with pytest.raises(ProblemError) as error:
        check(WRONG, write_staged(tmp_path, stages=stages))
    assert words in str(error.value)


def test_an_inner_expression_speaks_for_part_of_its_line(check, problem):
    report = check("def double(x):\n    c = (x - x.mean()) / 3\n    return c", problem)
    assert "centred part of line 2: x - x.mean()" in said(report)


def test_a_right_value_that_nothing_reads_is_said_to_be_unused(check, problem):
    report = check(WRONG.replace("np.abs(c)", "x**2"), problem)
    assert "your c, line 3, never used" in said(report)


def test_a_line_that_is_right_only_at_first_is_not_cleared(check, problem):
    source = "def double(x):\n    for k in 1, 2:\n        c = k * x - x.mean()\n    return c"
    assert "your c, line 3, on one pass" in said(check(source, problem))


def test_another_shape_matches_only_where_a_later_stage_bears_it_out(check, problem):
    column = "def double(x):\n    c = x[:, None] - x.mean()\n    return {}"
    assert not matches(check(column.format("(c * x).sum(0)"), problem))
    assert "centred" in matches(check(column.format("(c**2)[:, 0]"), problem))


def test_a_line_that_raises_on_another_input_is_no_match(check, problem):
    report = check(WRONG.replace("x.mean()", "x.mean() + 0 / (len(x) - 3)"), problem)
    assert report.counterexample.differences and "ZeroDivisionError" in said(report)
    assert report.stages[0].state == "unknown"


def test_a_stage_that_the_input_shown_lacks_is_not_told(check, tmp_path):
    stages = {
        "centred": {"value": "centred if len(x) > 1 else None"},
        "next": {"value": "squares + 3"},
    }
    problem = write_staged(tmp_path, stages=stages)
    report = check(WRONG, problem)
    assert "centred" in matches(report)
    report = check(WRONG.replace("np.abs(c)", "np.abs(c) + 1"), problem)
    assert report.counterexample.sizes == {"N": 1} and "centred" not in matches(report)


def test_a_traceback_stands_without_stages_and_costs_no_recording(problem, sandbox):
    submission = from_bytes("mine.py", WRONG.replace("np.abs(c)", "x.nothing").encode())
    [whole] = judge.check(submission, problem, sandbox=sandbox)
    [thrifty] = judge.check(submission, problem, sandbox=sandbox, thrifty=True)
    assert matches(whole) and not thrifty.stages
    assert plain_text(thrifty) == plain_text(whole) and "How far" not in plain_text(whole)


def test_only_a_program_that_remembers_needs_a_third_process(check, problem, monkeypatch):
    alone, run_alone = [], failure.run_alone
    monkeypatch.setattr(failure, "run_alone", lambda *given: alone.append(1) or run_alone(*given))
    assert check(REFERENCE.replace("x.mean()", "x.sum() / 3"), problem).stages and not alone
    remembering = REFERENCE.replace("(x):", "(x, kept={}):").replace(
        "x.mean()", "kept.setdefault(0, x.mean())"
    )
    assert check(remembering, problem).explanations == [failure.KEEPS_STATE] and alone


def test_a_stage_with_the_opposite_sign_is_not_blamed(check, problem):
    report = check("def double(x):\n    c = x.mean() - x\n    return abs(c) + 1", problem)
    assert unmatched(report) == ["squares"] and not matches(report)


def test_nothing_is_missing_from_a_call_that_returned_early(check, problem):
    source = WRONG.replace("    s =", "    if len(c):\n        return c + 1\n    s =")
    report = check(source, problem)
    assert "centred" in matches(report) and not unmatched(report)
    long_return = WRONG.replace("return s / (1 + s.sum())", "return np.divide(\ns,\n2,\n)")
    assert unmatched(check(long_return, problem)) == ["squares"]


def test_a_stage_is_not_blamed_where_the_next_may_be_right(check, tmp_path):
    stages = {"centred": {}, "half": {"value": "0.5"}}
    source = "def double(x):\n    n = {}\n    return x + n"
    problem = write_staged(tmp_path, stages=stages)
    assert unmatched(check(source.format(0.25), problem)) == ["centred"]
    assert {stage.state for stage in check(source.format(0.5), problem).stages} == {"unknown"}


def test_an_unordered_stage_may_have_zeros_among_its_values(check, tmp_path):
    problem = write_staged(tmp_path, stages={"squares": {"unordered": True}})
    source = "def double(x):\n    s = [0, *(x - x.mean()) ** 2]\n    return x"
    assert "squares" in matches(check(source, problem))


@pytest.mark.parametrize(("passes", "recorded"), [("1", 3), ("60 * len(x) ** 2", 1)])
def test_larger_inputs_are_recorded_only_if_their_loops_should_fit(
    tmp_path, sandbox, passes, recorded
):
    examples = [{"input": {"x": [n**0.5 for n in range(size)]}} for size in (2, 12, 13)]
    problem = write_problem(tmp_path, REFERENCE, stages=STAGES, examples=examples)
    suite = replace(load_suite(problem, "public", sandbox), probes=[], mistakes=[])
    source = WRONG.replace("    c =", f"    for i in range({passes}):\n        pass\n    c =")
    answer = suite, from_bytes("mine.py", source.encode())
    [(_, _, run)] = grade_with_runs([answer], sandbox, reveal=False, thrifty=False)
    assert len(run.watched) == recorded


def test_a_variable_that_makes_another_input_raise_is_no_match(check, problem):
    report = check(WRONG.replace("np.abs(c)", "np.abs(c) + 0 / (len(c) - 3)"), problem)
    assert report.counterexample.differences and report.stages[0].state == "unknown"
