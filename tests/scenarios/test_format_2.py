"""A problem file, a kit and an output folder of format 2 open whole in every later release.

Never write format_2/ again to make this pass: upgrade the old format instead.
"""

import gzip
from pathlib import Path

import judge
from tests.scenarios.support import BACKWARD, FORWARD, earned, write

FROZEN = Path(__file__).with_name("format_2")


def test_a_kit_keeps_its_scenario_weights_and_provided_files(here, sandbox):
    write(here, {"judge-kit/scale.practice": (FROZEN / "scale.practice").read_bytes()})
    assert "scale_backward" in judge.start("scale").read_text() and (here / "unit.py").exists()
    write(here, {"mine.py": FORWARD + BACKWARD.replace(".sum(", ".mean(")})
    [report] = judge.check("mine.py", sandbox=sandbox)
    assert earned(report) == {"out": 50, "dx": 25, "dw": 0}
    assert report.diagnosis.mistake == "averaged"


def test_an_output_folder_keeps_its_attempts_modules_and_data(here):
    write(here, {"out/.judge/results.db": gzip.decompress((FROZEN / "results.db.gz").read_bytes())})
    assert [judge.replay("bo", "out", attempt=n)[0].score for n in (1, 2)] == [50, 75]
    for regrade in False, True:
        summary = judge.grade([], [FROZEN / "problems/scale.yaml"], "out", jobs=1, regrade=regrade)
        assert {row.student: row.total for row in summary.rows} == {"ana": 100, "bo": 75}
        assert summary.graded == (2 if regrade else 0)
