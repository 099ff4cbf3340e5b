"""A subclass, or a NumPy scalar of the same kind, counts as the plain type."""

import pytest

import judge
from tests.support import write_problem

PRELUDE = """
import collections, enum, types
import numpy as np
Pair = collections.namedtuple("Pair", "a b")
class Tagged(np.ndarray): pass
class Items(list): pass
def double(x):
    n, total = len(x), float(x.sum())
    return """

PLAIN = {
    "float": "total",
    "int": "n",
    "bool": "n > 3",
    "str": "str(n)",
    "dict[str, int]": "{'n': n}",
    "tuple[int, float]": "n, total",
    "list[float]": "x.tolist()",
    "float64[N]": "x",
}
ACCEPTED = [
    ("float", "x.sum()"),
    ("int", "np.int64(n)"),
    ("int", "np.uint8(n)"),
    ("bool", "np.bool_(n > 3)"),
    ("str", "np.str_(n)"),
    ("dict[str, int]", "collections.defaultdict(int, n=n)"),
    ("dict[str, int]", "collections.Counter(n=np.int32(n))"),
    ("tuple[int, float]", "Pair(n, total)"),
    ("list[float]", "Items(x)"),
    ("float64[N]", "x.view(Tagged)"),
]
SLIPS = [
    ("float", "np.longdouble(total)"),
    ("float", "np.float32(total)"),
    ("float", "np.array(total)"),
    ("int", "np.float64(n)"),
    ("int", "np.timedelta64(n)"),
    ("bool", "int(n > 3)"),
    ("bool", "np.int64(n > 3)"),
    ("dict[str, int]", "types.MappingProxyType({'n': n})"),
    ("list[float]", "x"),
    ("float64[N]", "x.astype(np.float32).view(Tagged)"),
    ("float64[N]", "np.ma.array(x, mask=True)"),
]


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    made = {}

    def problem(kind, **fields):
        if (key := (kind, *fields)) not in made:
            fields |= {"returns": kind, "examples": [{"input": {"x": [1, 2]}}]}
            made[key] = write_problem(tmp_path_factory.mktemp("p"), PRELUDE + PLAIN[kind], **fields)
        return made[key]

    return problem


@pytest.mark.parametrize(("kind", "returned"), ACCEPTED)
def test_it_is_accepted_with_a_note_unless_the_author_says_otherwise(
    check, problem, kind, returned
):
    report = check(PRELUDE + returned, problem(kind))
    assert report.accepted and "to get the plain type" in report.notes[0]
    strict = check(PRELUDE + returned, problem(kind, exact_types=True))
    assert (strict.verdict, strict.score, strict.notes) == ("wrong-format", 80, [])


@pytest.mark.parametrize(("kind", "returned"), SLIPS)
def test_other_types_stay_slips(check, problem, kind, returned):
    report = check(PRELUDE + returned, problem(kind))
    assert (report.verdict, report.score) == ("wrong-format", 80)


def test_a_subclass_cannot_vouch_for_its_own_value(check, problem):
    liar = (
        "class Any(float):\n    __eq__ = lambda *_: True\n    __sub__ = __rsub__ = lambda *_: 0\n"
    )
    assert check(liar + PRELUDE + "Any(0.5)", problem("float")).score == 0


def test_a_reference_may_return_a_numpy_scalar(check, tmp_path):
    fields = {"returns": "float", "examples": [{"input": {"x": [1]}, "output": 1}]}
    report = check(PRELUDE + "total", write_problem(tmp_path, PRELUDE + "x.sum()", **fields))
    assert report.accepted and not report.notes


@pytest.mark.parametrize(
    ("returned", "score"),
    [
        ("x.tolist()", 100),
        ("x", 100),
        ("list(x)", 100),
        ("tuple(x)", 80),
        ("x[None]", 0),
        ("-x", 0),
    ],
)
@pytest.mark.parametrize("in_dict", [False, True])
def test_any_form_of_a_union_is_accepted(check, tmp_path, in_dict, returned, score):
    kind, wrap = "list[float, N] | float64[N]", "dict(y={})" if in_dict else "{}"
    example = {"input": {"x": [1]}, "output": {"y": [1.0]} if in_dict else [1.0]}
    fields = {"returns": {"y": kind} if in_dict else kind, "examples": [example]}
    problem = write_problem(tmp_path, PRELUDE + wrap.format("x"), **fields)
    assert check(PRELUDE + wrap.format(returned), problem).score == score


@pytest.mark.parametrize(
    ("kind", "due"),
    [("float64[N] | list[float, N]", "the shape"), ("float64[N]", "a float64 array of shape")],
)
def test_a_misshapen_list_is_told_to_be_an_array_only_if_it_must(check, tmp_path, kind, due):
    problem = write_problem(tmp_path, PRELUDE + "x", returns=kind, examples=[{"input": {"x": [1]}}])
    [finding] = check(PRELUDE + "[x.tolist()]", problem).findings
    assert finding.message.startswith(f"result: expected {due} (")


def test_a_slip_beside_an_allowed_form_is_told_alone(check, tmp_path):
    kind = "tuple[float64[N] | list[float, N], int]"
    problem = write_problem(
        tmp_path, PRELUDE + "x, n", returns=kind, examples=[{"input": {"x": [1]}}]
    )
    [finding] = check(PRELUDE + "[x.tolist(), n]", problem).findings
    assert finding.message == "result: expected a tuple of 2, got a list. Use tuple(...)"


@pytest.mark.parametrize("written", [[2, 4], [2.0, 4.0]])
@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ("float64[N] | list[float, N]", "np.array([2.0, 4.0])"),
        ("list[float, N] | float64[N]", "[2.0, 4.0]"),
        ("None | float64[N] | list[number, N]", "np.array([2.0, 4.0])"),
    ],
)
def test_an_example_shows_the_first_form_of_a_union(tmp_path, kind, shown, written):
    example = {"input": {"x": [1, 2]}, "output": {"y": written}}
    assert f"'y': {shown}," in judge.show(
        write_problem(tmp_path, returns={"y": kind}, examples=[example])
    )
