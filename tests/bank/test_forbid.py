import pytest

HEAD = "import numpy as np\n"
BY_ZIP = "def matrix_transpose(A):\n    return np.array(list(zip(*A)))\n"


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("def matrix_transpose(A):\n    return np.array(A).T", 3),
        ("def matrix_transpose(A):\n    return np.array(A).swapaxes(0, 1)", 3),
        ("def matrix_transpose(A):\n    return getattr(np.array(A), 'T')", 3),
        ("import numpy as n\ndef matrix_transpose(A):\n    return n.einsum('ij->ji', A)", 4),
        ("from numpy import transpose as t\ndef matrix_transpose(A):\n    return t(A)", 4),
        ("from numpy import *\ndef matrix_transpose(A):\n    return transpose(A)", 4),
        ("def matrix_transpose(A):\n    from numpy import rollaxis\n    return rollaxis(A, 1)", 4),
        ("def flip(A):\n    return np.transpose(A)\nmatrix_transpose = lambda A: flip(A)", 3),
        ("matrix_transpose = np.transpose", 2),
        ("def matrix_transpose(A):\n    return eval('np.array(A).T')", 3),
        ("def matrix_transpose(A):\n    return getattr(np.array(A), chr(84))", 3),
        (
            "from operator import attrgetter as a\nmatrix_transpose = a('T')",
            3,
        ),
        ("from numpy import transpose as matrix_transpose", 2),
    ],
)
def test_a_forbidden_use_scores_nothing_and_is_shown_with_its_line(check, source, line):
    report = check(HEAD + source, "matrix-transpose")
    assert (report.verdict, report.score) == ("rule-violation", 0)
    assert report.findings[0].traceback[0].line == line


def test_a_star_import_is_no_solution(check):
    assert check("from numpy import *", "matrix-transpose").score == 0


@pytest.mark.parametrize(
    "source",
    [
        f"# np.transpose(A) or A.T\nnote = 'A.T'\n{BY_ZIP}",
        f"{BY_ZIP}assert (matrix_transpose([[1, 2]]) == np.array([[1, 2]]).T).all()",
        f"def matrix_transpose(A):\n    return np.transpose(A)\n{BY_ZIP}",
        f"from numpy import *\n{BY_ZIP}",
        "def transpose(A):\n    return np.stack(A, 1)\nmatrix_transpose = transpose",
        "from numpy import array, transpose\n"
        "def matrix_transpose(A):\n    transpose = list(zip(*A))\n    return array(transpose)",
    ],
    ids=["words", "own test", "replaced", "star import", "own function", "own variable"],
)
def test_what_the_function_does_not_use_is_no_violation(check, source):
    assert check(HEAD + source, "matrix-transpose").verdict == "accepted"
