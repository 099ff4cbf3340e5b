import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from judge.suite.cache import load_suite
from tests.support import run_judge, write_problem

CODE = "def ones(rng, sizes, drawn, probe):\n    return {'x': drawn['x'] * 0 + 1}\n"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def problem(tmp_path, cache):
    hidden = [{"group": "drawn", "count": 3}, {"group": "made", "count": 1, "generator": "ones"}]
    return write_problem(tmp_path, "def double(x):\n    return 2 * x\n", CODE, hidden=hidden)


def test_the_same_seed_gives_the_same_suite_and_another_gives_other_cases(
    problem, cache, sandbox, monkeypatch
):
    first, other = load_suite(problem, "a", sandbox), load_suite(problem, "b", sandbox)
    monkeypatch.setenv("JUDGE_CACHE", str(cache / "elsewhere"))
    assert load_suite(problem, "a", sandbox) == first
    assert other.groups[0].cases[0].arguments != first.groups[0].cases[0].arguments


def test_a_cached_suite_needs_no_process(problem, sandbox, monkeypatch):
    compiled = load_suite(problem, "a", sandbox)
    monkeypatch.setattr(sandbox, "start", None)
    assert load_suite(problem, "a", sandbox) == compiled


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("problems/double.yaml", "count: 3", "count: 4"),
        ("problems/double.py", "+ 1", "+ 5"),
        ("solutions/double.py", "2 * x\n", "x + abs(x)"),
    ],
)
def test_any_edit_is_noticed_even_with_the_date_kept(problem, sandbox, tmp_path, file, old, new):
    before = load_suite(problem, "a", sandbox)
    path = Path(tmp_path, file)
    dated = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(dated.st_atime_ns, dated.st_mtime_ns))
    assert load_suite(problem, "a", sandbox).cases != before.cases


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:900] + b"\x01\x02" + data[902:]],
    ids=["emptied", "cut short", "overwritten"],
)
def test_a_damaged_cache_changes_nothing(problem, cache, sandbox, damage):
    suite = load_suite(problem, "a", sandbox)
    [file] = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert load_suite(problem, "a", sandbox) == suite


def test_an_unwritable_cache_changes_nothing(problem, cache, sandbox, monkeypatch):
    suite = load_suite(problem, "a", sandbox)
    monkeypatch.setenv("JUDGE_CACHE", str(problem / "not a folder"))
    assert load_suite(problem, "a", sandbox) == suite


def test_processes_that_fill_the_cache_at_once_agree(problem, tmp_path):
    (tmp_path / "mine.py").write_text("def double(x): return x + abs(x)")
    words = "check", "mine.py", "-p", problem, "--json"
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda _: run_judge(*words, cwd=tmp_path), range(4)))
    assert {(run.returncode, run.stdout) for run in runs} == {(1, runs[0].stdout)}
