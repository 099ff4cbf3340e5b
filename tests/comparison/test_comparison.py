import math
from random import Random

import numpy as np
import pytest

from judge.comparison.contrast import contrasts
from judge.comparison.form import conform
from judge.comparison.numbers import Tolerance, agree
from judge.sandbox.child import conversion
from judge.values import wire
from judge.values.printing import source
from tests.random_values import random_value

TOLERANCE = Tolerance(rtol=1e-6, atol=1e-6)


def compare(expected, actual):
    """The slips of form, and the lines that describe wrong values."""
    expected, actual = (
        wire.decode(conversion.encode(value, 1 << 20)) for value in (expected, actual)
    )
    slips = []
    found = contrasts(expected, conform(expected, actual, slips), TOLERANCE)
    return slips, [line for each in found for line in each.lines]


def test_floats_pass_exactly_when_numpy_says_that_they_are_close():
    rng = np.random.default_rng(0)
    passed = 0
    for _ in range(2000):
        expected = rng.normal(size=rng.integers(1, 4, 2)) * 10.0 ** rng.integers(-8, 8)
        allowed = 1e-6 + 1e-6 * abs(expected)
        actual = expected + allowed * rng.uniform(-1.3, 1.3, expected.shape)
        close = np.allclose(actual, expected, rtol=1e-6, atol=1e-6)
        passed += close
        assert (compare(expected, actual) == ([], [])) == close
        assert (compare(expected.tolist(), actual.tolist()) == ([], [])) == close
    assert 200 < passed < 1800


def test_any_value_matches_itself_and_no_other():
    random = Random(0)
    exact = Tolerance(0, 0)
    for _ in range(5000):
        one, other = random_value(random, 2), random_value(random, 2)
        for actual in one, other:
            slips = []
            value = conform(one, actual, slips)
            same = wire.encode(one) == wire.encode(actual)
            assert (agree(one, value, exact) and not slips) == same
            contrasts(one, value, exact)


def test_source_text_rebuilds_the_value():
    random = Random(1)
    for _ in range(1000):
        value = random_value(random)
        assert conversion.encode(eval(source(value)), 1 << 20) == wire.encode(value)


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
@pytest.mark.parametrize("form", [lambda x: x, lambda x: [0.0, x], lambda x: np.array([0.0, x])])
def test_nan_and_infinity_never_pass_for_a_finite_number(bad, form):
    assert compare(form(1e308), form(bad))[1]
    assert compare(form(bad), form(1.0))[1]
    assert not compare(form(bad), form(bad))[1]


def test_integers_compare_exactly():
    assert compare(10**9, 10**9 + 1)[1]
    assert compare(np.array([2**60]), np.array([2**60 + 1]))[1]
    assert compare(np.array([10**7]), np.array([10**7 + 0.5]))[1]


def test_negative_zero_is_zero():
    assert compare(np.array([0.0]), np.array([-0.0])) == compare(0.0, -0.0) == ([], [])


@pytest.mark.parametrize(
    ("expected", "actual", "convertible"),
    [
        (1, True, True),
        (1.0, 1, True),
        (1.0, np.float64(1), True),
        (1.0, np.array(1.0), True),
        (1.0, np.array([1.0]), False),
        (1.0, "1.0", False),
        (np.ones(2), [1, 1], True),
        (np.ones(2), np.ones(2, np.float32), True),
        (np.ones((1, 2)), np.ones((1, 2)).view(np.matrix), True),
        (np.ones(2), np.ones((1, 2)), False),
        (np.ones(2), 1.0, False),
        (np.ones((2, 2)), np.ones(2), False),
        (np.ones((2, 2)), [[1, 1], [1]], False),
        (np.ones((0, 0)), [], True),
        ([[1.0]], np.ones((1, 1)), True),
        ((1.0, 2.0), [1.0, 2.0], True),
        ((1.0, 2.0), (1.0,), False),
        ({"a": 1}, {"a": 1, "b": 2}, True),
        ({"a": 1}, {}, False),
        ({"a": 1}, (1,), False),
    ],
)
def test_right_values_in_another_form_are_a_slip(expected, actual, convertible):
    slips, differences = compare(expected, actual)
    assert slips and not differences
    assert all(slip.convertible for slip in slips) == convertible


def test_a_slip_hides_no_wrong_value():
    slips, differences = compare({"b": np.ones(2)}, {"b": [[1, 3]]})
    assert "shape (2,), got a list of shape (1, 2)" in slips[0].message
    assert differences == ["b[1]: expected 1, got 3 (1 of 2 values differ)"]


def test_a_difference_names_its_place_both_values_and_the_count():
    expected = {"W": np.array([[1.0, 2.0], [3.0, 4.0]]), "loss": 0.5}
    actual = {"loss": 0.25, "W": np.array([[1.0, 2.0], [3.5, 0.0]])}
    assert compare(expected, actual)[1] == [
        "W[1, 0]: expected 3, got 3.5 (2 of 4 values differ)",
        "loss: expected 0.5, got 0.25",
    ]


def test_a_list_of_another_length_is_a_wrong_value():
    assert compare(["a"], ["a", "b"]) == (
        [],
        ["result: expected 1 item ['a'], got 2 items ['a', 'b']"],
    )
