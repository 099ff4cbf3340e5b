"""Times one submission and a class. A run counts only if each file in it got the due verdict."""

import sys
from functools import partial

from benchmarks.classes import write_class
from benchmarks.peers.graders.judge import JudgeCheck
from benchmarks.peers.graders.scripts import Floor
from benchmarks.timing import medians

WRONG_SHARE = 0.3


def speed_table(bench, judge, peers, scale, rounds):
    floor = Floor(bench)
    sizes = {g: max(round(g.class_size * scale), 3) for g in [judge, *peers, floor]}
    folder = bench.new_folder()
    is_right = write_class(folder, sizes[judge], WRONG_SHARE)
    files = sorted(folder.iterdir())
    if len({file.read_bytes() for file in files}) < len(files):
        sys.exit("Some files of the class are alike.")
    right = [file for file in files if is_right[file.stem]]
    wrong = [file for file in files if not is_right[file.stem]]

    def timed(grader, files):
        run = grader.grade(files)
        if grader.name == judge.name and run.errors:
            sys.exit(f"judge failed:\n{run.errors}")
        if grader is not floor:
            _require_agreement(grader, run, {file.stem: is_right[file.stem] for file in files})
        return run.seconds / len(files)

    def part_of_class(grader):
        count = round(sizes[grader] * WRONG_SHARE)
        print(f"Timing a class of {sizes[grader]}: {grader.name}", file=sys.stderr)
        return timed(grader, sorted(wrong[:count] + right[: sizes[grader] - count]))

    print("Timing one submission", file=sys.stderr)
    quick = {judge: partial(timed, JudgeCheck(bench), right[:1])}
    quick |= {peer: partial(timed, peer, right[:1]) for peer in peers if not peer.is_slow}
    slow = {peer: partial(timed, peer, right[:1]) for peer in peers if peer.is_slow}
    one = medians(quick, 5 * rounds) | medians(slow, rounds)
    # These two take seconds, and every ratio rests on the first, so they are run several times.
    each = medians({g: partial(part_of_class, g) for g in (judge, floor)}, rounds)
    each |= {peer: part_of_class(peer) for peer in peers}

    yield "| grader | one submission, ms | × judge | class | ms per submission | × judge |"
    yield "|---|---:|---:|---:|---:|---:|"
    for grader, size in sizes.items():
        alone = _figures(one[grader], one[judge]) if grader in one else "– | –"
        yield f"| {_title(grader)} | {alone} | {size:,} | {_figures(each[grader], each[judge])} |"


def _require_agreement(grader, run, is_right):
    for stem, due in is_right.items():
        mark = run.marks.get(stem)
        if not mark or mark.full != due:
            got = mark.detail if mark else f"no result\n{run.errors[-3000:]}"
            sys.exit(f"{stem} is {'right' if due else 'wrong'}, but {grader.name} gave: {got}")


def _title(grader):
    versions = [pin.partition("==")[2] for pin in grader.requirements[:1]]
    return " ".join([grader.name, *versions])


def _figures(seconds, of_judge):
    return f"{_figure(seconds * 1000)} | {_figure(seconds / of_judge)}"


def _figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:#.3g}"
