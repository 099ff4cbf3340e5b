"""Times the everyday commands beside `python -c "import numpy"`, and `check` on every problem."""

import os
import tempfile
import time
from functools import partial

import judge
from benchmarks.timing import IMPORT_NUMPY, JUDGE, ROOT, medians, seconds


def right_file(slug):
    """Not the reference, whose answers would match to the byte and so compare faster."""
    return ROOT / "solutions" / "also_correct" / f"{slug.replace('-', '_')}.py"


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
    jobs = {"import numpy": partial(seconds, IMPORT_NUMPY)}
    jobs |= {name: partial(seconds, [JUDGE, *words]) for name, words in commands.items()}
    times = medians(jobs, 40)
    print("| command | ms | × import numpy |\n|---|---:|---:|")
    for name, took in times.items():
        print(f"| {name} | {took * 1000:.0f} | {took / times['import numpy']:.2f} |")


def print_problems():
    print("\n| problem | cached | first run / cached | API | API, sandbox reused |")
    print("|---|---:|---:|---:|---:|")
    with judge.Sandbox(warm=True) as sandbox:
        for slug in (entry.slug for entry in judge.list_problems()):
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


if __name__ == "__main__":
    print_commands()
    print_problems()
