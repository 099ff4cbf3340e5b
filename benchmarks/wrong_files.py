"""What a wrong file costs `check`, beside a right one: python -m benchmarks.wrong_files [SLUG ...]

For each NumPy problem the wrong files are the right one with one small change: the first that
behaves like a listed mistake, and the first other one that gives wrong numbers.
"""

import argparse
import resource
import statistics
import tempfile
from pathlib import Path

import judge
from benchmarks.timing import JUDGE, right_file, seconds
from judge.authoring.mutation.mutants import mutants_of
from judge.submission.model import from_bytes

KINDS = "listed", "unlisted"


def wrong_sources(right, slug, sandbox):
    found = {}
    for mutant in mutants_of(right):
        [report] = judge.check(from_bytes("mine.py", mutant.source.encode()), slug, sandbox=sandbox)
        example = report.counterexample
        # A loop that waits for NaN to converge would be the file's own cost.
        if (
            report.verdict == "wrong-answer"
            and example
            and "nan" not in str(example.actual).lower()
        ):
            found.setdefault("listed" if report.diagnosis else "unlisted", mutant.source)
        if len(found) == len(KINDS):
            break
    return found


def cost(command):
    """Seconds on the clock, and CPU seconds of all its processes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    elapsed = seconds(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return elapsed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def ratios(slug, sources, rounds):
    """By kind, the two costs as multiples of the right file's in the same round."""
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        for kind, source in sources.items():
            file = Path(folder, kind, "mine.py")
            file.parent.mkdir()
            file.write_text(source, "utf-8")
            commands[kind] = [JUDGE, "check", file, "-p", slug]
        turns = [{kind: cost(each) for kind, each in commands.items()} for _ in range(rounds)]
    return {
        kind: [statistics.median(t[kind][at] / t["right"][at] for t in turns) for at in (0, 1)]
        for kind in KINDS
        if kind in sources
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    slugs = options.slugs or [each.slug for each in judge.list_problems() if not each.uses_torch]
    print("| problem | listed, time | CPU | unlisted, time | CPU |\n|---|---:|---:|---:|---:|")
    with judge.Sandbox(warm=True) as sandbox:
        for slug in slugs:
            right = right_file(slug).read_text("utf-8")
            sources = {"right": right, **wrong_sources(right, slug, sandbox)}
            found = ratios(slug, sources, options.rounds)
            cells = [
                "{:.2f} | {:.2f}".format(*found[kind]) if kind in found else " | " for kind in KINDS
            ]
            print(f"| {slug} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
