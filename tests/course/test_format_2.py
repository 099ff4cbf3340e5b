"""What 0.3.0 stores opens whole in every later release. It is format 2, with more fields.

Never write format_2/ again to make this pass: upgrade the old format instead.
"""

import gzip
from pathlib import Path

import judge
from judge.course.store.database import open_store
from judge.problem.practice import read_practice
from tests.course.samples import totals, write_files

FROZEN = Path(__file__).with_name("format_2")


def unpacked(name):
    return gzip.decompress((FROZEN / f"{name}.gz").read_bytes())


def test_an_assignment_file_and_its_folder_give_the_same_grades(out):
    kept = {
        "results.db": unpacked("results.db"),
        "tracks.json": (FROZEN / "tracks.json").read_bytes(),
    }
    write_files(out / ".judge", kept)
    assert judge.replay("Ana Alder", out)[0].score == 100  # the best attempt, not the latest
    summary = judge.grade([], [], out, assignment=FROZEN / "hw3.yaml", jobs=1)
    assert totals(summary) == {"Ana Alder": 38, "Bo Birch": 14, "Cy Cole": 5}
    assert (summary.graded, summary.moved) == (0, [])


def test_a_kit_keeps_its_helpers_and_its_open_dicts(tmp_path, monkeypatch, sandbox):
    monkeypatch.chdir(tmp_path)
    names = "lstm-forget-gate.practice", "word-count-dict.practice"
    write_files(tmp_path / "judge-kit", {name: unpacked(name) for name in names})
    assert "def sigmoid(" in judge.start("lstm-forget-gate").read_text()
    source = "import collections\ndef word_count_dict(sentences):\n"
    source += (
        "    return dict(collections.Counter(word for words in sentences for word in words){})"
    )
    write_files(tmp_path, {"right.py": source.format(""), "extra.py": source.format(", zzz=0")})
    scores = [judge.check(name, sandbox=sandbox)[0].score for name in ("right.py", "extra.py")]
    assert scores == [100, 0]


def test_a_folder_keeps_each_attempts_site(out):
    write_files(out / ".judge", {"results.db": unpacked("moodle.db")})
    summary = judge.grade([], [FROZEN / "problems/double.yaml"], out, jobs=1)
    assert totals(summary) == {"Ana Alder": 100, "Bo Birch": 0} and summary.graded == 0
    with open_store(out) as store:
        records = store.records.all().values()
    assert [each.site for record in records for each in record.attempts] == ["moodle"] * 2


def test_a_kit_keeps_its_axes_and_its_mistakes(tmp_path, monkeypatch, sandbox):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"judge-kit/hinge-loss.practice": unpacked("hinge-loss.practice")})
    kept = read_practice(tmp_path / "judge-kit/hinge-loss.practice")
    assert (kept.own_requirements, kept.axes["y_true"]) == (0, ("N",))
    source = "def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):\n"
    source += "    return sum(max(0.0, margin - y * s) for y, s in zip(y_true, y_score))"
    write_files(tmp_path, {"summed.py": source})
    assert judge.check("summed.py", sandbox=sandbox)[0].diagnosis
