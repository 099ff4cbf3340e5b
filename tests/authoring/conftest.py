import pytest

import judge
from tests.support import write_problem


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def verify(here, sandbox):
    """Verifies the problem `double`, with any of its parts replaced."""

    def verify(*files, mutate=False, seeds=1, **fields):
        fields.setdefault("limits", {"time": "2s", "memory": "128MB"})
        path = write_problem(here, *files, **fields)
        return judge.verify(path, mutate=mutate, seeds=seeds, sandbox=sandbox)

    return verify
