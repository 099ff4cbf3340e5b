"""The commands that write an author's files: new, add-case and cases."""

import codecs
import json

import numpy as np
import pytest

import judge
from judge.problem.source import ProblemSource
from judge.testing import assert_sound
from tests.support import BERT, run_judge, write_problem

HEAD = "title: Third  # a comment\nstatement: s\nfunction: double\nreturns: float64[N]\n"
HEAD += "parameters: {x: {type: 'float64[N]', max: 100}}\n"
EXAMPLE, GROUP = "{input: {x: [3]}, output: [1]}", "{group: a, count: 2}"
LAYOUTS = {
    "block": f"examples:\n  - {EXAMPLE}  # é\n\n# Next\n"
    "hidden:\n  - group: a\n    count: 2\n# End\n",
    "unindented": f"examples:\n- {EXAMPLE}\nhidden:\n- group: a\n  count: 2\nhints: []\n",
    "flow": f"examples: [{EXAMPLE}]  # é\nhidden: [\n  {GROUP},  # é\n]\n",
    "no final newline": f"hidden:\n    -   {GROUP}\nexamples:\n    -\n      {EXAMPLE}",
    "empty list": f"examples: [{EXAMPLE}]\nhidden:\n  - group: a\n    cases: []\n    count: 2\n",
    "text last": "examples:\n  - input: {x: [3]}\n    output: [1]\n    explanation: |\n      é\n"
    "      # no comment\n\nhidden:\n  - group: a\n    count: 2\n"
    "  # Then\n  - {group: b, count: 1}\n",
}


@pytest.fixture
def third(here):
    path = write_problem(here, "def double(x):\n    return x / 3 * (x / x)\n")
    path.write_text(HEAD + LAYOUTS["block"], "utf-8")
    return path


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_subsequence(old, new):
    rest = iter(new)
    return all(byte in rest for byte in old)


def test_a_new_problem_is_sound_as_it_stands(here, sandbox):
    assert run_judge("new", "layer-norm", cwd=here).returncode == 0
    result = assert_sound("layer-norm", mutate=True, sandbox=sandbox)
    assert result.flaws == result.mutation.survivors == []


@pytest.mark.parametrize("slug", ["../up", "Layer Norm", "a.b", "2d", "class", "", "a" * 300])
def test_new_refuses_a_bad_slug(here, slug):
    with pytest.raises(judge.UsageError):
        judge.new_problem(slug)
    assert files(here) == {}


def test_new_writes_nothing_if_any_of_its_files_exists(here):
    (here / "solutions").mkdir()
    (here / "solutions/mine.py").write_text("my work")
    before = files(here)
    with pytest.raises(judge.UsageError, match="already exists"):
        judge.new_problem("mine")
    assert files(here) == before


def test_a_copy_has_files_of_its_own_and_leaves_the_track(here, sandbox):
    judge.new_problem("my-head", "bert-fine-tuning")
    copy, original = ProblemSource(here / "problems/my-head.yaml"), ProblemSource(BERT)
    assert copy.problem.track is None and copy.problem.hidden == original.problem.hidden
    assert len(copy.digests) == len(original.digests)
    assert all(name.startswith(str(here)) for name in copy.digests)
    [report] = judge.check("solutions/also_correct/my_head.py", "my-head", sandbox=sandbox)
    assert report.accepted


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("windows", [False, True])
def test_add_case_only_ever_inserts_text(third, sandbox, layout, windows):
    data = (HEAD + LAYOUTS[layout]).encode()
    if windows:
        data = codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n")
    third.write_bytes(data)
    for number, group in enumerate(["examples", "a", "new", "new"], 1):
        judge.add_case(third, {"x": [number]}, group=group, sandbox=sandbox)
    problem, after = ProblemSource(third).problem, third.read_bytes()
    assert is_subsequence(data, after)
    assert after.count(b"\r\n") == (after.count(b"\n") if windows else 0)
    assert problem.examples[-1].output == [0.333333]
    cases = {group.group: [case.input["x"] for case in group.cases] for group in problem.hidden}
    assert (cases["a"], cases["new"]) == ([[2]], [[3], [4]])


def test_add_case_leaves_a_comment_with_the_key_that_it_heads(third, here):
    third.chmod(0o640)
    (here / "in.json").write_text('{"x": [6e0]}')
    words = "--input", "@in.json", "--example", "--explanation", "Six: two"
    done = run_judge("add-case", "double", *words, cwd=here)
    assert done.stdout == "Added example-2. The reference returns [2.0]\n"
    added = '  - input: {x: [6.0]}\n    output: [2.0]\n    explanation: "Six: two"\n'
    assert f"# é\n{added}\n# Next\nhidden:" in third.read_text("utf-8")
    assert third.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "inputs, group, reason",
    [
        ({"x": [101]}, "a", "must be at most 100"),
        ({"x": [[1]]}, "a", "has shape"),
        ({"y": [1]}, "a", "isn't a parameter"),
        ({"x": [0]}, "a", "NaN or infinity"),
        ({"x": [3]}, "examples", "there already"),
        ({"x": [1]}, "", "isn't empty"),
    ],
)
def test_add_case_leaves_the_file_alone_on_any_error(third, here, sandbox, inputs, group, reason):
    before = files(here)
    with pytest.raises(judge.UsageError, match=reason):
        judge.add_case(third, inputs, group=group, sandbox=sandbox)
    assert files(here) == before


def test_a_case_that_a_right_solution_fails_may_only_be_unscored(here, sandbox):
    path = write_problem(
        here,
        also_correct=[{"replace": ["2 * x", "2 * x.clip(-99, 99)"]}],
        hidden=[{"group": "a", "count": 2}, {"group": "b", "count": 1, "weight": 0}],
    )
    for group in "a", "new", "examples":
        with pytest.raises(judge.UsageError, match="also_correct entry 1 fails this input"):
            judge.add_case(path, {"x": [500]}, group=group, sandbox=sandbox)
    assert judge.add_case(path, {"x": [500]}, group="b", sandbox=sandbox).case.name == "b-2"


def test_add_case_keeps_text_as_text_and_records_an_expected_exception(here, sandbox):
    path = write_problem(
        here,
        "def double(x):\n    return x[0] and x * 2\n",
        parameters={"x": "str"},
        returns="str",
        raises=["IndexError"],
        examples=[{"input": {"x": "a"}, "output": "aa"}],
        hidden=[{"group": "a", "count": 2}],
    )
    texts = ["1e3", "null", "a: #b\n'c\"\u2028é", ""]
    for text in texts:
        judge.add_case(path, {"x": text}, group="examples", sandbox=sandbox)
    examples = ProblemSource(path).problem.examples[1:]
    assert [example.input["x"] for example in examples] == texts
    assert examples[-1].raises == "IndexError"


def test_add_case_never_edits_a_bundled_problem(here, sandbox):
    with pytest.raises(judge.UsageError, match="is bundled; make a copy"):
        judge.add_case("bert-fine-tuning", {}, sandbox=sandbox)


def test_cases_are_listed_shown_as_python_and_exported_alike(here):
    write_problem(here)
    assert "long · 75% of the score\n   long-1" in run_judge("cases", "double", cwd=here).stdout
    exec(run_judge("cases", "double", "long-2", cwd=here).stdout, shown := {})
    assert run_judge("cases", "double", "--out", "all.npz", cwd=here).returncode == 0
    with np.load("all.npz") as exported:
        assert len(exported) == 14
        assert (exported["long-2/input/x"] == shown["x"]).all()
        assert (exported["long-2/expected"] == shown["expected"]).all()
    assert (shown["expected"] == 2 * shown["x"]).all()


def test_values_that_fit_no_array_are_exported_without_pickle(here, sandbox):
    write_problem(
        here,
        "def double(x):\n    return {'rows': x + x, 'count': len(x)}\n",
        parameters={"x": "list[int, N, _]"},
        returns={"rows": "list[int, _, _]", "count": "int"},
        examples=[{"input": {"x": [[1], []]}, "output": {"rows": [[1], [], [1], []], "count": 2}}],
    )
    judge.export_cases("double", "all.npz", sandbox=sandbox)
    with np.load("all.npz") as exported:
        arrays = dict(exported)
    assert json.loads(arrays["example-1/input/x.json"].item()) == [[1], []]
    assert arrays["example-1/expected/count"] == 2


def test_add_case_tells_of_a_new_groups_share_and_finds_an_old_one_in_any_spelling(here):
    write_problem(here)
    first = run_judge("add-case", "double", "--input", "{x: [7]}")
    assert "'added cases' takes 20% of the score" in first.stdout
    second = run_judge("add-case", "double", "--input", "{x: [8]}", "--group", "Added-Cases")
    assert second.stdout == "Added added-cases-2. The reference returns [16.0]\n"
