"""What an author is told about a faulty problem file."""

import codecs
import json

import jsonschema
import pytest

import judge
from judge.authoring.schema import schema_text
from judge.problem.source import ProblemSource
from judge.problem.yaml_files.reader import read_yaml
from tests.support import ROOT, edited, run_judge, write_problem

PROBLEM = """\
title: Scale
statement: Scale each row, café style.
function: scale
parameters:
  x: float64[N, D]
  by: {type: float, above: 0}
returns: float64[N, D]
tolerance: {atol: 1e-6}
examples:
  - input:
      x: [[1, 2], [3, 4]]
      by: 2
    output: [[2, 4], [6, 8]]
hidden:
  - group: all
    count: 3
    sizes: {N: 2..4}
mistakes:
  - {name: sum, replace: ["x * by", "x + by"], message: Multiply.}
"""
REFERENCE = "def scale(x, by):\n    return x * by\n"
FAULTS = [
    (("tolerance:", "tolerence:"), 8, "did you mean 'tolerance'?"),
    (("count: 3", "count: 3\n    count: 4"), 17, "duplicate key 'count', first on line 16"),
    (("returns: float64[N, D]", "returns: float64[N, d]"), 7, "dimension 'd'; did you mean 'D'?"),
    (("[3, 4]]", "[3]]"), 11, "x is ragged: it has rows of lengths 1 and 2"),
    (("by: 2", "by: -2"), 12, "must be above 0"),
    (("x: float64[N, D]", "x: {type: float64[N, D]}"), 5, 'in quotes: "float64[N, D]"'),
    (("type: float,", "type: list[list[int]] | float,"), 6, 'quotes: "list[list[int]] | float"'),
    (("above: 0", "above: 0, about: a factor, not 0"), 6, "text that holds a comma in quotes"),
    (("x: float64[N, D]", "x: ndarray"), 5, "isn't a type"),
    (("count: 3", "count: many"), 16, "expected a whole number"),
    (("title: Scale", "title: 2048"), 1, "put it in quotes"),
    (("title: Scale\n", ""), 1, "the key 'title' is missing"),
    (("each row,", "each row:"), 2, "put text that holds ': ' in quotes"),
    (("    count: 3", "\tcount: 3"), 16, "indent with spaces"),
    (("Multiply.", '"\\sum"'), 19, "use single quotes"),
    (("N: 2..4", "N: 100000, D: 1..100000"), 17, "fit in memory"),
    (("count: 3\n    sizes: {N: 2..4}", "count: 9999\n    sizes: {N: 99999}"), 17, "lower count"),
    (("count: 3", "count: 3\n    generator: odd"), 17, "there is no file problems/scale.py"),
    (('"x * by"', '"x*by"'), 19, "occurs 0 times in scale.py"),
    (("function: scale", "function: scales"), 3, "did you mean 'scale'?"),
    (("[6, 8]]", "[6, 8], [0, 0]]"), 13, "3 items along N"),
    (("title: Scale", "title: !!python/name:os.system x"), 1, "tags have no use here"),
    (("count: 3", 'count: "3"'), 16, "remove the quotes"),
    (("function: scale", "function:\xa0scale\nhints: []"), 4, "no-break space"),
    (("title: Scale", "null: x\ntitle: Scale"), 1, "unknown key None"),
    (("title: Scale", "title: \x00"), 1, "control character"),
    (("x: float64[N, D]", "x: float[N, D]"), 5, "write float64[N, D]"),
    (("{N: 2..4}", "{N:[2]}"), 17, "a space after each colon"),
    (("x: [[1, 2], [3, 4]]", "x: [np.array([1, 2])]"), 11, "as a plain list"),
    (("group: all", "group: Example"), 15, "is taken"),
    (("hidden:", "hidden:\n  - {group: ALL!, count: 1}"), 16, "is taken"),
]


@pytest.fixture
def load(here):
    def load(text=PROBLEM, reference=REFERENCE):
        for name, data in ("problems/scale.yaml", text), ("solutions/scale.py", reference):
            (here / name).parent.mkdir(exist_ok=True)
            (here / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return ProblemSource(here / "problems/scale.yaml")

    return load


def errors(load, *given):
    with pytest.raises(judge.ProblemError) as raised:
        load(*given)
    return str(raised.value).split("\n")


@pytest.mark.parametrize("edit, line, fix", FAULTS)
def test_one_fault_gives_one_line_with_its_place_text_and_fix(load, edit, line, fix):
    text = edited(edit, source=PROBLEM)
    [error] = errors(load, text)
    assert error.startswith(f"problems/scale.yaml:{line}: `{text.splitlines()[line - 1].strip()}`")
    assert fix in error


@pytest.mark.parametrize("parameters", ["by, x", "x", "x, factor", "x, by=1"])
def test_a_reference_whose_signature_differs(load, parameters):
    [error] = errors(load, PROBLEM, REFERENCE.replace("x, by", parameters))
    assert error.startswith(f"solutions/scale.py:1: `def scale({parameters}):`")
    assert "write `def scale(x, by):`" in error


def test_every_fault_is_reported_at_once_in_the_order_of_the_file(load, here):
    edits = [FAULTS[at][0] for at in (0, 1, 2, 3, 5, 10)]
    errors(load, edited(*edits, source=PROBLEM), REFERENCE.replace("x, by", "by, x"))
    done = run_judge("verify", "scale", cwd=here)
    heading, *lines = done.stderr.splitlines()
    assert (done.returncode, heading) == (2, "judge: problems/scale.yaml has 7 errors:")
    assert [int(line.split(":")[1]) for line in lines] == [1, 5, 7, 8, 11, 17, 1]


def test_lines_stay_right_after_a_faulty_item_is_dropped(load):
    text = edited(("hidden:\n", "hidden:\n  - oops\n"), ("N: 2..4", "M: 2"), source=PROBLEM)
    assert [int(line.split(":")[1]) for line in errors(load, text)[1:]] == [15, 18]


@pytest.mark.parametrize("spelling", ["1e-6", "1E-6", "0.000001", "1.0e-06", ".000001", "+1e-6"])
def test_the_spellings_of_a_number_are_one_number(load, spelling):
    assert load(PROBLEM.replace("1e-6", spelling)).problem.tolerance.atol == 0.000001


def test_line_ends_and_a_byte_order_mark_change_nothing(load):
    saved = codecs.BOM_UTF8 + PROBLEM.replace("\n", "\r\n").encode()
    assert load(saved).problem == load().problem
    assert errors(load, saved.replace(b"by: 2", b"by: 0"))[0].startswith("problems/scale.yaml:12:")


@pytest.mark.parametrize(
    "data, reason",
    [
        ("", "a problem is a mapping"),
        ("- a list", "a problem is a mapping"),
        (PROBLEM.encode("cp1252"), "scale.yaml:2: save the file as UTF-8"),
        (PROBLEM.encode("utf-16"), "save the file as UTF-8"),
        ("a: " + "[" * 50 + "]" * 50, "nests more than 40 deep"),
        ("a: " + "[" * 100_000, "nest"),
        ("a: &a [*a]", "expands to more than"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "expands to more than",
        ),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]", "expands to more than"),
        ("#" * (5 << 20), "at most 4 MB"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_file_that_is_no_problem_at_all_is_refused(load, data, reason):
    [error] = errors(load, data)
    assert reason in error


def test_the_shipped_schema_is_the_generated_one():
    shipped = (ROOT / "docs" / "problem.schema.json").read_text("utf-8")
    assert json.loads(shipped) == json.loads(schema_text()), (
        "run: judge export schema > docs/problem.schema.json"
    )


def test_the_schema_takes_every_bundled_problem_and_no_unknown_key():
    schema = json.loads(schema_text())
    assert schema["$defs"]["Mistake"]["properties"]["replace"]["description"].startswith("Text")
    validator = jsonschema.Draft202012Validator(schema)
    for path in (ROOT / "problems").glob("*/*.yaml"):
        validator.validate(data := read_yaml(path.read_bytes(), path.name).data)
    assert not validator.is_valid(data | {"titel": "x"})


def test_a_huge_array_is_counted_inside_a_union_too(tmp_path):
    path = write_problem(tmp_path, parameters={"x": "float64[N] | float64[9999, 9999]"})
    with pytest.raises(judge.ProblemError, match="a case could hold 99,9"):
        ProblemSource(path)
