"""Compares the flat items of a stage with those of a variable, in the ways that they may match."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from judge.comparison.numbers import Tolerance, same_items
from judge.values.model import Value

Items = list[Value]


class Index:
    """Finds lists by their first item, as a recording has too many to try for each stage."""

    def __init__(self, lists: Sequence[Items]) -> None:
        starts = [items[0] if items else None for items in lists]
        self._others = [at for at, start in enumerate(starts) if not _is_plain(start)]
        self._numbers = sorted((start, at) for at, start in enumerate(starts) if _is_plain(start))

    def starting_like(self, due: Items, tolerance: Tolerance) -> list[int]:
        """Their positions, in order. There may be others among them."""
        if not due or not _is_plain(start := due[0]):
            return self._others
        margin = 2 * (tolerance.atol + tolerance.rtol * abs(start))
        low = bisect_left(self._numbers, (start - margin, -1))
        high = bisect_right(self._numbers, (start + margin, float("inf")))
        return sorted(at for _, at in self._numbers[low:high])


def _is_plain(item: Value) -> bool:
    return type(item) in (float, int, bool) and abs(item) < 1e300  # and so not NaN


def rules_out_chance(items: Items) -> bool:
    """A few round numbers, or one of them repeated, can be any number of things."""
    is_unround = (type(item) is float and float(f"{item:.3g}") != round(item, 12) for item in items)
    enough = 8 if {0, 1}.issuperset(items) else 3
    return any(is_unround) or (len(items) >= enough and len(set(items)) > 1)


def contains(got: Items, due: Items, tolerance: Tolerance) -> bool:
    """Whether each due item has one of its own among the others, in any order."""
    if len(got) < len(due):
        return False
    left = sorted(filter(_is_plain, got))
    others = [item for item in got if not _is_plain(item)] if len(left) < len(got) else []
    for item in due:
        if not _is_plain(item):
            if item not in others:
                return False
            others.remove(item)
            continue
        at = bisect_left(left, item)
        near = [
            n for n in (at - 1, at) if 0 <= n < len(left) and tolerance.allows_any(item, left[n])
        ]
        if not near:
            return False
        del left[near[0]]
    return True


def same_in_any_order(due: Items, got: Items, tolerance: Tolerance) -> bool:
    """Zeros may stand among them, as np.bincount leaves them for the classes that don't occur."""
    allows = tolerance.allows_any
    if not all(other == 0 or any(allows(one, other) for one in due) for other in got):
        return False
    return contains(got, due, tolerance)


def same_when_sorted(due: Items, got: Items, tolerance: Tolerance) -> bool:
    if len(due) != len(got) or not {float}.issuperset(map(type, due + got)):
        return False
    return same_items(sorted(due), sorted(got), tolerance)
