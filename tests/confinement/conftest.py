import subprocess
import sys

import pytest

import judge

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def unconfined():
    """For controls: an attempt that fails here too would prove nothing."""
    with judge.Sandbox(warm=True, confine=False) as sandbox:
        yield sandbox


@pytest.fixture
def bystander():
    """Another process of the same user."""
    with subprocess.Popen(["sleep", "120"], env={"TOKEN": "sample secret"}) as process:
        yield process
        process.kill()
