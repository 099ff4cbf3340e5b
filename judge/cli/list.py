import os
import shutil
from argparse import ArgumentParser, Namespace
from itertools import groupby

import msgspec

from judge.cli.output import ExitCode, complain, print_json, say
from judge.errors import UsageError
from judge.problem.catalog import Catalog
from judge.problem.entry import Entry
from judge.wording import counted, nearest

_SLUG_WIDTH = 26  # most tracks then line up with each other


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", help="in a slug, title, track or function's name")
    add("-t", "--track", action="append", default=[], help="only this track; may repeat")
    add(
        "-d",
        "--difficulty",
        action="append",
        default=[],
        type=str.lower,
        choices=("easy", "medium", "hard"),
        help="only these problems; may repeat",
    )
    add("--json", action="store_true", help="print a JSON list")


def run(arguments: Namespace) -> ExitCode:
    catalog = Catalog()
    rows = [row for row in _rows(catalog, arguments.track) if _matches(row, arguments)]
    if arguments.json:
        print_json(msgspec.json.encode([row.as_listed for row in _each_once(rows, catalog)]))
    else:
        say(*_lines(rows), "", _footer(rows, catalog), "")
    errors = [entry.error for entry in catalog.entries if entry.error]
    for error in errors:
        complain(error)
    return ExitCode.USAGE if errors else ExitCode.OK


def _rows(catalog: Catalog, tracks: list[str]) -> list[Entry]:
    """A problem has a row in each of its tracks."""
    if not tracks:
        loose = [entry for entry in catalog.entries if not entry.steps and not entry.error]
        return [entry for steps in catalog.tracks.values() for entry in steps] + loose
    rows = []
    for name in dict.fromkeys(tracks):
        if not (steps := catalog.track(name)):
            near = nearest(name, catalog.tracks)
            advice = f"did you mean {near}?" if near else f"use one of {', '.join(catalog.tracks)}"
            raise UsageError(f"there is no track {name!r}; {advice}")
        rows += steps
    return rows


def _matches(row: Entry, arguments: Namespace) -> bool:
    text = _folded(" ".join([row.slug, row.title, row.track or "", *row.names]))
    has_words = all(_folded(word) in text for word in arguments.words)
    return has_words and (not arguments.difficulty or row.difficulty in arguments.difficulty)


def _folded(text: str) -> str:
    return text.casefold().replace("_", " ").replace("-", " ")


def _each_once(rows: list[Entry], catalog: Catalog) -> list[Entry]:
    """In its own track, if that is listed."""
    homes = {entry.slug: entry.track for entry in catalog.entries}
    chosen = {row.slug: row for row in sorted(rows, key=lambda row: row.track == homes[row.slug])}
    return [row for row in rows if chosen[row.slug] is row]


def _lines(rows: list[Entry]) -> list[str]:
    """Plain lines: a Rich table of a few hundred problems takes longer than grading one."""
    lines = []
    for track, group in groupby(rows, lambda row: row.track):
        steps = list(group)
        width = max(_SLUG_WIDTH, *(len(entry.slug) for entry in steps))
        lines += ["", f" {track or 'no track'}"]
        for entry in steps:
            start = f" {entry.step or '':>3} {entry.slug:<{width}}  {entry.difficulty:<6}  "
            lines += _beside(start, entry.title)
            if entry.hides_bundled:
                path = os.path.relpath(entry.path)
                lines.append(f"     from {path}, which hides the bundled problem")
    return lines


def _beside(start: str, title: str) -> list[str]:
    """A title that is too long for the screen goes on in its own column."""
    room = max(shutil.get_terminal_size().columns - len(start), 20)
    if len(title) <= room:
        return [start + title]
    from textwrap import wrap

    return wrap(title, len(start) + room, initial_indent=start, subsequent_indent=" " * len(start))


def _footer(rows: list[Entry], catalog: Catalog) -> str:
    found, total = len({row.slug for row in rows}), sum(not e.error for e in catalog.entries)
    if found == total:
        return f" {counted(total, 'problem')}. For fewer: judge list [WORD] [-t TRACK] [-d easy]"
    if not found:
        return f" None of the {counted(total, 'problem')} matches."
    return f" {found} of {counted(total, 'problem')}. To read one: judge show {rows[0].slug}"
