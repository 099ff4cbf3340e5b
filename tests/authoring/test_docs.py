"""The tutorial works as written, and the reference covers the format."""

import json
import re
import runpy
import shlex

from judge.authoring.schema import schema_text
from tests.support import ROOT, run_judge

STEP = re.compile(r"Put this in `(\S+)`[^`]*```\w+\n(.*?)```|```console\n(.*?)```", re.DOTALL)


def test_the_tutorial_goes_from_an_empty_folder_to_a_graded_class(here):
    for name, content, session in STEP.findall((ROOT / "docs/authors.md").read_text("utf-8")):
        if name:
            (here / name).parent.mkdir(exist_ok=True)
            (here / name).write_text(content, "utf-8")
            assert len(content.splitlines()) < 40
        for command, *shown in map(str.splitlines, session.split("$ judge ")[1:]):
            done = run_judge(*shlex.split(command), cwd=here)
            assert done.returncode in (0, 1), done.stderr
            assert all(line in done.stdout for line in shown), done.stdout
    [result] = map(json.loads, (here / "grades/results.jsonl").read_text("utf-8").splitlines())
    assert result["verdict"] == "wrong-answer"
    tests = runpy.run_path("test_problems.py")
    tests["test_layer_norm_is_sound"]()
    tests["test_clipping_is_caught"]()


def test_the_reference_names_every_key_of_the_format():
    text = (ROOT / "docs/problem-format.md").read_text("utf-8")
    for definition in json.loads(schema_text())["$defs"].values():
        for key in definition["properties"]:
            assert re.search(rf"`{key}`|[{{ ]{key}: ", text), key
