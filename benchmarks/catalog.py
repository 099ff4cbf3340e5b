"""Times `list`, and `check` without `-p`, with 500 problems in reach against the bank alone."""

import os
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.timing import JUDGE, ROOT, medians, right_file, seconds

PROBLEMS = 500
COMMANDS = {
    "list": ["list"],
    "check": ["check", right_file("softmax")],
    "check, file with a helper": ["check", right_file("logistic-regression")],
}


def fill(folder):
    """Copies of the bank's problems under new names, up to PROBLEMS with the bank's own."""
    bank = sorted((ROOT / "problems").glob("*/*.yaml"))
    (folder / "problems").mkdir(parents=True)
    for number in range(PROBLEMS - len(bank)):
        original = bank[number % len(bank)]
        text = original.read_text(encoding="utf-8")
        text = text.replace("\nfunction: ", f"\nfunction: exercise_{number}_")
        (folder / "problems" / f"{original.stem}-{number}.yaml").write_text(text, encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch), Path(scratch, "many")
        fill(many)
        run = partial(seconds, env=os.environ | {"JUDGE_CACHE": str(few / "cache")})
        unindexed = [run([JUDGE, "list"], cwd=folder) for folder in (few, many)]
        rows = {"list, first time": unindexed}
        for name, words in COMMANDS.items():
            jobs = {folder: partial(run, [JUDGE, *words], cwd=folder) for folder in (few, many)}
            rows[name] = medians(jobs, 15).values()
    print(f"| command | bank alone, ms | {PROBLEMS} problems, ms | ratio |\n|---|---:|---:|---:|")
    for name, (small, large) in rows.items():
        print(f"| {name} | {small * 1000:.0f} | {large * 1000:.0f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
