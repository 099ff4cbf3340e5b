"""Turns one student's raw scores into their final grade."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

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
    earned: dict[str, float | None]
    """By part, before any override."""
    losses: list[tuple[Lateness, list[str], float]]
    """The parts that are equally late, and what that costs them."""


def final_grade(
    assignment: Assignment,
    terms: Terms,
    scores: Mapping[str, float | None],
    lateness: Mapping[str, Lateness],
) -> FinalGrade:
    """`scores` and `lateness` are by slug, for the problems that something was handed in for."""
    earned = {part: _earned(part, assignment, terms, scores) for part in assignment.worth}
    points = {part: terms.override.points.get(part, earned[part]) for part in earned}

    # A marked part has no time of its own, so it gets the benefit of the doubt.
    least = min(lateness.values(), key=lambda each: each.share, default=Lateness())
    parts_by_lateness = defaultdict(list)
    for part in points:
        parts_by_lateness[lateness.get(part, least)].append(part)
    losses = [
        (late, parts, late.share * math.fsum(points[part] or 0 for part in parts))
        for late, parts in parts_by_lateness.items()
    ]
    penalty = sum((lost for *_, lost in losses), 0.0)

    known = [each for each in points.values() if each is not None]
    total = round(math.fsum(known) - penalty, 2) if len(known) == len(points) else None
    if terms.override.total is not None:
        total = terms.override.total
    rounded = {part: each and round(each, 2) for part, each in points.items()}
    return FinalGrade(rounded, round(penalty, 2), total, earned, losses)


def steps_to(
    final: FinalGrade, assignment: Assignment, terms: Terms, scores: Mapping[str, float | None]
) -> Iterator[str]:
    """How the grade came about, in sentences."""
    override = terms.override
    why = f" ({override.why})" if override.why else ""
    for part, worth in assignment.worth.items():
        earned, how = final.earned[part], _how_earned(part, assignment, terms, scores)
        if part in override.points:
            before = f", in place of {number(earned)}" if earned is not None else ""
            earned, how = override.points[part], f"set by the instructor{before}{why}"
        amount = "" if earned is None else f"{number(earned)} of {number(worth)}, "
        yield f"{part}: {amount}{how}."
    for late, parts, lost in final.losses:
        if late.why:
            which = f"{listed(parts)}: " if len(final.losses) > 1 else ""
            cost = f". That costs {number(100 * late.share)}%, or {number(lost)}"
            yield f"{which}{late.why}{cost if late.share else ''}."
    if final.total is not None:
        by_whom = "" if override.total is None else f", set by the instructor{why}"
        yield f"Final grade: {number(final.total)} of {number(assignment.points)}{by_whom}."


def _earned(
    part: str, assignment: Assignment, terms: Terms, scores: Mapping[str, float | None]
) -> float | None:
    if part in assignment.manual:
        return terms.marks.get(part)
    # A problem that was left out earns 0, but a student who handed in nothing has no grade.
    score = scores.get(part, 0.0 if scores else None)
    return None if score is None else score / MAX_SCORE * assignment.worth[part]


def _how_earned(
    part: str, assignment: Assignment, terms: Terms, scores: Mapping[str, float | None]
) -> str:
    if part in assignment.manual:
        return "not marked yet" if terms.marks.get(part) is None else "marked by a person"
    if (score := scores.get(part)) is None:
        return "not graded yet" if part in scores else "nothing handed in"
    return f"for a score of {number(score)}/{MAX_SCORE:g}"
