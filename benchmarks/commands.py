"""Times the everyday commands beside `python -c "import numpy"`, and `check` on every problem."""

import json
import os
import tempfile
import time
from functools import partial

import judge
from benchmarks.timing import IMPORT_NUMPY, JUDGE, ROOT, bundled, medians, right_file, seconds


def first_run(command):
    with tempfile.TemporaryDirectory() as cache:
        return seconds(command, env=os.environ | {"JUDGE_CACHE": cache})


def through_api(file, slug, sandbox=None):
    started = time.perf_counter()
    [report] = judge.check(file, slug, sandbox=sandbox)
    assert report.accepted, report
    return time.perf_counter() - started


def print_commands():
    bert = right_file("bert-fine-tuning")
    commands = {
        "check": ["check", bert],
        "check --json": ["check", bert, "--json"],
        "check, wrong file": ["check", ROOT / "examples" / "summed_gradient.py"],
        "list": ["list"],
        "show": ["show", "bert-fine-tuning"],
        "--help": ["--help"],
    }
    print_times({name: partial(seconds, [JUDGE, *words]) for name, words in commands.items()}, 40)


def print_times(jobs, rounds):
    times = medians({"import numpy": partial(seconds, IMPORT_NUMPY)} | jobs, rounds)
    print("\n| command | ms | × import numpy |\n|---|---:|---:|")
    for name, took in times.items():
        print(f"| {name} | {took * 1000:.0f} | {took / times['import numpy']:.2f} |")


def print_problems():
    print("\n| problem | cached | first run / cached | API | API, sandbox reused |")
    print("|---|---:|---:|---:|---:|")
    with judge.Sandbox(warm=True) as sandbox:
        for slug in (entry.slug for entry in judge.list_problems() if not entry.uses_torch):
            command = [JUDGE, "check", right_file(slug), "-p", slug]
            jobs = {
                "numpy": partial(seconds, IMPORT_NUMPY),
                "cached": partial(seconds, command),
                "first": partial(first_run, command),
                "api": partial(through_api, right_file(slug), slug),
                "reused": partial(through_api, right_file(slug), slug, sandbox),
            }
            numpy, cached, first, api, reused = medians(jobs, 5).values()
            ratios = cached / numpy, first / cached, api / numpy, reused / numpy
            print(f"| {slug} | {' | '.join(f'{ratio:.2f}' for ratio in ratios)} |")


def print_other_commands():
    """Each in a new folder that holds a copy of bert-fine-tuning, so that any may write there."""
    slug, file = "bert-fine-tuning", right_file("bert-fine-tuning")
    example = bundled(slug).problem.examples[0].input
    commands = {
        "start": ["start", slug],
        "new": ["new", "other"],
        "doctor": ["doctor"],
        "cases": ["cases", slug],
        "add-case": ["add-case", slug, "--input", json.dumps(example | {"learning_rate": 0.7})],
        "export student": ["export", "student", "-p", slug, "--out", "kit"],
        "export gradescope": ["export", "gradescope", "-p", slug, "--out", "out.zip"],
        "verify": ["verify", slug],
        "verify --mutate": ["verify", slug, "--mutate"],
        "fuzz, finding nothing": ["fuzz", file],
    }

    def in_new_folder(words):
        with tempfile.TemporaryDirectory() as folder:
            judge.new_problem(slug, slug, folder)
            cache = {"JUDGE_CACHE": f"{folder}/cache"}
            return seconds([JUDGE, *words], cwd=folder, env=os.environ | cache)

    print_times({name: partial(in_new_folder, words) for name, words in commands.items()}, 3)


if __name__ == "__main__":
    print_commands()
    print_other_commands()
    print_problems()
