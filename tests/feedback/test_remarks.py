"""What is said about a piece of code is said only where the graded code has it."""

import pytest

from judge.feedback.code import graded_lines
from judge.feedback.remarks import remarks
from judge.report.layout import plain_text
from judge.sandbox.facts import Program

NUMPY = "import numpy as np\n"
MESSAGE = "Wrong. If your code has `axis=1` or `split(' ')`: No. If your code lacks `float`: Int."


def told(*cells, helpers=None):
    program = Program({f"cell {at}": cell for at, cell in enumerate(cells, 1)}, helpers or {})
    return remarks(MESSAGE, graded_lines(program, ["f"]))


@pytest.mark.parametrize(
    ("source", "place"),
    [
        ("def f(x):\n    return float(x.sum(axis = 1))", "`axis=1` is in cell 1, line 2"),
        ('def f(x):\n    return float(x.split(" "))', "`split(' ')` is in cell 1, line 2"),
        (
            "def g(x): x.max(axis=1)\ndef f(\n    x,\n):\n    float(g(x, axis=1))",
            "`axis=1` is in cell 1, lines 1 and 5",
        ),
    ],
)
def test_a_remark_comes_with_its_lines(source, place):
    assert told(source) == [f"{place}. No."]


@pytest.mark.parametrize(
    "cells",
    [
        ["def f(x):\n    return x.sum(axis=10)  # not axis=1, and no float"],
        ['def f(x):\n    """A float,\nover axis=1."""\n    return x'],
        ["def other(x): return float(x.sum(axis=1))\ndef f(x): return x"],
        ["def f(x): return float(x.sum(axis=1))", "def f(x): return x"],
    ],
)
def test_only_the_graded_code_counts(cells):
    assert told(*cells) == ["Int."]


def test_a_helper_module_counts():
    helpers = {"tools.py": "def f(x):\n    return x.sum(axis=1)"}
    assert told("import tools\ndef f(x): return float(tools.f(x))", helpers=helpers) == [
        "`axis=1` is in tools.py, line 2. No."
    ]


def test_two_files_with_one_mistake_share_a_message_and_differ_in_remarks(check):
    updating = """def word_count_dict(sentences):
    counts = {}
    for words in sentences:
        counts.update({word: words.count(word) for word in words})
    return counts"""
    merging = updating.replace("counts.update(", "counts |= (")
    one, other = (check(source, "word-count-dict") for source in (updating, merging))
    assert one.diagnosis == other.diagnosis and one.diagnosis.mistake == "one-sentence-only"
    assert one.explanations[0].startswith("`.update({` is in mine.py, line 4.")
    assert "update" not in plain_text(other)


def test_a_recipe_is_not_given_to_code_that_has_it(check):
    source = """def softmax(x):
    e = np.exp(np.array(x) - np.max(x, -1{}))
    return e / e.sum(-1)"""
    lacking, having = (check(NUMPY + source.format(end), "softmax") for end in ("", ", keepdims=1"))
    assert lacking.diagnosis == having.diagnosis and having.diagnosis.mistake == "no-keepdims"
    assert "keepdims=True" in lacking.explanations[0] and not having.explanations


@pytest.mark.parametrize(
    ("result", "advice"),
    [
        ("np.array(x, float) ^ 2", "A power is written **"),
        ("[0.5 ^ 2]", "A power is written **"),
        ("x ^ 2", "A power is written **"),
        ("np.zeros(2, 3)", "A shape is one argument"),
        ("np.zeros(2, 3, dtype=float)", "A shape is one argument"),
        ("np.ones(2, 3, dtype=float)", "A shape is one argument"),
        ("math.exp(np.ones(2))", "take a whole array"),
        ("math.exp([1, 2])", "take a whole array"),
        ("np.array(1, 2)", None),
        ("float(np.ones(2))", None),
    ],
)
def test_an_error_gets_advice_only_where_the_code_can_be_its_cause(check, result, advice):
    report = check(f"{NUMPY}import math\ndef sigmoid(x): return {result}", "sigmoid")
    _, *told = report.findings[0].message.split("\n")
    assert advice in told[0] if advice else not told


def test_a_complex_root_is_not_blamed_on_eigenvalues(check):
    source = "def euclidean_distance(x, y): return (-1 - abs(sum(x) - sum(y))) ** 0.5"
    text = plain_text(check(source, "euclidean-distance"))
    assert "complex" in text and ".real" not in text
