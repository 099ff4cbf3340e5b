"""Lines up the statements that two answers share, for showing side by side."""

from collections import defaultdict

from judge.course.similarity.pair import Lines, Match
from judge.course.similarity.statements import Shape, StatementShape


def line_up(left: list[StatementShape], right: list[StatementShape]) -> list[tuple[int, int]]:
    """Places in each. Of several with one shape, it takes the one that carries on a run."""
    free: defaultdict[Shape, list[int]] = defaultdict(list)
    for place, statement in enumerate(right):
        free[statement.shape].append(place)
    found, last = [], -1
    for place, statement in enumerate(left):
        if places := free[statement.shape]:
            last = last + 1 if last + 1 in places else places[0]
            places.remove(last)
            found.append((place, last))
    return found


def matches(left: list[StatementShape], right: list[StatementShape]) -> list[Match]:
    """Statements that follow each other on both sides make one match."""
    found: list[Match] = []
    before = None
    for here, there in line_up(left, right):
        match = Match(_lines(left[here]), _lines(right[there]))
        if before == (here - 1, there - 1) and _carries_on(found[-1], match):
            run = found.pop()
            match = Match(_joined(run.left, match.left), _joined(run.right, match.right))
        found.append(match)
        before = here, there
    return found


def _lines(statement: StatementShape) -> Lines:
    return Lines(statement.file, statement.line.first, statement.line.last)


def _carries_on(run: Match, match: Match) -> bool:
    """Over a blank line or a comment, but not over whatever lies between two definitions."""
    sides = (run.left, match.left), (run.right, match.right)
    return all(old.file == new.file and new.first - old.last <= 3 for old, new in sides)


def _joined(run: Lines, more: Lines) -> Lines:
    return Lines(run.file, run.first, more.last)
