import os
from pathlib import Path

import pytest

import judge
from judge.suite.cache import load_suite
from tests.support import BERT


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    """The workers of one run share it, so that each problem is compiled once."""
    base = tmp_path_factory.getbasetemp()
    is_worker = "PYTEST_XDIST_WORKER" in os.environ
    os.environ["JUDGE_CACHE"] = str((base.parent if is_worker else base) / "judge-cache")


@pytest.fixture(scope="session")
def sandbox():
    with judge.Sandbox(warm=True) as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def bert_suite(sandbox):
    return load_suite(BERT, "public", sandbox)


@pytest.fixture
def check(sandbox, tmp_path):
    """Grades source text, or bytes, through a real subprocess and returns the one report."""

    def check(source, problem=BERT, name="mine.py", **options):
        file = Path(tmp_path, name)
        file.write_bytes(source if isinstance(source, bytes) else source.encode())
        [report] = judge.check(file, problem, sandbox=sandbox, **options)
        return report

    return check


@pytest.fixture
def needs_landlock(sandbox):
    if "landlock" not in sandbox.isolation:
        pytest.skip("without Landlock a submission can open no file")
