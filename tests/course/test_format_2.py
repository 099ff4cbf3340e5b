"""What 0.3.0 stores opens whole in every later release. It is format 2, with more fields.

Never write format_2/ again to make this pass: upgrade the old format instead.
"""

import gzip
from pathlib import Path

import judge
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
