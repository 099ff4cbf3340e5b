"""What `grade` shows on a terminal."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from judge.course.publishing.summary import Summary
from judge.report.lines import colour
from judge.report.model import worst
from judge.report.safe_text import one_line
from judge.wording import counted, number

MAX_MISTAKES = 5
MAX_STUDENTS = 12
MAX_SIMILAR = 3
MAX_FILES = 6
MAX_CONCERN = 200


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        " Grading", *columns, console=Console(stderr=True), transient=True, refresh_per_second=5
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def show_summary(console: Console, summary: Summary, out: Path, seconds: float) -> None:
    rows = summary.rows
    facts = f"{counted(len(rows), 'student')} · {seconds:.1f} s"
    console.print(Text.assemble("\n ", (one_line(summary.name), "bold"), f" · {facts}\n"))
    verdicts = Counter(worst(row.verdicts.values()) for row in rows if row.verdicts).most_common()
    counts = [Text(f"{count} {verdict.words}", colour(verdict)) for verdict, count in verdicts]
    others = {"late": sum(r.late for r in rows), "missing": sum(r.is_missing for r in rows)}
    counts += [Text(f"{count} {what}", "yellow") for what, count in others.items() if count]
    lines = [Text(" · ").join(counts)]
    if totals := [row.total for row in rows if row.total is not None]:
        mean, middle, points = map(number, (fmean(totals), median(totals), summary.points))
        lines.append(Text(f"Mean {mean}, median {middle}, out of {points}"))
    if summary.layout:
        lines.append(Text(f"Read {summary.layout}"))
    if summary.given:
        fates = " · ".join(f"{count} {fate}" for fate, count in summary.given.items())
        lines.append(Text(f"{counted(sum(summary.given.values()), 'file')}: {fates}"))
    if kept := summary.unchanged:
        lines.append(Text(f"Graded {summary.graded} now; {kept} unchanged since the last run"))
    console.print(Padding(Text("\n").join(lines), (0, 0, 1, 1), expand=False))

    def of(problem: str) -> str:
        return f"{problem}: " if len(summary.problems) > 1 else ""

    mistakes = [(str(m.students), f"{of(m.problem)}{m.message}") for m in summary.mistakes]
    _section(console, "Most common mistakes", mistakes, MAX_MISTAKES, "in report.html")
    moved = [
        (m.student, f"{of(m.problem)}{number(m.before) or 'none'} → {number(m.after) or 'none'}")
        for m in summary.moved
    ]
    _section(console, "Scores that moved", moved, len(moved), "")
    # Those with no grade at all come first.
    concerned = sorted(rows, key=lambda row: row.total is not None)
    looks = [(row.student, " ".join(row.concerns)) for row in concerned if row.concerns]
    _section(console, "Need a look", looks, MAX_STUDENTS, "in the notes of grades.csv")
    alike = [
        (" and ".join(pair.students), f"{of(pair.problem)}{pair.evidence[0]}")
        for pair in summary.similar
    ]
    _section(console, "Similar work", alike, MAX_SIMILAR, "in report.html")
    _notes(console, summary)
    console.print(Text(f" In {one_line(str(out))}: {', '.join(summary.files)}"), soft_wrap=True)


def show_found(console: Console, summary: Summary) -> None:
    console.print(Text(f"\n {summary.layout or 'No files were passed'}\n", "bold"))
    for found in summary.found:
        facts = [found.student, *([f"id {found.id}"] if found.id else [])]
        if found.attempts > 1:
            facts.append(f"attempt {found.attempt} of {found.attempts}, {found.when}")
        console.print(Text(one_line(f" {' · '.join(facts)}")), soft_wrap=True)
        answers = [f"{path} → {', '.join(slugs)}" for path, slugs in found.files.items() if slugs]
        lines = [Text(one_line(line)) for line in answers] or [Text("no answer", "yellow")]
        if others := [path for path, slugs in found.files.items() if not slugs]:
            more = f", and {len(others) - MAX_FILES} more" if len(others) > MAX_FILES else ""
            lines.append(Text(one_line(", ".join(others[:MAX_FILES]) + more), "dim"))
        console.print(Padding(Text("\n").join(lines), (0, 0, 0, 5), expand=False))
    console.print()
    _notes(console, summary)
    console.print(" This was a dry run: nothing was graded or saved.")


def _notes(console: Console, summary: Summary) -> None:
    for note in summary.notes:
        console.print(Padding(Text(one_line(note), "yellow"), (0, 0, 1, 1), expand=False))


def _section(
    console: Console, title: str, rows: list[tuple[str, str]], limit: int, rest: str
) -> None:
    if not rows:
        return
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 3))
    table.add_column(max_width=28, overflow="fold")
    table.add_column(overflow="fold")
    for name, text in rows[:limit]:
        shown = text if len(text) <= MAX_CONCERN else f"{text[:MAX_CONCERN]}…"
        table.add_row(Text(one_line(name)), Text(one_line(shown)))
    console.print(Text(f" {title}", "bold"), table, sep="\n")
    more = len(rows) - limit
    console.print(Text(f"   and {more} more, {rest}\n" if more > 0 else "", "dim"))
