"""One file that answers several problems is loaded once, and no report is the worse for it."""

import random

import pytest

from judge import grader
from judge.sandbox.facts import Program
from judge.sandbox.runner import Runner
from judge.submission.model import Submission
from judge.suite.cache import load_suite
from tests.support import write_problem

NAMES = ["first", "second", "third"]
BODIES = {
    "right": "return x + x",
    "wrong": "return x",
    "wrong when long": "return x + x if len(x) < 15 else x",
    "unwritten": "raise NotImplementedError",
    "a list": "return list(x + x)",
    "crashes": "os.abort()",
    "crashes when long": "return x + x if len(x) < 15 else os.abort()",
    "prints": "print(len(x)); return x + x",
    "spoils the others": "np.add = None; return x + x",
    "can be spoilt": "return np.add(x, x)",
}


@pytest.fixture(scope="module")
def suites(tmp_path_factory, sandbox):
    paths = [
        write_problem(tmp_path_factory.mktemp(name), f"def {name}(x): return 2 * x", function=name)
        for name in NAMES
    ]
    return [load_suite(path, "public", sandbox) for path in paths]


def answers(suites, *bodies):
    source = "import os\nimport numpy as np\n"
    source += "".join(
        f"def {n}(x):\n    {BODIES[b]}\n" for n, b in zip(NAMES, bodies, strict=False)
    )
    return [(suite, Submission("hw.py", Program({"hw.py": source}))) for suite in suites]


def test_right_answers_take_one_process(suites, sandbox, monkeypatch):
    started, start = [], sandbox.start
    monkeypatch.setattr(sandbox, "start", lambda *how: started.append(how) or start(*how))
    reports = grader.grade_all(answers(suites, "right", "prints", "right"), sandbox)
    assert [report.score for report in reports] == [100] * 3 and len(started) == 1


def test_each_report_is_the_one_that_its_problem_gets_alone(suites, sandbox, monkeypatch):
    hidden = {case.arguments for suite in suites for case in suite.cases[len(suite.examples) :]}
    batches, run = [], Runner.run

    def spy(runner, scenario, calls, **options):
        batches.append((scenario.defines[0], calls[0] in hidden) if calls else ("", False))
        return run(runner, scenario, calls, **options)

    monkeypatch.setattr(Runner, "run", spy)
    rng = random.Random(0)
    mixes = [rng.choices(list(BODIES), k=3) for _ in range(10)]
    for bodies in [["spoils the others", "can be spoilt", "right"], ["right", "right"], *mixes]:
        work = answers(suites, *bodies)
        batches.clear()
        together = grader.grade_all(work, sandbox)
        before_hidden = batches[: [is_hidden for _, is_hidden in batches].index(True)]
        assert {name for name, _ in before_hidden} >= set(NAMES[: len(bodies)]), bodies
        alone = [grader.grade(*answer, sandbox) for answer in work]
        assert together == alone, bodies
