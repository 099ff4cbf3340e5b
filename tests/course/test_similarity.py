import random

import pytest
from rich.console import Console

from benchmarks.disguises import as_notebook, disguised
from benchmarks.hands import solution
from benchmarks.similarity import RINGS, tally
from judge.course.publishing.terminal import show_summary
from judge.course.similarity import search
from judge.course.similarity.matching import matches
from judge.course.similarity.pair import Lines, Match
from judge.course.similarity.ranking import Fingerprint, Ranking
from judge.course.similarity.statements import MAX_STATEMENTS, statements
from tests.course.samples import RIGHT, gradescope_metadata, snapshot, write_double, write_files

ODD = """import numpy as np
def double(x):
    out = np.zeros(len(x))
    half = len(x) // 2
    for i in range(half):
        out[i] = x[i] * 4 / 2
    rest = x[half:].copy()
    rest += rest
    out[half:] = rest
    assert out.shape == x.shape
    return out.astype(float)
"""
SHORT = "def double(x):\n    y = x.copy()\n    y *= 2\n    y = y[:]\n    return y + {}\n"
PLAIN = {f"plain{number}.py": RIGHT for number in range(12)}


def shapes(source, name="f"):
    return sorted(each.shape for each in statements({"a.py": source}, [name]))


def pairs(summary):
    return [pair.students for pair in summary.similar]


@pytest.fixture
def grade_class(quick, grade, tmp_path):
    def grade_class(files, **options):
        return grade(write_files(tmp_path / "class", PLAIN | files), **options)

    return grade_class


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("y = np.sum(x, axis=1)", "total=numpy.sum( values ,axis = 1, )  # why (not"),
        ("y = x + 1e-8", "y: float = (\n        x\n        + 1E-08\n    )"),
        ("y = x * 2.", "y = x * \\\n 2"),
        ("y = x['a#']", '"""Doc\nstring."""\n    y = x["a#"]'),
        ("if x:\n        y = 1\n        z = x[1:]", "if x: y = 1; z = x[1:]"),
        ("self.w = self.b + 1", "self.weights = self.bias + 1"),
        ("raise ValueError(f'{x}')", 'raise ValueError(f"{values}")'),
        ("y = x + 1\n    z = x * x", "z = x * x\r\n\ty = x + 1"),
    ],
)
def test_what_a_disguise_changes_is_ignored(one, other):
    assert shapes(f"def f(x):\n    {one}\n") == shapes(f"def f(\n    v,\n):\n    {other}\n") != []


def test_code_that_does_something_else_has_another_shape():
    bodies = ["x * x", "x * y", "x + y", "np.sum(x)", "np.max(x)", "sum(x)", "max(x)", "x[0]"]
    bodies += ["x[1]", "g(x, axis=0)", "g(x, ddof=0)", "x['a']", "x['b']"]
    assert len({shapes(f"def f(x):\n    return {body}")[0] for body in bodies}) == len(bodies)


def test_only_the_code_that_an_answer_leads_to_is_compared():
    files = {
        "main.py": "from tools import deep as d\ndef f(x):\n    return g(x)\nprint(f(1))\n"
        "try:\n    def g(x):\n        return d(x)\nexcept E:\n    x = 1 + 1\n"
        "def other(x):\n    return x - 1\n",
        "tools.py": "deep = lambda x: x * 3\ndef unused(x):\n    return 4\n",
    }
    found = [(each.file, each.line.first) for each in statements(files, ["f"])]
    assert found == [("main.py", 3), ("main.py", 7), ("tools.py", 1)]


@pytest.mark.parametrize(
    "piece", ["(", "-", '"', "'''\\", '"\\', "a as ", "x = 1;", "x+1\n ", "# a b c d\n", "\ud800"]
)
def test_no_text_is_too_deep_long_or_broken(piece):
    found = shapes(f"def f(x):\n y = x\n {piece * (40_000 // len(piece))}")
    assert 1 <= len(found) <= MAX_STATEMENTS


def test_matches_give_the_lines_on_each_side():
    left = 'def f(x):\n    """A\n    b."""\n    a = x + 1\n    b = [a,\n  2]\n    return a * b\n'
    right = "def f(x):\n    p = x + 1\n\n    q = [p, 2]\n    q.sort()\n    return p * q\n"
    assert matches(statements({"l": left}, ["f"]), statements({"r": right}, ["f"])) == [
        Match(Lines("l", 4, 6), Lines("r", 2, 4)),
        Match(Lines("l", 7, 7), Lines("r", 6, 6)),
    ]


def test_copies_and_rings_rank_first_in_a_class_of_200():
    rng, sources, planted = random.Random(0), [], []
    for size in RINGS:
        planted.append(range(len(sources), len(sources) + size))
        source = solution("two-layer-net", rng)
        sources += [source, *(disguised(source, rng) for _ in range(size - 1))]
    sources += [solution("two-layer-net", rng) for _ in range(200 - len(sources))]
    prints = [Fingerprint(list(set(shapes(each, "TwoLayerNet"))), (), "") for each in sources]
    ranked = sorted(Ranking(prints).scores(), key=lambda each: -each[1])
    counts = tally([frozenset(places) for places, _ in ranked], planted)
    assert counts["first"] == sum(RINGS)
    assert counts["flagged"] <= 2


def test_a_disguised_notebook_is_shown_to_the_instructor_alone(grade_class, out, capsys):
    copy = as_notebook(disguised(ODD, random.Random(0)))
    summary = grade_class({"ana.py": ODD, "bo.ipynb": copy})
    [pair] = summary.similar
    assert (pair.students, pair.problem) == (("ana", "bo"), "double")
    assert pair.evidence == [
        "Apart from names, order and layout, all their statements are the same.",
        "Among 14 students, they alone wrote 9 of these statements.",
    ]
    assert {(m.left.file, m.right.file) for m in pair.matches} == {("ana.py", "bo.ipynb, cell 3")}
    show_summary(Console(width=80), summary, out, 1)
    assert "ana and bo" in capsys.readouterr().out
    assert {(row.total, *row.concerns) for row in summary.rows} == {(100,)}
    theirs = [*snapshot(out / "feedback").values(), (out / "results.jsonl").read_bytes()]
    theirs.append((out / "grades.csv").read_bytes())
    assert not any(word in text.lower() for text in theirs for word in (b"similar", b"statements"))
    assert b"bo.ipynb" not in (out / "feedback" / "ana.txt").read_bytes()


def test_what_most_of_the_class_wrote_is_no_evidence(grade_class):
    assert not grade_class({f"same{number}.py": ODD for number in range(12)}).similar


@pytest.mark.parametrize("field", [{"starter": "given.py"}, {"provide": ["given.py"]}])
def test_what_the_course_gave_is_no_evidence(grade_class, tmp_path, field):
    problem = write_double(tmp_path / "given", **field)
    (problem.parent / "given.py").write_text(ODD.replace("double", "example"))
    assert not grade_class({"ana.py": ODD, "bo.py": ODD}, problems=[problem]).similar


def test_rare_comments_are_evidence_where_the_code_is_short(grade_class):
    code = SHORT.format(0)
    assert not grade_class({"ana.py": code, "bo.py": code}).similar
    code = code.replace("    y ", "    # so the caller's stays as it is\n    y ", 1)
    code = code.replace("2\n", "2  # took me ages, this\n").replace("0\n", "0  # do not ask why\n")
    summary = grade_class({"cy.py": code, "di.py": code}, drop=["ana", "bo"])
    assert pairs(summary) == [("cy", "di")]
    assert "3 comments, the rarest of which no one else wrote" in summary.similar[0].evidence[-1]


def test_the_same_unusual_wrong_values_are_evidence(grade, tmp_path):
    files = {"ana.py": SHORT.format(7), "bo.py": SHORT.format(7).replace("x", "z")}
    [pair] = grade(write_files(tmp_path / "class", PLAIN | files)).similar
    assert pair.evidence[-1] == "They return the same wrong values, which no one else did."


def test_a_group_is_one_author_and_so_are_a_students_attempts(quick, grade, tmp_path):
    people = {f"submission_{n}": (1, (f"Plain {n}", n)) for n in range(12)}
    files = {f"{folder}/a.py": RIGHT for folder in people}

    def export(name, submissions):
        own = {f"{folder}/a.py": f"{ODD}# {folder}\n" for folder in submissions}
        metadata = {"submission_metadata.yml": gradescope_metadata(people | submissions)}
        return write_files(tmp_path / name, files | own | metadata)

    ana, bo, cy = ("Ana", 101), ("Bo", 102), ("Cy", 103)
    assert not grade(export("first", {"submission_20": (1, ana, bo)})).similar
    assert not grade(export("second", {"submission_21": (2, bo)})).similar
    third = grade(export("third", {"submission_22": (3, ana, bo), "submission_23": (3, cy)}))
    assert pairs(third) == [("Ana", "Cy")]


def test_a_rerun_reads_no_code_until_something_changes(grade_class, grade, monkeypatch):
    first = grade_class({"ana.py": ODD, "bo.py": ODD})
    with monkeypatch.context() as patch:
        patch.setattr(search, "statements", None)
        assert grade().similar == first.similar != []
    assert not grade(drop=["bo"]).similar


def test_a_long_list_is_cut_without_losing_a_student(grade_class, monkeypatch):
    monkeypatch.setattr(search, "MAX_PAIRS", 2)
    summary = grade_class(dict.fromkeys(["ana.py", "bo.py", "cy.py"], ODD))
    assert pairs(summary) == [("ana", "bo"), ("ana", "cy")]
