"""How many planted copies are found in classes of 200, and how many other students are flagged.

    python -m benchmarks.similarity [PROBLEM...]

Every class is really graded. The thresholds were set on the problems in TUNED_ON and no others.
"""

import itertools
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import judge
from benchmarks.disguises import as_notebook, disguised
from benchmarks.hands import WAYS, solution

SIZE = 200
SEEDS = range(5)
TUNED_ON = ("softmax", "bert-fine-tuning")
RINGS = (2, 2, 2, 2, 2, 3, 6)  # each is one author, and those who copied from them


def write_class(folder, problem, rng, rings=(), edits=0):
    """Returns the names in each ring."""
    names = [f"student{number:03}" for number in rng.sample(range(SIZE), SIZE)]
    files, planted = {}, []
    for size in rings:
        author, *copiers = ring = [names.pop() for _ in range(size)]
        files[f"{author}.py"] = source = solution(problem, rng)
        for name in copiers:
            copy = disguised(source, rng, edits)
            if rng.random() < 0.3:
                files[f"{name}.ipynb"] = as_notebook(copy)
            else:
                files[f"{name}.py"] = copy
        planted.append(ring)
    files |= {f"{name}.py": solution(problem, rng) for name in names}
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return planted


def measure(problem, seed, rings=(), edits=0):
    with tempfile.TemporaryDirectory() as folder:
        work, rng = Path(folder, "class"), random.Random(f"{problem} {seed} {rings} {edits}")
        planted = write_class(work, problem, rng, rings, edits)
        summary = judge.grade([work], [problem], Path(folder, "out"), seed="benchmark")
    return tally([frozenset(pair.students) for pair in summary.similar], planted)


def tally(listed, planted):
    true = {frozenset(pair) for ring in planted for pair in itertools.combinations(ring, 2)}
    involved = set().union(*planted)
    return Counter(
        involved=len(involved),
        found=len(set().union(*true.intersection(listed))),
        first=len(set().union(*itertools.takewhile(true.__contains__, listed))),
        flagged=len(set().union(*listed) - involved),
        others=SIZE - len(involved),
    )


def main(problems):
    print("| problem | independent: flagged | disguised: found | first | edited: found | first |")
    print("|---|---:|---:|---:|---:|---:|")
    for problem in problems:
        clean, plain, edited = (
            sum((measure(problem, seed, *kind) for seed in SEEDS), Counter())
            for kind in ((), (RINGS,), (RINGS, 2))
        )
        rates = [each[k] / each["involved"] for each in (plain, edited) for k in ("found", "first")]
        cells = [f"{clean['flagged'] / clean['others']:.1%}", *(f"{rate:.0%}" for rate in rates)]
        name = f"{problem} (tuned on)" if problem in TUNED_ON else problem
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(WAYS))
