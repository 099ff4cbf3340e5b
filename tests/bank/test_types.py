import pytest

from judge.errors import Invalid
from judge.problem.coercion import coerce
from judge.problem.types import in_words, parse_type
from judge.values.model import Array, Rng


@pytest.mark.parametrize(
    ("kind", "given", "admitted"),
    [
        ("list[float]", [1, 2.5], [1.0, 2.5]),
        ("list[number, ...]", [[1, 2.0]], [[1, 2.0]]),
        ("float | int", 1, 1),
        ("int | float", 1.0, 1.0),
        ("float | None", 1, 1.0),
        ("list[float] | list[int]", [1], [1]),
        ("tuple[int, str]", [1, "a"], (1, "a")),
        ("list[int, N, _]", [[1], []], [[1], []]),
        ("rng | None", 7, Rng(7)),
        ("int64[N, M]", [], Array("int64", (0, 0), b"")),
    ],
)
def test_a_value_is_given_its_type(kind, given, admitted):
    assert repr(coerce(parse_type(kind), given, {})) == repr(admitted)


@pytest.mark.parametrize(
    ("kind", "given", "reason"),
    [
        ("number", True, "needs number"),
        ("list[int]", [1.5], "needs int"),
        ("list[int, ...]", [[1], []], "ragged"),
        ("list[int, N, M]", [[1], []], "0 items along M"),
        ("int | None", "a", "must be: int or None"),
        ("{a: int}", {"b": 1}, "needs \\['a'\\]"),
        ("int8[N]", [300], "doesn't fit in int8"),
    ],
)
def test_a_value_of_another_type_is_refused(kind, given, reason):
    with pytest.raises(Invalid, match=reason):
        coerce(parse_type(kind), given, {})


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("list[str]", "list of strings"),
        ("list[float, 1]", "list of 1 float"),
        ("list[int, N, _]", "list of N lists of ints"),
        ("list[number, ...]", "list of numbers, nested to any depth"),
        ("list[float64[D] | None]", "list of float64 arrays of shape (D,) or None"),
    ],
)
def test_a_type_reads_as_english(kind, words):
    assert in_words(parse_type(kind)) == words
