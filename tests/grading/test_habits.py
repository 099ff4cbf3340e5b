"""How learners really write and save their files."""

import codecs

import pytest

import judge
from tests.support import BERT, BERT_REFERENCE, edited, run_judge, write_problem

RIGHT = BERT_REFERENCE


@pytest.mark.parametrize(
    "data",
    [
        RIGHT.replace("\n", "\r\n").encode(),
        RIGHT.replace("\n", "\r").encode(),
        codecs.BOM_UTF8 + RIGHT.encode(),
        RIGHT.rstrip().encode(),
        RIGHT.replace("    ", "\t").encode(),
        f"# Übung ∇ 漢字\nGREETING = 'é'\n{RIGHT}".encode(),
        f"# Übung für Anfänger\n{RIGHT}".encode("cp1252"),
        f"# -*- coding: latin-1 -*-\n# é\n{RIGHT}".encode("latin-1"),
        f"import os, json\nimport math\n{RIGHT}".encode(),
        f"{RIGHT}\nif __name__ == '__main__':\n    while True: pass\n".encode(),
        f"import numpy\nnumpy.log(numpy.zeros(1))\n{RIGHT}".encode(),
        edited(("    rows =", "    np.ones(1) / 0\n    rows =")).encode(),
        (
            "from __future__ import annotations\nfrom dataclasses import dataclass\n"
            "@dataclass\nclass Head:\n    W: np.ndarray\n    b: Undefined | None = None\n"
            + edited(("learning_rate):", "learning_rate: Rate) -> dict[str, Any]:"))
        ).encode(),
        f"import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n{RIGHT}".encode(),
    ],
    ids=[
        *("CRLF", "CR", "BOM", "no final newline", "tabs", "non-ASCII", "cp1252", "coding line"),
        *("unused imports", "main block", "warning at top", "warning", "type hints", "own stdout"),
    ],
)
def test_it_grades_like_a_clean_file(check, data):
    report = check(data)
    assert (report.verdict, report.notes) == ("accepted", [])


@pytest.mark.parametrize("name", ["my-file.py", "my file (1).py", "Übung.PY", "numpy.py", "answer"])
def test_the_file_may_have_any_name(check, name):
    report = check(RIGHT, name=name)
    assert (report.verdict, report.submission) == ("accepted", name)


def test_non_ascii_text_works_in_the_c_locale(tmp_path):
    (tmp_path / "mine.py").write_text(f"print('é ∇')  # 漢\n{RIGHT}", encoding="utf-8")
    plain_c = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = run_judge("check", "mine.py", cwd=tmp_path, env=plain_c)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.isascii()


def test_printing_never_fails_and_only_the_start_is_kept(check):
    noisy = edited(("    rows =", "    print('x' * 100_000, file=sys.stderr)\n    rows ="))
    report = check(f"import sys\nprint('hello')\n{noisy}")
    assert report.accepted
    assert report.printed.startswith("hello\nxxx")
    assert len(report.printed) < 20_000


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("assert 1 == 2, 'my test'", "AssertionError: my test"),
        ("name = input('Name? ')", "EOFError"),
        ("import no_such_module", "No module named 'no_such_module'"),
        ("exit()", "SystemExit"),
    ],
)
def test_a_failing_top_level_statement_is_noted_and_skipped(check, statement, words):
    report = check(f"\n{statement}\n{RIGHT}")
    assert report.accepted
    [note] = report.notes
    assert "mine.py, line 2" in note and words in note


def test_an_unused_package_is_not_loaded_and_a_used_one_is(check):
    imports = (
        "import sys, scipy.stats as st\nfrom matplotlib import pyplot\nimport csv; csv.reader\n"
    )
    probe = "print([name in sys.modules for name in ('sci' 'py', 'matplot' 'lib', 'csv')])\n"
    report = check(imports + probe + RIGHT)
    assert (report.printed, report.notes) == ("[False, False, True]\n", [])


def test_a_missing_module_does_not_cost_the_others_on_its_line(check):
    report = check(edited(("import numpy as np", "import no_such_module, numpy as np")))
    assert report.accepted and "no_such_module" in report.notes[0]


def test_an_import_that_crashes_is_noted_and_skipped(check):
    # The hook stands in for a library that aborts as it loads.
    crash = "sys.addaudithook(lambda event, given: 'wave.py' in str(given) and os.abort())"
    report = check(f"import os, sys\n{crash}\nimport wave\nwave.open\n{RIGHT}")
    assert report.accepted
    assert "line 3 was skipped: it crashed the process" in report.notes[0]


def test_a_top_level_that_takes_all_it_can_leaves_the_function_memory(check, tmp_path):
    source = """
import numpy as np
hoard = []
try:
    while True: hoard.append(np.empty(1 << 17))
except MemoryError:
    hoard.pop()
def double(x):
    return 2 * x + np.zeros(2_000_000)[0]
"""
    assert check(source, write_problem(tmp_path)).accepted


def test_a_function_that_needs_a_skipped_statement_points_to_it(check):
    source = edited(("    rows =", "    softmax\n    rows ="))
    [finding] = check(f"from no_such_module import softmax\n{source}").findings
    assert "line 1 should have defined softmax" in finding.message


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (edited(("import numpy as np", "")), "import numpy as np"),
        (edited(("float(loss)", "math.fabs(loss)")), "import math"),
        (
            "def bert_fine_tuning_step(a: np.ndarray, b, c, d, e=np.pi, f=np.e): f",
            "import numpy as np",
        ),
    ],
)
def test_a_missing_import_is_spelt_out(check, source, line):
    report = check(source)
    assert not report.accepted
    assert report.findings[0].message.endswith(f"top of the file: {line}")


def test_changing_an_argument_affects_no_other_case(check, tmp_path):
    hidden = [{"group": "same", "cases": [{"input": {"x": [1, 2]}}] * 3}]
    problem = write_problem(tmp_path, hidden=hidden)
    for _ in range(2):
        assert check("def double(x):\n    x *= 2\n    return x", problem).accepted


def test_negative_zero_is_zero(check, tmp_path):
    problem = write_problem(tmp_path, examples=[{"input": {"x": [0]}, "output": [0]}])
    assert check("def double(x):\n    return -(0 - 2 * x)", problem).accepted


def test_the_untouched_starter_file_loads_and_scores_nothing(sandbox, tmp_path):
    [report] = judge.check(judge.start(BERT, tmp_path), BERT, sandbox=sandbox)
    assert (report.verdict, report.score) == ("runtime-error", 0)
    assert "NotImplementedError" in report.findings[0].message


def test_unseeded_randomness_is_the_same_in_every_run(check, tmp_path):
    source = (
        "import random, numpy as np\n"
        "print(random.random(), np.random.rand(), np.random.default_rng().random())\n"
        f"print(hash('a'))\n{RIGHT}"
    )
    warm = check(source)
    [cold] = judge.check(tmp_path / "mine.py", BERT)
    assert warm.printed == cold.printed == check(source).printed != ""
