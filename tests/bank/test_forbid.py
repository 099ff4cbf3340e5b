import pytest

from judge.sandbox.child.loading.statements import MAIN
from judge.sandbox.child.outlining.outline import outline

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


LOOP = "(self, x): return [2 * v for v in x]"
FLAT = "(self, x): return 2 * x"
ADD = "def add(c): return lambda f: setattr(c, f.__name__, f)\n"
# In each, the method that runs has the body `last`, and `other` is never called.
METHODS = [
    "class C:\n def m{other}\n def m{last}",
    "class C:\n def m{other}\n def n{last}\n m = n\n def n{other}",
    "class C:\n def m{last}\n m = cache(m)",
    "class C:\n def m{other}\ndef f{last}\nC.m = f\ndef f{other}",
    "class C:\n def m{other}\n def n{last}\nC.m = C.n",
    "class C:\n def m{other}\ndef f{last}\nK = C\nsetattr(K, 'm', f)",
    "class C:\n def m{last}\nold = C.m\nC.m = lambda self, x: old(self, x)",
    "class C:\n def m{last}\nC.m = missing",
    "class C:\n def m{last}\ndef m{other}\nc = C()\nc.m = m",
    "class C:\n def m{last}\ndef m{other}\nif __name__ == '__main__': C.m = m",
    "class C: pass\ndef m{other}\nC.m = m\nclass C:\n def m{last}",
    ADD + "class C:\n def m{other}\n@add(C)\ndef m{last}\n@add(C)\ndef n{other}",
    ADD + "class C: pass\ndef m{last}\nadd(C)(m)",
    ADD + "class C:\n def m(s, x): return s.n(x)\n def n{other}\n@add(C)\ndef n{last}",
    "class C:\n def m{other}\n@patch\ndef m(self: C, x): return f(self, x)\ndef f{last}",
    "class C: pass\ndef m{last}\ndef n{other}\nfor f in m, n: setattr(C, f.__name__, f)",
    "class C: pass\ndef f{last}\ndef g{other}\nfor k, v in ('m', f), ('n', g): setattr(C, k, v)",
    "class C:\n def m(s, x): return s.X + s.n(x)\n def n{last}\n"
    "def test(kind):\n c = kind()\n c.X = [v for v in 'ab']\ntest(C)",
    "class C: pass\ndef f{last}\ndef fix(c): c.m = f\nfix(C)",
    "class C:\n def __init__(self): self.m = self.n\n def n{last}\n def o{other}",
    "class B:\n def m{other}\nclass C(B):\n def m{last}",
    "class C:\n def m{last}\nclass C(C):\n def n{other}",
    "class B:\n def m{last}\nclass C(B):\n def m(self, x): return super().m(x)",
    "class B:\n def m(s, x): return s.n(x)\n def n{other}\nclass C(B):\n def n{last}",
    "class B:\n def m{last}\n def n{other}\nC = B",
    "class H:\n def __call__{last}\n def n{other}\nclass C:\n def m(s, x): return H()(x)",
    "class C:\n def m{last}\nfor name in ['m']: getattr(C(), name)([v for v in 'ab'])",
]


def has_loops(source):
    _, uses = outline({MAIN: [("mine.py", source)]}, ["C.m"], [])["C.m"]
    return "loops" in dict(uses)


@pytest.mark.parametrize("source", METHODS)
def test_a_ban_on_a_method_reads_the_one_that_runs(source):
    assert has_loops(source.format(last=LOOP, other=FLAT))
    assert not has_loops(source.format(last=FLAT, other=LOOP))
