"""How many planted copies are found in classes of 200, and how many other students are flagged.

    python -m benchmarks.similarity [PROBLEM...]

Every class is really graded. The thresholds were set on the problems in TUNED_ON and no others.
"""

import itertools
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import judge
from benchmarks.disguises import as_notebook, disguised
from benchmarks.hands import WAYS, solution
from judge.course.similarity.statements import statements
from judge.course.similarity.stored import similar_pairs

SIZE = 200
SEEDS = range(3)
TUNED_ON = ("softmax", "bert-fine-tuning")
RINGS = (2, 2, 2, 2, 2, 3, 6)  # each is one author, and those who copied from them


def write_class(folder, problem, rng, rings=(), edits=0, size=SIZE):
    """Returns the names in each ring."""
    names = [f"student{number:03}" for number in rng.sample(range(size), size)]
    files, planted = {}, []
    for members in rings:
        author, *copiers = ring = [names.pop() for _ in range(members)]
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


def describe(problem):
    """An answer's median statements, and the share of independent ones that have a twin."""
    [names] = [entry.names for entry in judge.list_problems() if entry.slug == problem]
    lengths, twins = [], 0
    for seed in SEEDS:
        rng = random.Random(seed)
        answers = [statements({"": solution(problem, rng)}, names) for _ in range(SIZE)]
        lengths += map(len, answers)
        kinds = Counter(frozenset(each.shape for each in answer) for answer in answers)
        twins += sum(count for count in kinds.values() if count > 1)
    return [f"{statistics.median(lengths):.0f}", f"{twins / len(lengths):.0%}"]


def print_rates(problems):
    print("| problem | statements | twins | flagged | found | first | edited: found | first |")
    print(f"|---|{'---:|' * 7}")
    for problem in problems:
        clean, plain, edited = (
            sum((measure(problem, seed, *kind) for seed in SEEDS), Counter())
            for kind in ((), (RINGS,), (RINGS, 2))
        )
        rates = [each[k] / each["involved"] for each in (plain, edited) for k in ("found", "first")]
        cells = [f"{problem} (tuned on)" if problem in TUNED_ON else problem, *describe(problem)]
        cells += [f"{clean['flagged'] / clean['others']:.1%}", *(f"{rate:.0%}" for rate in rates)]
        print(f"| {' | '.join(cells)} |", flush=True)


def print_cost(problem="bert-fine-tuning", size=1000):
    spent = []

    def timed(*arguments):
        started = time.perf_counter()
        pairs = similar_pairs(*arguments)
        spent.append(time.perf_counter() - started)
        return pairs

    timing = patch("judge.course.publishing.publish.similar_pairs", timed)
    with tempfile.TemporaryDirectory() as folder, timing:
        write_class(work := Path(folder, "class"), problem, random.Random(0), RINGS, size=size)
        for run in "first run", "rerun":
            started = time.perf_counter()
            judge.grade([work], [problem], Path(folder, "out"))
            whole = time.perf_counter() - started
            print(f"{size} students, {run}: {spent[-1]:.3f} s of {whole:.1f} s")


if __name__ == "__main__":
    print_rates(sys.argv[1:] or list(WAYS))
    print_cost()
