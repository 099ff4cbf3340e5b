"""The package outside the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from uv import find_uv_bin

import judge
from tests.support import BERT_REFERENCE, ROOT


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(find_uv_bin(), "build", "--quiet", "--out-dir", folder / "dist", ROOT)
    [built] = folder.glob("dist/*.whl")
    top_level = {name.split("/")[0] for name in zipfile.ZipFile(built).namelist()}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {
        "judge",
        "tensor_judge.pth",
    }
    return built


def git_url(folder):
    repository = folder / "repository"
    for name in "judge", "problems", "solutions":
        shutil.copytree(ROOT / name, repository / name)
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, repository)
    run("git", "init", "--quiet", cwd=repository)
    run("git", "add", ".", cwd=repository)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    run("git", *identity, "commit", "--quiet", "--message=Test", cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_judge_grades_a_file_from_another_folder(tmp_path, source):
    environment = tmp_path / "environment"
    run(find_uv_bin(), "venv", "--quiet", "--python", sys.executable, environment)
    install = find_uv_bin(), "pip", "install", "--quiet", "--python", environment
    run(*install, source(tmp_path), cwd=tmp_path)
    [reference] = environment.glob(
        "lib/*/site-packages/judge/bank/solutions/bert/bert_fine_tuning.py"
    )
    (home := tmp_path / "home").mkdir()
    (home / "mine.py").write_text(f"open({str(reference)!r})\n{BERT_REFERENCE}")
    report = json.loads(run(environment / "bin/judge", "check", "mine.py", "--json", cwd=home))
    assert report["verdict"] == "accepted"
    assert "The sandbox refused" in report["notes"][0]


def test_the_cluster_extra_leaves_out_releases_that_hang_when_a_worker_is_replaced():
    assert 'cluster = ["distributed>=2024.8"]' in (ROOT / "pyproject.toml").read_text()


def test_a_cluster_without_its_extra_gives_the_command_that_installs_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    (tmp_path / "ana.py").write_text(BERT_REFERENCE)
    with pytest.raises(judge.UsageError, match=r'pip install.* "tensor-judge\[cluster\]"'):
        judge.grade([tmp_path / "ana.py"], ["bert-fine-tuning"], tmp_path / "out", cluster="unused")
