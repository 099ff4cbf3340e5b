import os
from argparse import ArgumentParser, Namespace
from itertools import groupby

import msgspec

from judge.cli.output import ExitCode, complain, print_json
from judge.problem.catalog import Catalog, Entry
from judge.report.safe_text import one_line

_FIELDS = ("slug", "title", "track", "step", "difficulty", "function")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: Namespace) -> ExitCode:
    catalog = Catalog()
    entries = catalog.entries
    sound = [entry for entry in entries if not entry.error]
    if arguments.json:
        print_json(msgspec.json.encode(list(map(_fields, sound))))
    else:
        steps = [entry for track in catalog.tracks.values() for entry in track]
        print("\n".join(_lines(steps + [entry for entry in sound if not entry.steps])))
    for entry in entries:
        if entry.error:
            complain(entry.error)
    return ExitCode.OK if len(sound) == len(entries) else ExitCode.USAGE


def _fields(entry: Entry) -> dict[str, object]:
    fields = {field: getattr(entry, field) for field in _FIELDS}
    return fields | {"defines": entry.names} if len(entry.names) > 1 else fields


def _lines(entries: list[Entry]) -> list[str]:
    """Plain lines: a Rich table of a few hundred problems takes longer than grading one."""
    width = max((len(entry.slug) for entry in entries), default=0)
    lines = []
    for track, steps in groupby(entries, lambda entry: entry.track):
        lines += ["", f" {track or 'no track'}"]
        for entry in steps:
            step = entry.step or ""
            lines.append(
                f"  {step:>2}  {entry.slug:<{width}}  {entry.difficulty:<6}  {entry.title}"
            )
            if entry.hides_bundled:
                path = os.path.relpath(entry.path)
                lines.append(f"      from {path}, which hides the bundled problem")
    return [*map(one_line, lines), ""]
