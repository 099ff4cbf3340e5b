from judge.course.store.database import open_store
from tests.course.samples import ONLY_SHORT, RIGHT, TRIPLE, write_files

SOURCES = {
    "right": RIGHT,
    "hidden": ONLY_SHORT,
    "broken": "def double(x:\n",
    "listed": TRIPLE,
    "five": "def double(x):\n    return 5 * x\n",
    "noisy": "def double(x):\n    return (x * 0.1 * 50 + 1e-12).tolist()\n",
    "near": "def double(x):\n    return 5.01 * x\n",
    "raises": "def double(x):\n    return y\n",
    "raises too": "def double(x):\n    z = x\n    return zz\n",
}


def test_wrong_answers_share_a_behaviour_if_they_do_the_same(grade, tmp_path, out):
    grade(write_files(tmp_path / "class", {f"{name}.py": code for name, code in SOURCES.items()}))
    with open_store(out) as store:
        results = list(store.results.all().values())
    did = {result.submission.name.removesuffix(".py"): result.behaviour for result in results}
    assert did["right"] == did["hidden"] == did["broken"] == did["listed"] == ""
    assert did["five"] == did["noisy"]
    assert did["raises"] == did["raises too"]
    assert len({"", did["five"], did["near"], did["raises"]}) == 4
    assert did["five"] not in (out / "results.jsonl").read_text()
