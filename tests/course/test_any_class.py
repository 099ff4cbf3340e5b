"""Whatever the layout, the order and the contents, everyone gets the grade of their own work."""

import os
import random
import re
import shlex
from dataclasses import dataclass

import pytest

import judge
from judge.course.store.database import open_store
from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    TOOLS,
    TRIPLE,
    gradescope_metadata,
    notebook,
    snapshot,
    write_files,
    write_zip,
    zipped,
)

pytestmark = pytest.mark.usefixtures("quick")
SEEDS = int(os.environ.get("JUDGE_CLASSES", "54"))  # how many; more for a longer search
SCORES = {RIGHT: 100, ONLY_SHORT: 25, TRIPLE: 0}
PEOPLE = ["ana", "bo", "cy", "de_la_cruz", "zoë", "王芳", "o'neil", "lee sam", "20250007"]
SITES = ["canvas", "moodle", "blackboard", "gradescope"]
LAYOUTS = [*SITES, "files", "folders", "zips", "mixed", "sections"]


@dataclass
class Attempt:
    who: str
    day: int
    files: dict
    score: int | None  # None if it holds no answer
    is_everyday: bool = True  # whether it has no second answer

    @property
    def mark(self):
        return f"# by {self.who} on day {self.day}\n"


def new_attempt(rng, who, day, is_one_file, may_be_empty):
    attempt = Attempt(who, day, {}, None)
    if may_be_empty and rng.random() < 0.2:
        attempt.files = {"essay.pdf": f"%PDF {day}"}
        return attempt
    source = rng.choice(list(SCORES))
    attempt.score, code, worse = SCORES[source], attempt.mark + source, attempt.mark + TRIPLE
    path = rng.choice(["hw.py", "double.py", "mine.py", "src/layers.py", "a/b/c.py", "hw.ipynb"])
    attempt.files = {path: notebook("x = 1\n" + code) if path.endswith("nb") else code}
    other = rng.choice(PEOPLE)
    oddities = [
        {"report.pdf": "%PDF", "requirements.txt": "numpy", "README.md": ""},
        {"tools.py": TOOLS, "__init__.py": "", "tests/test_it.py": "from hw import double"},
        {"quick.py": worse, "safe.py": f"{worse}# safe\n"},
        {f"{other}.py": worse, f"{other}/double-9.py": worse},
        {f"{name}_{n + 101}_999{n}_hw.py": worse for n, name in enumerate(PEOPLE[:3])},
        {f"{other}_101_assignsubmission_file/hw.py": worse, f"late/{other}.py": worse},
        {"submissions.zip": zipped({"ana_101_99999_hw.py": worse}, day=day)},
        {"submission_metadata.yml": gradescope_metadata({"src": (28, (other, "101"))})},
        {"torn.zip": "PK", "empty.py": "", ".git/config": ""},
    ]
    for odd in [] if is_one_file else rng.sample(oddities, rng.choice([0, 0, 1, 1, 2])):
        attempt.files |= odd
        attempt.is_everyday &= worse not in odd.values() and "submissions.zip" not in odd
    return attempt


def entries(layout, attempt):
    """The attempt as it appears in a download of the class."""
    who, day, files = attempt.who, attempt.day, attempt.files
    number = PEOPLE.index(who) + 101
    if layout == "mixed":
        layout = ["folders", "zips"][number % 2]
    if layout in ("canvas", "blackboard") and any("/" in path for path in files):
        files = {"work.zip": zipped(files, day=day)}
    if layout == "zips":
        return {f"{who}.zip": zipped(files, day=day)}

    def place(at, path):
        return {
            "canvas": f"{who}_{number}_{day}{number}{at:02}_{path}",
            "moodle": f"{who}_{number}_assignsubmission_file/{path}",
            "blackboard": f"HW 1_{who}_attempt_2020-01-{day:02}-10-00-00_{path}",
            "gradescope": f"submission_{day}{number}/{path}",
            "files": who + os.path.splitext(path)[1],
            "folders": f"{who}/{path}",
            "sections": f"section {number % 2}/{who}/{path}",
        }[layout]

    return {place(at, path): content for at, (path, content) in enumerate(files.items())}


def write_download(rng, home, layout, attempts, day):
    """Returns the inputs that name it."""
    files = {}
    for attempt in attempts:
        files |= entries(layout, attempt)
    if layout == "gradescope":
        ids = {each.who: PEOPLE.index(each.who) + 101 for each in attempts}
        files["submission_metadata.yml"] = gradescope_metadata(
            {f"submission_{a.day}{ids[a.who]}": (a.day, (a.who, ids[a.who])) for a in attempts}
        )
    # Where the site orders the attempts, the files' dates are made to mislead.
    date = 20 - day if layout in ("canvas", "blackboard", "gradescope") else day
    name = rng.choice(["submissions", "hw3", "Spring"])
    if rng.random() < 0.5:
        wrapper = rng.choice(["", f"{name}/"])
        return [write_zip(home / f"{name}.zip", {wrapper + p: files[p] for p in files}, day=date)]
    folder = write_files(home / name, files, day=date)
    one_by_one = layout not in ("gradescope", "sections") and rng.random() < 0.5
    return sorted(folder.iterdir()) if one_by_one else [folder]


def new_class(seed):
    """Its layout, and the attempts in each day's download."""
    rng = random.Random(seed)
    layout, people = LAYOUTS[seed % len(LAYOUTS)], rng.sample(PEOPLE, rng.randint(3, 6))
    latest, days = {}, []
    for day in range(1, rng.randint(2, 4)):
        for at, who in enumerate(people):
            if (day == 1 and at < 3) or rng.random() < 0.5:
                latest[who] = new_attempt(rng, who, day, layout == "files", may_be_empty=at > 0)
        days.append(list(latest.values()))
    return layout, days


def grade_in_any_order(seed, layout, days, home, problem):
    """The last summary, and the attempts of the runs that needed no option."""
    rng, out = random.Random(seed), home / "out"
    downloads = [
        (write_download(rng, home / str(day), layout, attempts, day), attempts)
        for day, attempts in enumerate(days, 1)
    ]
    queue = downloads + rng.sample(downloads, 1)
    rng.shuffle(queue)
    unaided = []

    def grade(paths, **options):
        before = snapshot(out)
        try:
            return judge.grade(paths, [problem], out, **options), None
        except judge.UsageError as stop:
            assert "two ways" in str(stop) and snapshot(out) == before
            return None, shlex.split(re.search("--students (.+)", str(stop))[1])[0]

    while queue:
        run = [queue.pop() for _ in range(min(len(queue), rng.choice([1, 1, 2])))]
        summary, offer = grade([path for paths, _ in run for path in paths])
        if summary:
            unaided += [attempt for _, attempts in run for attempt in attempts]
            continue
        # As an instructor would: each download by itself, and then with the option that is offered.
        for paths, _ in run:
            summary, offer = grade(paths)
            summary = summary or grade(paths, students=offer)[0]
    return summary, unaided


def counted_code(out):
    with open_store(out) as store:
        results = {
            record.student.name: store.results[record.grades["double"].counted.result]
            for record in store.records.all().values()
        }
    return {who: "".join(each.submission.program.parts.values()) for who, each in results.items()}


def test_each_student_gets_the_grade_of_their_own_newest_answer(tmp_path, problem):
    stopped = 0
    for seed in range(SEEDS):
        layout, days = new_class(seed)
        home = tmp_path / str(seed)
        summary, unaided = grade_in_any_order(seed, layout, days, home, problem)
        stopped += not any(attempt.day == days[-1][-1].day for attempt in unaided)
        given = [attempt for attempts in days for attempt in attempts]
        answers = [each for each in given if each.score is not None]
        newest = {each.who: each for each in sorted(answers, key=lambda each: each.day)}
        expected = {a.who: newest[a.who].score if a.who in newest else 0 for a in given}
        assert {row.student: row.total for row in summary.rows} == expected, (seed, layout)
        code = counted_code(home / "out")
        assert all(each.mark in code[who] for who, each in newest.items()), (seed, layout)
    assert stopped <= SEEDS // 10  # stopping is no way to pass


def test_an_everyday_class_never_needs_an_option(tmp_path, problem):
    """In one, at least two students have an answer, and nobody has several."""
    tried = set()
    for seed in range(2 * SEEDS):
        layout, [attempts, *_] = new_class(seed)
        attempts = [each for each in attempts if each.is_everyday]
        if sum(each.score is not None for each in attempts) > 1:
            paths = write_download(random.Random(seed), tmp_path / str(seed), layout, attempts, 1)
            found = judge.grade(paths, [problem], tmp_path / "out", dry_run=True).found
            assert {each.student for each in found} == {a.who for a in attempts}, (seed, layout)
            tried.add(layout)
    assert tried == set(LAYOUTS)


def test_what_is_in_one_students_folder_changes_no_other_row(tmp_path, problem):
    for seed in range(SEEDS // 3):
        layout, [attempts, *_] = new_class(seed)
        rng, rows = random.Random(-seed), []
        changed = new_attempt(rng, attempts[1].who, 1, layout == "files", may_be_empty=True)
        for at, each in enumerate([attempts, [attempts[0], changed, *attempts[2:]]]):
            summary, _ = grade_in_any_order(
                seed, layout, [each], tmp_path / f"{seed}-{at}", problem
            )
            rows.append([row for row in summary.rows if row.student != changed.who])
        assert rows[0] == rows[1], (seed, layout)
