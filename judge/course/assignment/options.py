"""Builds the assignment that a command's options describe."""

import math
import os
from collections.abc import Sequence
from pathlib import Path

from judge.course.assignment.model import Assignment, default_name
from judge.course.assignment.selection import Selection
from judge.course.store.database import Settings
from judge.course.store.tracks import Settled
from judge.errors import UsageError
from judge.report.model import MAX_SCORE

_Path = str | os.PathLike[str]


def assignment_from(
    problems: _Path | Sequence[_Path],
    file: _Path | None = None,
    *,
    points: float | None = None,
    name: str | None = None,
    roster: _Path | None = None,
    stored: Settings | None = None,
    settled: Settled | None = None,
    untrusted: Sequence[Path] = (),
) -> Assignment:
    """From the assignment file or else the options, which `stored` fills in. Raises UsageError."""
    options = {"-p": problems or None, "--points": points, "--name": name, "--roster": roster}
    if file:
        if given := [option for option, value in options.items() if value is not None]:
            raise UsageError(f"{given[0]} can't go with -a; say it in {file}")
        from judge.course.assignment.reading import read_assignment  # which imports YAML

        return read_assignment(Path(file), settled, untrusted)
    if stored and stored.file:
        raise UsageError(
            f"--out is graded by {stored.file}; pass that with -a, so that its terms aren't lost"
        )
    if not problems:
        raise UsageError("name the problems with -p, or an assignment file with -a")
    if points is not None and not 0 < points < math.inf:
        raise UsageError(f"--points must be a number above 0, not {points:g}")
    if stored:
        points, name, roster = points or stored.points, name or stored.name, roster or stored.roster
    selection = Selection(untrusted, settled)
    entries = selection.entries([problems] if isinstance(problems, str | os.PathLike) else problems)
    slugs = [entry.slug for entry in entries]
    people = None
    if roster:
        from judge.course.roster.reading import read_roster

        people = read_roster(Path(roster))
    return Assignment(
        name=name or default_name(entries),
        entries=entries,
        problems=dict.fromkeys(slugs, points / len(slugs) if points else MAX_SCORE),
        tracks=selection.tracks,
        has_scale=bool(points),
        private=[Path(roster)] if roster else [],
        roster=people,
        notes=selection.notes(slugs),
    )
