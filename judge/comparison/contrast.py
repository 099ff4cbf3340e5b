"""Sets a wrong output beside the right one."""

import operator
from itertools import takewhile

from msgspec import Struct

from judge.comparison.form import MISSING
from judge.comparison.numbers import Mismatch, Tolerance, mismatches, outputs
from judge.values.model import Value
from judge.values.printing import brief, compact, name_of, plain
from judge.values.walk import leaves
from judge.wording import counted, cut

MAX_WHOLE = 48  # characters; of a longer value, only the first difference is shown


class Contrast(Struct, frozen=True):
    place: str
    """The output, if it is shown whole, or else its first wrong value."""
    expected: str
    actual: str
    first: str
    """The first wrong value's place."""
    wrong: int
    total: int
    """How many values were compared. A list of another length or a dict of other keys is one."""

    @property
    def count(self) -> str:
        """How many values are wrong and where they start, unless that is plain to see."""
        start = "" if self.first == self.place else f", first at {self.first}"
        return f"{self.wrong} of {self.total} values differ{start}" if self.total > 1 else ""

    @property
    def lines(self) -> list[str]:
        values = f"{self.place}: expected {self.expected}, got {self.actual}"
        if not self.count:
            return [values]
        return [f"{values} ({self.count})"] if self.first == self.place else [values, self.count]


def contrasts(
    expected: Value, actual: Value, tolerance: Tolerance, *, whole: bool = False
) -> list[Contrast]:
    """One for each output that differs. With `whole`, a short output is given in full."""
    found, parts, returned = [], outputs(expected, expected), outputs(actual, expected)
    if type(expected) is type(actual) is dict and expected.keys() != actual.keys():
        parts, returned = {(): expected}, {(): actual}
    for path, due in parts.items():
        others = mismatches(due, returned[path], tolerance, path)
        if not (first := next(others, None)):
            continue
        wrong = 1 if first.of_length else 1 + sum(1 for _ in others)
        total = 1 if first.of_length else len(leaves(due))
        one, other = (in_full(due), in_full(returned[path])) if whole else (None, None)
        if not (one and other and one != other) or _print_alike(first):
            path, (one, other) = first.path, _both(first)
        found.append(Contrast(name_of(path), one, other, name_of(first.path), wrong, total))
    return found


def in_full(value: Value) -> str | None:
    """A value as text, if it is short enough to set beside another."""
    scalars = leaves(value)
    if len(scalars) > MAX_WHOLE or MISSING in scalars:
        return None
    return text if len(text := compact(value)) <= MAX_WHOLE else None


def _both(mismatch: Mismatch) -> tuple[str, str]:
    due, got = mismatch.expected, mismatch.actual
    if mismatch.of_length and type(due) is dict:
        return _keys_beyond(due, got), _keys_beyond(got, due)
    if mismatch.of_length:
        one, other = _where_they_part(*(repr(plain(items)) for items in (due, got)))
        return f"{counted(len(due), 'item')} {one}", f"{counted(len(got), 'item')} {other}"
    if not _print_alike(mismatch):
        return brief(due), brief(got)
    return _where_they_part(repr(due), repr(got))


def _keys_beyond(entries: Value, others: Value) -> str:
    """How many keys a dict has, and the first that the other lacks."""
    own = [f" with {brief(key)}" for key in entries if key not in others]
    return counted(len(entries), "key") + next(iter(own), "")


def _print_alike(mismatch: Mismatch) -> bool:
    return not mismatch.of_length and brief(mismatch.expected) == brief(mismatch.actual)


def _where_they_part(one: str, other: str) -> tuple[str, str]:
    same = sum(takewhile(bool, map(operator.eq, one, other)))
    if same > MAX_WHOLE // 2:
        one, other = (f"...{text[same - MAX_WHOLE // 3 :]}" for text in (one, other))
    return cut(one, MAX_WHOLE), cut(other, MAX_WHOLE)
