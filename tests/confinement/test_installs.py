"""References stay out of reach when they lie inside a folder that Python needs."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import judge
from judge.sandbox import SandboxError
from tests.confinement.running import assert_refused, attempt, result
from tests.support import ROOT, run_judge, write_problem

pytestmark = pytest.mark.usefixtures("needs_landlock")

READ = "return open(FILE).read()"
RUN_EACH = """
import json, sys
sys.path[:0] = sys.argv[1:3]
import judge
assert judge.__file__.startswith(sys.argv[1])
from judge.sandbox.facts import Limits, Program, Scenario
from judge.sandbox.runner import Runner

def works(sandbox, body):
    with Runner(sandbox, Program({"mine.py": f"def attempt(): {body}"}), Limits()) as runner:
        return next(runner.run(Scenario(["attempt"]), [b""])).returned is not None

with judge.Sandbox() as confined, judge.Sandbox(confine=False) as unconfined:
    results = [[works(box, body) for body in sys.argv[3:]] for box in (confined, unconfined)]
print(json.dumps(results))
"""


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site-packages"
    folder.mkdir()
    (folder / "neighbour.py").write_text("NAME = 'neighbour'")
    return folder


def test_the_references_in_a_wheel_cannot_be_read_or_imported(site):
    shutil.copytree(ROOT / "judge", site / "judge")
    shutil.copytree(ROOT / "solutions", site / "judge/bank/solutions")
    solutions = str(site / "judge/bank/solutions/bert")
    bodies = [
        "import neighbour",
        f"open({solutions!r} + '/bert_fine_tuning.py').read()",
        "import judge.bank.solutions.bert.bert_fine_tuning",
        f"import sys; sys.path.append({solutions!r}); import bert_fine_tuning",
    ]
    command = [sys.executable, "-c", RUN_EACH, site, sysconfig.get_path("purelib"), *bodies]
    confined, unconfined = json.loads(subprocess.check_output(command, cwd=site.parent))
    assert confined == [True, False, False, False]
    assert unconfined == [True, True, True, True]


def test_a_course_and_a_cache_in_site_packages_are_hidden(site, monkeypatch):
    problem = write_problem(site / "course")
    (site / "link").symlink_to(site / "course")
    other_judge = site / "judge/bank/solutions/other.py"
    other_judge.parent.mkdir(parents=True)
    other_judge.write_text("another copy's reference")
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("JUDGE_CACHE", str(site / "cache"))
    cheat = site.parent / "mine.py"
    cheat.write_text("from course.solutions.double import double")
    with judge.Sandbox() as sandbox, judge.Sandbox(confine=False) as unconfined:
        assert judge.check(cheat, problem, sandbox=sandbox)[0].verdict == "load-error"
        assert judge.check(cheat, problem, sandbox=unconfined)[0].accepted
        cached = next(Path(site, "cache").iterdir())
        for file in problem, site / "link/solutions/double.py", cached, other_judge:
            assert_refused(attempt(sandbox, READ, FILE=str(file)))
        assert result(sandbox, "import neighbour; return neighbour.NAME") == "neighbour"


def test_a_folder_that_cannot_be_hidden_is_an_error(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    with judge.Sandbox() as sandbox, pytest.raises(SandboxError, match="can't hide"):
        sandbox.hide(site)
        attempt(sandbox, "pass")


def test_a_classmates_file_is_hidden_even_in_site_packages(site, tmp_path):
    problem = write_problem(tmp_path, limits={})
    (site / "handed_in").mkdir()
    (site / "handed_in/author.py").write_text("def double(x):\n    return x + x\n")
    (site / "handed_in/copier.py").write_text("from handed_in.author import double")

    def scores(out, *options):
        words = "grade", site / "handed_in", "-p", problem, "--out", out, "--jobs", 1, *options
        run_judge(*words, env={"PYTHONPATH": str(site)})
        rows = map(json.loads, (out / "results.jsonl").read_text().splitlines())
        return {row["student"]: row["score"] for row in rows}

    assert scores(tmp_path / "confined") == {"author": 100, "copier": 0}
    assert scores(tmp_path / "unconfined", "--no-sandbox") == {"author": 100, "copier": 100}
