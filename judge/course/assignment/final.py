"""Turns one student's raw scores into their final grade."""

import math
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from judge.course.assignment.deadline import Lateness
from judge.course.assignment.model import Assignment
from judge.course.assignment.terms import Terms
from judge.report.model import MAX_SCORE
from judge.wording import listed, number


class FinalGrade(Struct, frozen=True):
    points: dict[str, float | None]
    """By part, before any penalty."""
    penalty: float
    total: float | None
    """None while any part has no points."""
    steps: list[str]


def final_grade(
    assignment: Assignment,
    terms: Terms,
    scores: Mapping[str, float | None],
    lateness: Mapping[str, Lateness],
) -> FinalGrade:
    """`scores` and `lateness` are by slug, and empty if nothing was handed in."""
    override = terms.override
    why = f" ({override.why})" if override.why else ""
    points: dict[str, float | None] = {}
    steps = []
    for part, worth in assignment.worth.items():
        earned, how = _earned(part, worth, assignment, terms, scores)
        if part in override.points:
            before = f", in place of {number(earned)}" if earned is not None else ""
            earned, how = override.points[part], f"set by the instructor{before}{why}"
        points[part] = earned
        amount = "" if earned is None else f"{number(earned)} of {number(worth)}, "
        steps.append(f"{part}: {amount}{how}.")

    # A marked part has no time of its own, so it gets the benefit of the doubt.
    least = min(lateness.values(), key=lambda each: each.share, default=Lateness())
    parts_by_lateness = defaultdict(list)
    for part in points:
        parts_by_lateness[lateness.get(part, least)].append(part)
    penalty = 0.0
    for late, parts in parts_by_lateness.items():
        lost = late.share * math.fsum(points[part] or 0 for part in parts)
        penalty += lost
        if late.why:
            which = f"{listed(parts)}: " if len(parts_by_lateness) > 1 else ""
            cost = f". That costs {number(100 * late.share)}%, or {number(lost)}"
            steps.append(f"{which}{late.why}{cost if late.share else ''}.")

    known = [each for each in points.values() if each is not None]
    total = round(math.fsum(known) - penalty, 2) if len(known) == len(points) else None
    out_of = number(assignment.points)
    if override.total is not None:
        total = override.total
        steps.append(f"Final grade: {number(total)} of {out_of}, set by the instructor{why}.")
    elif total is not None:
        steps.append(f"Final grade: {number(total)} of {out_of}.")
    rounded = {part: each and round(each, 2) for part, each in points.items()}
    return FinalGrade(rounded, round(penalty, 2), total, steps)


def _earned(
    part: str,
    worth: float,
    assignment: Assignment,
    terms: Terms,
    scores: Mapping[str, float | None],
) -> tuple[float | None, str]:
    if part in assignment.manual:
        mark = terms.marks.get(part)
        return mark, "not marked yet" if mark is None else "marked by a person"
    if (score := scores.get(part)) is None:
        return None, "not graded yet" if part in scores else "nothing handed in"
    return score / MAX_SCORE * worth, f"for a score of {number(score)}/{MAX_SCORE:g}"
