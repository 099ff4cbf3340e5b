"""Weighs what two answers to one problem share by how rare it is in the class.

What one in 2ⁿ of the other answers has is worth n bits. Two answers are a pair if the bits that
they share, less those of the lighter answer that they don't, are more than luck would give to any
two in a class of this size. Comments and wrong values count if shared, but never against.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import fsum, log2
from typing import NamedTuple

SPARE_BITS = 12  # beyond luck, since one student's choices depend on each other
BEHAVIOUR_WEIGHT = 2  # in statements
_RAREST = 5
_NEIGHBOURS = 6

Places = tuple[int, int]  # of two answers, in order


class Fingerprint(NamedTuple):
    statements: Sequence[int]
    comments: Sequence[int]
    """Both have a number for each distinct one."""
    behaviour: str
    """Its wrong values, where no listed mistake explains them."""


class Ranking:
    def __init__(self, prints: Sequence[Fingerprint]) -> None:
        self._prints = prints
        self.writers = Counter(chain.from_iterable(each.statements for each in prints))
        self.writers.update(chain.from_iterable(each.comments for each in prints))
        self.behaving = Counter(each.behaviour for each in prints if each.behaviour)
        size = max(len(prints), 2)
        self._bits = [log2((size - 1) / max(count - 1, 1)) for count in range(size + 1)]
        self._enough = log2(size * (size - 1) / 2) + SPARE_BITS

    def scores(self) -> Iterator[tuple[Places, float]]:
        """Of the pairs. One with just enough bits scores a half."""
        totals = [self._weight(each.statements) for each in self._prints]
        for first, others in self._candidates():
            mine = self._prints[first]
            statements, comments = set(mine.statements), set(mine.comments)
            for second in others:
                theirs = self._prints[second]
                shared = self._weight(statements.intersection(theirs.statements))
                bits = shared - (min(totals[first], totals[second]) - shared)
                if comments:
                    bits += self._weight(comments.intersection(theirs.comments))
                if mine.behaviour == theirs.behaviour:
                    bits += self._weight_of_behaviour(mine)
                if shared and bits >= self._enough:
                    yield (min(first, second), max(first, second)), bits / (bits + self._enough)

    def _weight(self, keys: Iterable[int]) -> float:
        return fsum(map(self._bits.__getitem__, map(self.writers.__getitem__, keys)))

    def _weight_of_behaviour(self, answer: Fingerprint) -> float:
        count = self.behaving[answer.behaviour]
        return BEHAVIOUR_WEIGHT * self._bits[count] if count > 1 else 0

    def _candidates(self) -> Iterator[tuple[int, set[int]]]:
        """Each answer with a few others, so that the work grows only as the class does.

        An answer is filed under its rarest statements. Under each, like is sorted next to like.
        """
        rarest = {}
        for place, each in enumerate(self._prints):
            statements, comments = map(self._rarest_first, (each.statements, each.comments))
            most = self._weight(statements + comments) + self._weight_of_behaviour(each)
            if statements and most >= self._enough:
                rarest[place] = statements[:_RAREST] + comments[:1]
        filed: defaultdict[int, list[int]] = defaultdict(list)
        for place in sorted(rarest, key=rarest.__getitem__):
            nearest = set()
            for key in rarest[place]:
                nearest.update(filed[key][-_NEIGHBOURS:])
                filed[key].append(place)
            yield place, nearest

    def _rarest_first(self, keys: Iterable[int]) -> list[int]:
        """Those that some other answer has too."""
        shared = sorted(key for key in keys if self.writers[key] > 1)
        return sorted(shared, key=self.writers.__getitem__)
