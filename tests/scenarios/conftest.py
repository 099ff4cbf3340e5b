import pytest

from tests.scenarios.support import write_class, write_layer


@pytest.fixture(scope="session")
def layer(tmp_path_factory):
    return write_layer(tmp_path_factory.mktemp("layer"))


@pytest.fixture(scope="session")
def tally(tmp_path_factory):
    return write_class(tmp_path_factory.mktemp("tally"))


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path
